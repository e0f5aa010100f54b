// Edits a draft, which is a board in the editor. Its cells are always valid, but its hand may be empty or too large.
import type { Result } from "@simplecity/common/result";
import type { Point, Size } from "../core/grid.ts";
import { FREE, ROCK } from "../core/puzzle-rules.ts";
import type { Piece } from "../core/view.ts";
import { type Board, checkBoard, LARGEST_HAND, rowsWith, sizeOf } from "./board.ts";
import { pieceOf } from "./game.ts";
import { PUZZLE_RULES, type PuzzleGameId } from "./registry.ts";

/** Something to paint with. */
export interface Brush {
  /** What stands for it in a board's rows. */
  letter: string;
  /** It is unique among a game's brushes. */
  name: string;
  about: string;
  /** The eraser has none. */
  piece?: Piece;
  /** Whether a hand may hold it. */
  isPiece: boolean;
}

export function blankBoard(game: PuzzleGameId): Board {
  const { usualSide } = PUZZLE_RULES[game];
  return { game, rows: Array.from({ length: usualSide }, () => FREE.repeat(usualSide)), hand: "" };
}

/** The game's pieces, then rock, and last the eraser. */
export function brushesFor(board: Board): Brush[] {
  const pieces = [...PUZZLE_RULES[board.game].pieces];
  return [
    ...pieces.map(([letter, { piece, about }]) => {
      const hasNamesake = pieces.some(([other, each]) => other !== letter && each.piece.name === piece.name);
      return {
        letter,
        name: hasNamesake ? `${piece.name} ${piece.glyph}` : piece.name,
        about,
        piece,
        isPiece: true,
      };
    }),
    { letter: ROCK, name: pieceOf(board, ROCK).piece.name, ...pieceOf(board, ROCK), isPiece: false },
    { letter: FREE, name: "Erase", about: "Frees a cell, so that the player may use it.", isPiece: false },
  ];
}

/** What a stroke that begins on this cell paints: on a cell that already has the brush's letter, it erases. */
export function strokeLetter({ rows }: Board, { x, y }: Point, letter: string): string {
  return rows[y]?.[x] === letter ? FREE : letter;
}

/** Paints the straight line between two cells, since a quick pointer skips some. */
export function painted(board: Board, letter: string, from: Point, to: Point = from): Board {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, i: number): number =>
    Math.round(start + ((end - start) * i) / (steps || 1));
  const line = Array.from(
    { length: steps + 1 },
    (_, i) => [letter, along(from.x, to.x, i), along(from.y, to.y, i)] as const,
  );
  const changes = line.filter(([, x, y]) => (board.rows[y]?.[x] ?? letter) !== letter);
  return changes.length > 0 ? { ...board, rows: rowsWith(board, changes) } : board;
}

/** Adds or removes cells at the right and the bottom. Returns the same board if the game does not allow the size. */
export function resized(board: Board, change: Partial<Size>): Board {
  const { width, height } = { ...sizeOf(board), ...change };
  if (Math.min(width, height) < 1 || Math.max(width, height) > PUZZLE_RULES[board.game].largestSide)
    return board;
  const rows = Array.from({ length: height }, (_, y) =>
    (board.rows[y] ?? "").slice(0, width).padEnd(width, FREE),
  );
  return { ...board, rows };
}

/** Returns the same board if the hand is full, or the letter is not a piece. */
export function addedToHand(board: Board, letter: string): Board {
  if (board.hand.length >= LARGEST_HAND || !PUZZLE_RULES[board.game].pieces.has(letter)) return board;
  return { ...board, hand: [...board.hand, letter].sort().join("") };
}

export function takenFromHand(board: Board, letter: string): Board {
  return { ...board, hand: board.hand.replace(letter, "") };
}

/** The draft as a board that can be played, or a sentence that says what it lacks. */
export function finishedBoard(draft: Board): Result<Board> {
  const board = checkBoard(draft);
  if (board.ok) return board;
  return {
    ...board,
    error: draft.hand
      ? `It cannot be played yet: ${board.error}.`
      : "Add a piece to the hand, for the player to place.",
  };
}
