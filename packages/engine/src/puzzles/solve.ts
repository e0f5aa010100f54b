// The exact solver: it scores every layout.
import { grouped } from "@simplecity/common/numbers";
import { ok, pastLimit, type Result } from "@simplecity/common/result";
import { type Board, freeCells, type Placement, sizeOf } from "./board.ts";
import { PUZZLE_RULES } from "./registry.ts";

const MOST_LAYOUTS = 50_000_000;

export interface Solution {
  best: number;
  /** How many layouts reach it. Like pieces are not told apart. */
  solutions: number;
  example: Placement[];
}

export function countLayouts(board: Board): bigint {
  const free = freeCells(board).length;
  let count = 1n;
  for (const [i, piece] of [...board.hand].entries())
    count = (count * BigInt(free - i)) / BigInt(i - board.hand.indexOf(piece) + 1);
  return count;
}

export function placementsAt(board: Board, cells: readonly number[]): Placement[] {
  const { width } = sizeOf(board);
  return cells.map((cell, i) => [board.hand[i] as string, cell % width, Math.floor(cell / width)]);
}

/** Pauses after every so many layouts, so that a game can solve a board between its frames. */
export function* search(board: Board, layoutsAtOnce = 200): Generator<undefined, Solution> {
  const { hand } = board;
  const score = PUZZLE_RULES[board.game].scorer(board.rows, hand);
  const free = freeCells(board);
  const isTaken = free.map(() => false);
  /** For each piece, its place in `free`, or -1 while it is lifted. */
  const places = [...hand].map(() => -1);
  const cells = [...places];
  /** How many like pieces follow each. They take later cells, so that no layout comes up twice. */
  const alikeAfter = [...hand].map((piece, i) => hand.lastIndexOf(piece) - i);
  const found = { best: Number.NEGATIVE_INFINITY, solutions: 0, cells };
  for (let piece = 0, tried = 0; piece >= 0; ) {
    let place = places[piece] as number;
    if (place >= 0) isTaken[place] = false;
    else if (piece > 0 && alikeAfter[piece - 1] !== 0) place = places[piece - 1] as number;
    do place++;
    while (isTaken[place]);
    if (place + (alikeAfter[piece] as number) >= free.length) {
      places[piece--] = -1;
      continue;
    }
    places[piece] = place;
    cells[piece] = free[place] as number;
    isTaken[place] = true;
    if (piece < hand.length - 1) {
      piece++;
      continue;
    }
    const points = score(cells);
    if (points > found.best) Object.assign(found, { best: points, solutions: 0, cells: [...cells] });
    if (points === found.best) found.solutions++;
    if (++tried < layoutsAtOnce) continue;
    tried = 0;
    yield;
  }
  return { best: found.best, solutions: found.solutions, example: placementsAt(board, found.cells) };
}

export function solve(board: Board): Result<Solution> {
  const layouts = countLayouts(board);
  if (layouts > MOST_LAYOUTS)
    return pastLimit(
      `This board has ${grouped(layouts)} layouts, and at most ${grouped(MOST_LAYOUTS)} can be searched. Take a piece from the hand, or add rocks.`,
    );
  return ok(search(board, Number.POSITIVE_INFINITY).next().value as Solution);
}
