"use client";
// The top of an island's leaderboard: which island it is, its par, and the way to play it.
import { grouped } from "@simplecity/common/numbers";
import { rankedSeed } from "@simplecity/engine";
import {
  addDays,
  ISLAND_GAME as game,
  islandOfDay,
  islandTitle,
  islandWithSeed,
} from "@simplecity/engine/islands";
import { ChevronLeft, ChevronRight, Play } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactElement, useEffect, useMemo } from "react";
import { IslandPicture } from "../island/IslandPicture.tsx";
import { useToday } from "../puzzle/use-today.ts";
import styles from "./IslandChallenge.module.css";

interface IslandChallengeProps {
  seed: number;
  /** Stands in for the player's own date until the browser has given that. */
  serverDate: string;
  /** The address names no day and no seed, so the server has had to guess which day is the player's today. */
  wantsToday: boolean;
}

const { least, most } = rankedSeed(game) ?? {};

const boardOn = (date: string): string => `/leaderboard?game=${game.id}&date=${date}`;

export function IslandChallenge({ seed, serverDate, wantsToday }: IslandChallengeProps): ReactElement | null {
  const router = useRouter();
  const today = useToday() ?? serverDate;
  useEffect(() => {
    if (wantsToday && today !== serverDate) router.replace(boardOn(today));
  }, [wantsToday, today, serverDate, router]);
  const found = useMemo(() => islandWithSeed(seed, today), [seed, today]);
  const view = useMemo(() => game.rounds.view(game.start({ seed }, game.standard)), [seed]);
  if (!found.ok) return null;
  const island = found.value;
  const { date, par } = island;
  const before = date && addDays(date, -1);
  return (
    <section className={`${styles.challenge} card`} aria-label="The challenge">
      <figure>
        <IslandPicture view={view} label="The island" />
      </figure>
      <div>
        <h2>{islandTitle(island, today)}</h2>
        {par !== undefined && <p className="chip">Par {grouped(par)}</p>}
        <p>
          Most rounds passed ranks first, then the last score, so a lost game counts too. To join, finish your
          first attempt and press Hand it in.
        </p>
        <p className="about">Watching a game shows the island's later offers, so play it first.</p>
        <div className="row">
          <Link href={`/island?seed=${seed}&ranked`} className="button primary" prefetch={false}>
            <Play /> Play it
          </Link>
          {before && islandOfDay(before, today).ok && (
            <Link href={boardOn(before)} className="button" prefetch={false}>
              <ChevronLeft /> Day before
            </Link>
          )}
          {date && date < today && (
            <Link href={boardOn(addDays(date, 1))} className="button" prefetch={false}>
              Day after <ChevronRight />
            </Link>
          )}
          {!date && (
            <Link href={boardOn(today)} className="button" prefetch={false}>
              Today's island
            </Link>
          )}
        </div>
        <form className="row" key={seed}>
          <input type="hidden" name="game" value={game.id} />
          <label>
            Another island{" "}
            <input name="seed" type="number" min={least} max={most} placeholder="Seed" required />
          </label>
          <button type="submit">Show</button>
        </form>
      </div>
    </section>
  );
}
