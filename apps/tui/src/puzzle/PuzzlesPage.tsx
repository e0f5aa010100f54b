import {
  CAMPAIGN,
  dailyPuzzle,
  daysUpTo,
  gameTitleOf,
  PUZZLE_RULES,
  type Puzzle,
  type PuzzleRecord,
  progressText,
  puzzleGame,
  recordsToShow,
} from "@simplecity/engine/puzzles";
import { type ReactElement, useState } from "react";
import { Menu, type MenuItem } from "../components/Menu.tsx";
import { PathPrompt } from "../components/PathPrompt.tsx";
import { type AppState, useApp } from "../context.ts";
import { isKey, useInput } from "../use-input.ts";
import { openPuzzle, today } from "./open.ts";
import { PuzzlePage } from "./PuzzlePage.tsx";

export function puzzleItem(
  puzzle: Puzzle,
  record: PuzzleRecord | undefined,
  showPage: AppState["showPage"],
): MenuItem {
  const { board, title, lesson } = puzzle;
  return {
    label: title,
    detail: progressText(record),
    about: `${gameTitleOf(board)}. ${lesson ?? PUZZLE_RULES[board.game].aim}`,
    city: () => ({ game: puzzleGame(board), state: { board, placements: [] } }),
    choose: () => showPage(<PuzzlePage puzzle={puzzle} />),
  };
}

/** Today's puzzle, the campaign and the earlier days. */
export function PuzzlesPage({ chosen }: { chosen?: string }): ReactElement {
  const { progress, showPage, showDialog, goHome } = useApp();
  const [{ puzzles, records }] = useState(() => {
    const dailies = daysUpTo(today()).map(dailyPuzzle);
    return {
      puzzles: [...dailies.slice(0, 1), ...CAMPAIGN, ...dailies.slice(1)],
      records: recordsToShow(progress),
    };
  });
  const [index, setIndex] = useState(
    Math.max(
      0,
      puzzles.findIndex(({ id }) => id === chosen),
    ),
  );
  useInput((input) => {
    if (input === "Escape" || isKey(input, "q")) goHome();
  });
  const ask = (): void =>
    showDialog(
      <PathPrompt
        title="Open a puzzle"
        note="A date, a code, a link, or the file of a board of your own."
        onSubmit={(text, retry) => {
          const opened = openPuzzle(text);
          if (opened.ok) showPage(<PuzzlePage {...opened.value} />);
          else retry(opened.error);
        }}
      />,
    );
  const headings = puzzles.map(({ kind, board }, i) =>
    i === 0 ? "Today" : kind === "daily" ? "Earlier days" : `Learn ${gameTitleOf(board)}`,
  );
  const items = puzzles.map((puzzle, i) => ({
    ...puzzleItem(puzzle, records.get(puzzle.id), showPage),
    heading: headings[i] === headings[i - 1] ? undefined : headings[i],
  }));
  return (
    <Menu
      subtitle={["puzzles", progress.streakText(today())].filter(Boolean).join(" · ")}
      {...{ items, index }}
      onIndex={setIndex}
      hints={[
        { key: "o", name: "Open a code or file", onPress: ask },
        { key: "q", name: "Home" },
      ]}
    />
  );
}
