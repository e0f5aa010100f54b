"use client";
import {
  CAMPAIGN,
  dailyPuzzle,
  daysUpTo,
  findPuzzle,
  gameTitleOf,
  MAX_BOARD_BYTES,
  makeCode,
  parseBoard,
} from "@simplecity/engine/puzzles";
import { FolderOpen } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useCallback, useState } from "react";
import { progress } from "../storage/puzzles.ts";
import { useDrop } from "../ui/drop.ts";
import { FileButton } from "../ui/files.tsx";
import pageStyles from "../ui/page.module.css";
import { SiteTabs } from "../ui/Tabs.tsx";
import { PuzzleLink } from "./PuzzleLink.tsx";
import styles from "./PuzzleList.module.css";
import todayStyles from "./Today.module.css";
import { Today } from "./Today.tsx";
import { useToday } from "./use-today.ts";

const DAYS_AT_FIRST = 12;
const GAME_TITLES = [...new Set(CAMPAIGN.map(({ board }) => gameTitleOf(board)))];

function OwnPuzzle({ today }: { today: string }): ReactElement {
  const router = useRouter();
  const [problem, setProblem] = useState<string>();
  const load = useCallback(
    async ([file, other]: File[]) => {
      if (!file || other) return setProblem("Choose one board at a time.");
      const board = parseBoard(
        new Uint8Array(await file.slice(0, MAX_BOARD_BYTES + 1).arrayBuffer()),
        file.name,
      );
      if (!board.ok) return setProblem(board.error);
      const { title } = board.value;
      router.push(
        `/p/${makeCode({ board: board.value })}${title ? `?${new URLSearchParams({ title })}` : ""}`,
      );
    },
    [router],
  );
  useDrop(load);
  const open = (form: FormData): void => {
    const puzzle = findPuzzle(String(form.get("code")), today);
    if (puzzle.ok) router.push(`/p/${makeCode(puzzle.value)}`);
    else setProblem(puzzle.error);
  };
  return (
    <form className={`row ${styles.own}`} action={open}>
      <input
        name="code"
        required
        aria-label="A puzzle's code, link or date"
        placeholder="A code, link or date"
        autoCapitalize="none"
        spellCheck={false}
      />
      <button type="submit">Open</button>
      <FileButton onFiles={load}>
        <FolderOpen /> A board's file
      </FileButton>
      {problem && (
        <p className="chip bad" role="alert" ref={(alert) => alert?.scrollIntoView({ block: "nearest" })}>
          {problem}
        </p>
      )}
    </form>
  );
}

function Lists({ today }: { today: string }): ReactElement {
  const [limit, setLimit] = useState(DAYS_AT_FIRST);
  const records = progress.read();
  const earlier = daysUpTo(today).slice(1);
  return (
    <>
      <section className={`${todayStyles.today} ${styles.daily} card`}>
        <Today />
      </section>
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
      <h2>A friend's puzzle, or your own</h2>
      <OwnPuzzle today={today} />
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
