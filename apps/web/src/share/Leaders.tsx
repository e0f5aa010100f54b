"use client";
import { grouped } from "@simplecity/common/numbers";
import { outcomeText } from "@simplecity/engine";
import { fetchPlaces } from "@simplecity/sharing/client";
import type { Leaderboard } from "@simplecity/sharing/contract";
import { Play } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useEffect, useState } from "react";
import { links } from "../storage/links.ts";
import styles from "./Leaders.module.css";
import listsStyles from "./lists.module.css";
import { Thumbnail } from "./Thumbnail.tsx";

interface LeadersProps {
  board: Leaderboard;
  turnName: string;
  /** Whether lost games are on this leaderboard too. */
  ranksLosses: boolean;
}

/** One page of a leaderboard. Above it is the best place among the games that this browser has shared. */
export function Leaders({ board, turnName, ranksLosses }: LeadersProps): ReactElement {
  const { game, seed, entries, next } = board;
  const [own, setOwn] = useState<Awaited<ReturnType<typeof fetchPlaces>>>([]);
  useEffect(() => {
    const stop = new AbortController();
    void fetchPlaces(
      location.origin,
      board,
      links.list().map(({ id }) => id),
      stop,
    ).then((places) => stop.signal.aborted || setOwn(places));
    return () => stop.abort();
  }, [board]);
  const [best] = own;
  if (entries.length === 0)
    return (
      <p className={`${listsStyles.empty} card`}>
        Nobody has {ranksLosses ? "shared a game" : "won"} here yet. Be the first.
      </p>
    );
  return (
    <>
      {best && (
        <p className={`${styles.ownPlace} card`} role="status">
          Your best is{" "}
          <Link href={`/s/${best.id}`} prefetch={false} dir="auto">
            {best.title}
          </Link>
          , ranked <b>{grouped(best.rank)}</b>.
          {best.isCopy && " The same game was shared before, and is listed once."}
        </p>
      )}
      <ol className={`${styles.leaders} card`}>
        {entries.map(({ id, rank, title, wonOn = 0, outcome, createdAt }) => (
          <li key={id}>
            <Link href={`/s/${id}`} prefetch={false}>
              <i data-rank={rank}>{rank}</i>
              <Thumbnail id={id} />
              <div>
                <b dir="auto">{title}</b>
                <span>
                  {createdAt.slice(0, 10)}
                  {own.some((place) => place.id === id) && " · Yours"}
                </span>
              </div>
              <strong>{outcome ? outcomeText(outcome) : `${turnName} ${grouped(wonOn)}`}</strong>
              <span className="button small">
                <Play /> <span className="label">Watch</span>
              </span>
            </Link>
          </li>
        ))}
      </ol>
      {next && (
        <footer>
          <Link
            href={`/leaderboard?game=${game}${seed === undefined ? "" : `&seed=${seed}`}&cursor=${next}`}
            className="button card"
            prefetch={false}
          >
            Next places
          </Link>
        </footer>
      )}
    </>
  );
}
