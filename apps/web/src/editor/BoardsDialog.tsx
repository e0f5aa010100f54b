// The dialog that opens a board in the editor: a blank one, one of the player's own, a shipped one, a link or a
// file.
import { counted } from "@simplecity/common/phrases";
import type { Result } from "@simplecity/common/result";
import {
  type Board,
  blankBoard,
  CAMPAIGN,
  type Draft,
  dailyPuzzle,
  daysUpTo,
  findPuzzle,
  gameTitleOf,
  PUZZLE_GAMES,
  sizeOf,
} from "@simplecity/engine/puzzles";
import { FolderOpen, Trash2 } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import { readBoardFile } from "../puzzle/board-file.ts";
import { today } from "../puzzle/use-today.ts";
import { drafts } from "../storage/drafts.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { useDrop } from "../ui/drop.ts";
import { FileButton } from "../ui/files.tsx";
import styles from "./BoardsDialog.module.css";
import { blankRoute, copyRoute, draftRoute } from "./opening.ts";

interface BoardsDialogProps {
  /** The board that is open. */
  draft: Draft;
  onOpen(route: string): void;
  onClose(): void;
}

function KeptBoard({
  draft: { id, board },
  onOpen,
  onDelete,
}: {
  draft: Draft;
  onOpen(route: string): void;
  onDelete?(): void;
}): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const { width, height } = sizeOf(board);
  const title = board.title?.trim() || "Untitled";
  return (
    <li>
      <button type="button" onClick={() => onOpen(draftRoute(id))}>
        <bdi>{title}</bdi>
        <small>
          {gameTitleOf(board)}, {width} by {height}, {counted(board.hand.length, "piece")}
        </small>
      </button>
      {onDelete ? (
        <button
          type="button"
          className={isAsking ? "primary" : "icon"}
          aria-label={`Delete ${isAsking ? "for good: " : ""}${title}`}
          onClick={isAsking ? onDelete : () => setAsking(true)}
          onBlur={() => setAsking(false)}
        >
          {isAsking ? "Delete for good" : <Trash2 />}
        </button>
      ) : (
        <span className="chip">Open now</span>
      )}
    </li>
  );
}

export function BoardsDialog({ draft, onOpen, onClose }: BoardsDialogProps): ReactElement {
  const [kept, setKept] = useState(() => drafts.list());
  const [problem, setProblem] = useState<string>();
  const copy = (board: Result<Board>): void =>
    board.ok ? onOpen(copyRoute(board.value)) : setProblem(board.error);
  const load = async (files: File[]): Promise<void> => copy(await readBoardFile(files));
  useDrop(load);
  const find = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const found = findPuzzle(String(new FormData(event.currentTarget).get("name")), today());
    copy(found.ok ? { ...found, value: found.value.board } : found);
  };
  const remove = (id: string): void => {
    drafts.remove(id);
    setKept(drafts.list());
  };
  const shipped = [
    ["Lessons", CAMPAIGN],
    ["Daily puzzles", daysUpTo(today()).map(dailyPuzzle)],
  ] as const;
  return (
    <Dialog title="Boards" onClose={onClose}>
      <div className={styles.boards}>
        <h3>Start a blank one</h3>
        <div className="row">
          {PUZZLE_GAMES.map((game) => (
            <button key={game} type="button" onClick={() => onOpen(blankRoute(game))}>
              {gameTitleOf(blankBoard(game))}
            </button>
          ))}
        </div>
        <h3>Start from a copy</h3>
        <form onSubmit={find}>
          <select name="name" aria-label="A lesson or a daily puzzle">
            {shipped.map(([label, puzzles]) => (
              <optgroup key={label} label={label}>
                {puzzles.map(({ id, title, board }) => (
                  <option key={id} value={id}>
                    {gameTitleOf(board)}: {title}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
          <button type="submit">Copy</button>
        </form>
        <form onSubmit={find}>
          <input
            name="name"
            required
            aria-label="A puzzle's link or code"
            placeholder="A puzzle's link or code"
            autoCapitalize="none"
            spellCheck={false}
          />
          <button type="submit">Open</button>
        </form>
        <div>
          <FileButton onFiles={load}>
            <FolderOpen /> A board's file
          </FileButton>
        </div>
        {problem && (
          <p className="chip bad" role="alert">
            {problem}
          </p>
        )}
        {kept.length > 0 && <h3>My boards</h3>}
        <ul>
          {kept.map((each) => (
            <KeptBoard
              key={each.id}
              draft={each}
              onOpen={onOpen}
              onDelete={each.id === draft.id ? undefined : () => remove(each.id)}
            />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
