import {
  CAMPAIGN,
  dailyPuzzle,
  gameTitleOf,
  PUZZLE_RULES,
  recordsToShow,
  sceneOf,
  sizeOf,
} from "@simplecity/engine/puzzles";
import { Puzzle } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useMemo } from "react";
import { progress } from "../storage/puzzles.ts";
import { useStorageChanges } from "../storage/use-storage-changes.ts";
import { CityPicture } from "../ui/CityPicture.tsx";
import { addressOf } from "./PuzzleLink.tsx";
import { Stars } from "./Stars.tsx";
import styles from "./Today.module.css";
import { today, useToday } from "./use-today.ts";

/** The contents of the card that leads to today's puzzle. The card must have the class `today`. */
export function Today(): ReactElement {
  const date = useToday() ?? today();
  const puzzle = useMemo(() => dailyPuzzle(date), [date]);
  const { board, title } = puzzle;
  const scene = useMemo(() => sceneOf({ board, placements: [] }), [board]);
  useStorageChanges();
  const records = recordsToShow(progress);
  const record = records.get(date);
  const firstLesson = CAMPAIGN.find((lesson) => lesson.board.game === board.game);
  const streak = progress.streakText(date);
  const unfinished = progress.unfinishedDay(date);
  return (
    <>
      <CityPicture scene={scene} size={sizeOf(board)} label="Today's board" />
      <div>
        <h2>Today's puzzle</h2>
        <small>
          {gameTitleOf(board)} · {title}
        </small>
        {record?.result ? (
          <Stars count={record.result.stars ?? 0} big />
        ) : (
          <p>{PUZZLE_RULES[board.game].aim}</p>
        )}
        {streak && <p className="chip good">{streak}</p>}
        <Link href={addressOf(puzzle)} className="button primary large" prefetch={false}>
          <Puzzle />{" "}
          {record?.result ? "See your result" : record?.placements.length ? "Go on with it" : "Solve it"}
        </Link>
        {unfinished && (
          <Link href={addressOf(dailyPuzzle(unfinished))} className={styles.firstLesson} prefetch={false}>
            Finish yesterday's: it still counts for your streak
          </Link>
        )}
        {firstLesson && !records.has(firstLesson.id) && (
          <Link href={addressOf(firstLesson)} className={styles.firstLesson} prefetch={false}>
            New here? Try a one-minute lesson first
          </Link>
        )}
      </div>
    </>
  );
}
