// A puzzle's board and hand, and the layouts of that hand on it.
import { quote } from "@simplecity/common/escaping";
import { validate } from "@simplecity/common/json";
import { counted, listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import type { Size } from "../core/grid.ts";
import { FREE, ROCK } from "../core/puzzle-rules.ts";
import { cleanName } from "../saves/names.ts";
import { PUZZLE_GAMES, PUZZLE_RULES, type PuzzleGameId } from "./registry.ts";

export const LARGEST_HAND = 60;

export interface Board {
  game: PuzzleGameId;
  rows: readonly string[];
  /** The pieces to place, one letter each, sorted so that equal pieces are together. */
  hand: string;
  title?: string;
}

export type Placement = readonly [piece: string, x: number, y: number];

export const placementsSchema = z
  .array(z.tuple([z.string(), z.int(), z.int()]))
  .check(z.maxLength(LARGEST_HAND));

export const boardSchema = z.object({
  game: z.enum(PUZZLE_GAMES),
  rows: z.array(z.string()),
  hand: z.string(),
  title: z.optional(z.string()),
});

export function sizeOf({ rows }: Board): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** The indexes of the free cells, in reading order. */
export function freeCells({ rows }: Board): number[] {
  return [...rows.join("")].flatMap((letter, cell) => (letter === FREE ? cell : []));
}

/** Checks a board, except for the size of its hand. The error is a clause, for the caller to put in a sentence. */
export function checkDraft(json: unknown): Result<Board> {
  const checked = validate(boardSchema, json);
  if (!checked.ok) return checked;
  const { game, rows, title } = checked.value;
  const { pieces, largestSide } = PUZZLE_RULES[game];
  const letters = [...pieces.keys()];
  const board = {
    game,
    rows,
    hand: [...checked.value.hand].sort().join(""),
    ...(title && { title: cleanName(title) }),
  };
  const { width, height } = sizeOf(board);
  if (Math.min(width, height) < 1 || Math.max(width, height) > largestSide)
    return fail(`it is ${width} by ${height}, but a side must be from 1 to ${largestSide}`);
  for (const [y, row] of rows.entries()) {
    const stray = [...row].find((letter) => letter !== FREE && letter !== ROCK && !pieces.has(letter));
    if (stray)
      return fail(
        `row ${y + 1} has ${quote(stray)}, but ${game}'s boards have only ${[FREE, ROCK, ...letters].join(" ")}`,
      );
    if (row.length !== width)
      return fail(`row ${y + 1} has ${counted(row.length, "cell")}, but row 1 has ${width}`);
  }
  const stray = [...board.hand].find((letter) => !pieces.has(letter));
  if (stray) return fail(`the hand has ${quote(stray)}, but ${game}'s pieces are ${listed(letters, "and")}`);
  return ok(board);
}

/** Checks a board that is to be played. The error is a clause, for the caller to put in a sentence. */
export function checkBoard(json: unknown): Result<Board> {
  const draft = checkDraft(json);
  if (!draft.ok) return draft;
  const board = draft.value;
  const { length } = board.hand;
  const free = freeCells(board).length;
  if (length < 1 || length > LARGEST_HAND)
    return fail(`the hand has ${counted(length, "piece")}, but must have from 1 to ${LARGEST_HAND}`);
  return length > free
    ? fail(`the hand has ${counted(length, "piece")}, but the board has only ${counted(free, "free cell")}`)
    : ok(board);
}

export function rowsWith({ rows }: Board, placements: readonly Placement[]): string[] {
  const cells = rows.map((row) => [...row]);
  for (const [piece, x, y] of placements) (cells[y] as string[])[x] = piece;
  return cells.map((row) => row.join(""));
}

/** Returns what is left in the hand after these placements, or fails if one of them is not allowed. */
export function handAfter(board: Board, placements: readonly Placement[]): Result<string> {
  let { hand } = board;
  for (const [i, [piece, x, y]] of placements.entries()) {
    if (piece.length !== 1 || !hand.includes(piece)) return fail(`The hand has no ${quote(piece)} left.`);
    if (
      board.rows[y]?.[x] !== FREE ||
      placements.slice(0, i).some((other) => other[1] === x && other[2] === y)
    )
      return fail(`The cell ${x},${y} is not free.`);
    hand = hand.replace(piece, "");
  }
  return ok(hand);
}

/** The score of an answer, which must place the whole hand. */
export function scoreAnswer(board: Board, placements: readonly Placement[]): Result<number> {
  const left = handAfter(board, placements);
  if (!left.ok) return left;
  if (left.value !== "")
    return fail(`Place the whole hand first: ${counted(left.value.length, "piece")} to go.`);
  return ok(PUZZLE_RULES[board.game].play(rowsWith(board, placements)).score);
}
