// The editor for one board: its title, its cells, its best score, and the buttons that share it.
import { fileNameFor, MAX_NAME_LENGTH } from "@simplecity/engine";
import {
  type Board,
  type Brush,
  blankBoard,
  brushesFor,
  type Draft,
  finishedBoard,
  gameTitleOf,
  LINK_ROUTES,
  type Placement,
  PUZZLE_GAMES,
  PUZZLE_RULES,
  packPuzzle,
  puzzleFor,
  puzzleLink,
} from "@simplecity/engine/puzzles";
import { ChevronLeft, Download, FolderOpen, Play, Redo2, Undo2 } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useLayoutEffect, useMemo, useState } from "react";
import { today } from "../puzzle/use-today.ts";
import { CopyButton } from "../share/CopyButton.tsx";
import { progress } from "../storage/puzzles.ts";
import { download } from "../ui/files.tsx";
import { useSite } from "../ui/use-site.ts";
import { Best } from "./Best.tsx";
import { BoardsDialog } from "./BoardsDialog.tsx";
import styles from "./Editor.module.css";
import { gameRoute } from "./opening.ts";
import { PaintedBoard } from "./PaintedBoard.tsx";
import { Brushes, Hand, SizeSteppers } from "./Tools.tsx";
import { useAppraisal } from "./use-appraisal.ts";
import { type DraftEditor, useDraft } from "./use-draft.ts";

const NO_PLACEMENTS: readonly Placement[] = [];

/** The editor must not reveal the best score of a daily puzzle that the player has not handed in yet. */
function isOpenDaily(board: Board): boolean {
  const puzzle = puzzleFor({ board }, today());
  return puzzle.kind === "daily" && !progress.of(puzzle)?.result;
}

function useUndoKeys({ undo, redo }: DraftEditor): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, shiftKey, target } = event;
      if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return;
      if (target instanceof Element && target.closest("input, dialog")) return;
      event.preventDefault();
      (key.toLowerCase() === "z" && !shiftKey ? undo : redo)?.();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [undo, redo]);
}

function Sending({ board }: { board: Board }): ReactElement {
  const link = puzzleLink({ board }, useSite());
  const name = `${fileNameFor(board.title ?? "board")}.json`;
  return (
    <div className={styles.sending}>
      <Link href={`${LINK_ROUTES.puzzle}#${packPuzzle({ board })}`} className="button" prefetch={false}>
        <Play /> Try it
      </Link>
      <CopyButton text={link} className="primary" />
      <input aria-label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
      <button type="button" onClick={() => download({ name, text: `${JSON.stringify(board, null, 2)}\n` })}>
        <Download /> File
      </button>
    </div>
  );
}

export function Workspace({ draft, onOpen }: { draft: Draft; onOpen(route: string): void }): ReactElement {
  const editing = useDraft(draft);
  const { board, change, undo, redo, trouble } = editing;
  useUndoKeys(editing);
  const [brushes] = useState(() => brushesFor(board));
  const [brush, onBrush] = useState(brushes[0] as Brush);
  const [isChoosing, setChoosing] = useState(false);
  const finished = useMemo(() => finishedBoard(board), [board]);
  const isSecret = useMemo(() => finished.ok && isOpenDaily(finished.value), [finished]);
  const { search, start, stop } = useAppraisal(finished.ok && !isSecret ? finished.value : undefined);
  const answer = search?.state === "done" ? search.appraisal.rating.answer : undefined;
  const [shown, setShown] = useState<readonly Placement[]>();
  const isShown = answer !== undefined && shown === answer;
  const tools = { board, brushes, brush, onBrush, change };

  return (
    <main className={styles.editor}>
      <header>
        <Link href="/puzzles" className="button icon" aria-label="All puzzles" prefetch={false}>
          <ChevronLeft />
        </Link>
        <h1>Board editor</h1>
        <button type="button" className="icon" aria-label="Undo" title="Undo" disabled={!undo} onClick={undo}>
          <Undo2 />
        </button>
        <button type="button" className="icon" aria-label="Redo" title="Redo" disabled={!redo} onClick={redo}>
          <Redo2 />
        </button>
        <button type="button" onClick={() => setChoosing(true)}>
          <FolderOpen /> Boards
        </button>
      </header>
      <div className={styles.naming}>
        <select
          aria-label="Game"
          value={board.game}
          onChange={({ target }) => onOpen(gameRoute(target.value as Board["game"]))}
        >
          {PUZZLE_GAMES.map((game) => (
            <option key={game} value={game}>
              {gameTitleOf(blankBoard(game))}
            </option>
          ))}
        </select>
        <input
          aria-label="Title"
          placeholder="Give it a title"
          dir="auto"
          maxLength={MAX_NAME_LENGTH}
          value={board.title ?? ""}
          onChange={({ target: { value } }) => change((before) => ({ ...before, title: value }), "title")}
        />
      </div>
      <PaintedBoard {...tools} placements={isShown ? answer : NO_PLACEMENTS} />
      <div className={styles.side}>
        {trouble && (
          <p className="chip bad" role="alert">
            {trouble}
          </p>
        )}
        <Brushes {...tools} />
        <Hand {...tools} />
        <SizeSteppers {...tools} />
        <section className={`card ${styles.best}`} aria-label="The best">
          {search ? (
            <Best
              {...{ search, start, stop, isShown }}
              onShow={(shows) => setShown(shows ? answer : undefined)}
            />
          ) : (
            <p role="status">
              {finished.ok
                ? "This is a daily puzzle that you have not handed in, so its best stays hidden until you change it."
                : finished.error}
            </p>
          )}
        </section>
        {finished.ok && <Sending board={finished.value} />}
      </div>
      <footer className="about">
        <p>
          {PUZZLE_RULES[board.game].aim} What you paint is there from the start, and the player places the
          hand. Your boards are kept in this browser.
        </p>
        <p className={styles.keys}>
          With keys, on the board: the arrows move, Enter paints, Shift and an arrow paints a line, a brush's
          key paints with it, and Delete frees a cell.
        </p>
      </footer>
      {isChoosing && <BoardsDialog {...{ draft, onOpen }} onClose={() => setChoosing(false)} />}
    </main>
  );
}
