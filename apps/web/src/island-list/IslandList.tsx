"use client";
import { grouped } from "@simplecity/common/numbers";
import { addDays, type Island, islandMark, islandOf, islandOfDay } from "@simplecity/engine/islands";
import { Dices } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactElement, useState } from "react";
import listStyles from "../puzzle/PuzzleList.module.css";
import { useToday } from "../puzzle/use-today.ts";
import { islands } from "../storage/islands.ts";
import { useStorageChanges } from "../storage/use-storage-changes.ts";
import pageStyles from "../ui/page.module.css";
import { SiteTabs } from "../ui/Tabs.tsx";
import { IslandLinks } from "./IslandLinks.tsx";
import { routeOfTyped } from "./routes.ts";
import { TodayIsland } from "./TodayIsland.tsx";
import { UnfinishedIslands } from "./UnfinishedIslands.tsx";

const DAYS_AT_A_TIME = 12;

function AnyIsland({ today }: { today: string }): ReactElement {
  const router = useRouter();
  const [problem, setProblem] = useState<string>();
  const open = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const route = routeOfTyped(String(new FormData(event.currentTarget).get("island")), today);
    if (route.ok) router.push(route.value);
    else setProblem(route.error);
  };
  return (
    <form className={`row ${listStyles.own}`} onSubmit={open}>
      <input
        name="island"
        required
        aria-label="An island's seed, link or date"
        placeholder="A seed, link or date"
        autoCapitalize="none"
        spellCheck={false}
      />
      <button type="submit">Open</button>
      <Link href="/island?new" className="button" prefetch={false}>
        <Dices /> Any new island
      </Link>
      {problem && (
        <p className="chip bad" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

/** Up to `most` islands, from yesterday's back to the first day's. */
function islandsBefore(today: string, most: number): Island[] {
  return Array.from({ length: most }, (_, i) => islandOfDay(addDays(today, -1 - i), today)).flatMap((day) =>
    day.ok ? day.value : [],
  );
}

function Lists({ today }: { today: string }): ReactElement {
  const [limit, setLimit] = useState(DAYS_AT_A_TIME);
  useStorageChanges();
  const records = islands.all();
  const marks = new Map(records.map((record) => [record.id, islandMark(record)]));
  const unfinished = new Set(islands.unfinished().map(({ island }) => island.id));
  const played = records.map(islandOf).filter(({ id, date }) => !date && !unfinished.has(id));
  const earlier = islandsBefore(today, limit + 1);
  const marked = (island: Island): { island: Island; mark: string } => ({
    island,
    mark: marks.get(island.id) || (island.par === undefined ? "" : `Par ${grouped(island.par)}`),
  });
  return (
    <>
      <div className={listStyles.daily}>
        <TodayIsland />
      </div>
      <UnfinishedIslands />
      <h2>A friend's island, or any other</h2>
      <AnyIsland today={today} />
      {earlier.length > 0 && <h2>Earlier days</h2>}
      <IslandLinks entries={earlier.slice(0, limit).map(marked)} today={today}>
        {earlier.length > limit && (
          <button type="button" onClick={() => setLimit(limit * 4)}>
            Show more
          </button>
        )}
      </IslandLinks>
      {played.length > 0 && <h2>Other islands that you have played</h2>}
      <IslandLinks entries={played.map(marked)} today={today} />
    </>
  );
}

export function IslandList(): ReactElement {
  const today = useToday();
  return (
    <main className={pageStyles.page}>
      <SiteTabs here="Islands" />
      <h1 className="unseen">Islands</h1>
      {today && <Lists today={today} />}
    </main>
  );
}
