"use client";
import { CAMPAIGN, dailyPuzzle, daysUpTo, gameTitleOf, recordsToShow } from "@simplecity/engine/puzzles";
import { type ReactElement, useState } from "react";
import { progress } from "../storage/puzzles.ts";
import { useStorageChanges } from "../storage/use-storage-changes.ts";
import pageStyles from "../ui/page.module.css";
import { SiteTabs } from "../ui/Tabs.tsx";
import { OwnPuzzle } from "./OwnPuzzle.tsx";
import { PuzzleLink } from "./PuzzleLink.tsx";
import styles from "./PuzzleList.module.css";
import todayStyles from "./Today.module.css";
import { Today } from "./Today.tsx";
import { useToday } from "./use-today.ts";

const DAYS_AT_FIRST = 12;
const GAME_TITLES = [...new Set(CAMPAIGN.map(({ board }) => gameTitleOf(board)))];

function Lists({ today }: { today: string }): ReactElement {
  const [limit, setLimit] = useState(DAYS_AT_FIRST);
  useStorageChanges();
  const records = recordsToShow(progress);
  const earlier = daysUpTo(today).slice(1);
  return (
    <>
      <section className={`${todayStyles.today} ${styles.daily} card`}>
        <Today />
      </section>
      <h2>A friend's puzzle, or your own</h2>
      <OwnPuzzle today={today} />
      <h2>Learn the rules, one board at a time</h2>
      <div className={pageStyles.games}>
        {GAME_TITLES.map((title) => (
          <section key={title} className={`${styles.lessons} card`}>
            <h3>{title}</h3>
            {CAMPAIGN.filter(({ board }) => gameTitleOf(board) === title).map((puzzle, i) => (
              <PuzzleLink
                key={puzzle.id}
                puzzle={puzzle}
                note={`Lesson ${i + 1}`}
                record={records.get(puzzle.id)}
              />
            ))}
          </section>
        ))}
      </div>
      {earlier.length > 0 && <h2>Earlier days</h2>}
      <div className={`${styles.lessons} ${styles.days}`}>
        {earlier
          .slice(0, limit)
          .map(dailyPuzzle)
          .map((puzzle) => (
            <PuzzleLink
              key={puzzle.id}
              puzzle={puzzle}
              note={gameTitleOf(puzzle.board)}
              record={records.get(puzzle.id)}
            />
          ))}
        {earlier.length > limit && (
          <button type="button" onClick={() => setLimit(earlier.length)}>
            Show them all
          </button>
        )}
      </div>
    </>
  );
}

export function PuzzleList(): ReactElement {
  const today = useToday();
  return (
    <main className={pageStyles.page}>
      <SiteTabs here="Puzzles" />
      <h1 className="unseen">Puzzles</h1>
      {today && <Lists today={today} />}
    </main>
  );
}
