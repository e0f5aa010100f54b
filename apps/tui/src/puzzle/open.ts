import { fileLabel } from "@simplecity/common/escaping";
import { readFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { fail, ok, type Result } from "@simplecity/common/result";
import {
  type Board,
  findPuzzle,
  hasPuzzleLink,
  linkKindOf,
  MAX_BOARD_BYTES,
  type Puzzle,
  parseBoard,
  puzzleFor,
  type Site,
  siteIn,
  todayAt,
} from "@simplecity/engine/puzzles";

export interface OpenedPuzzle {
  puzzle: Puzzle;
  /** The site that the puzzle's link named. Nothing is sent there, but the player's result links to it. */
  linkSite?: Site;
}

export const today = (): string => todayAt(new Date());

export function readBoard(path: string): Result<Board> {
  const bytes = readFile(path, MAX_BOARD_BYTES);
  return bytes.ok
    ? parseBoard(bytes.value, path)
    : fail(`Could not read ${fileLabel(path)}: ${bytes.error}.`);
}

/** Takes a date, a code, a link, a pasted result or a file's name. Empty text opens today's puzzle. */
export function openPuzzle(text = ""): Result<OpenedPuzzle> {
  const isLink = hasPuzzleLink(text) || linkKindOf(text);
  if (fs.existsSync(text) || (!isLink && /\.[a-z]+$/i.test(text))) {
    const board = readBoard(text);
    return board.ok ? ok({ puzzle: puzzleFor({ board: board.value }, today()) }) : board;
  }
  const puzzle = findPuzzle(text, today());
  return puzzle.ok ? ok({ puzzle: puzzle.value, linkSite: siteIn(text) }) : puzzle;
}
