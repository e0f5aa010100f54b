// The exact solver: it scores every layout.
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { ok, pastLimit, type Result } from "@simplecity/common/result";
import { type Board, freeCells, type Placement, sizeOf } from "./board.ts";
import { PUZZLE_RULES } from "./registry.ts";

const MOST_LAYOUTS = 50_000_000;
/** In the units of `PuzzleRules.effort`: some tens of seconds. */
const MOST_EFFORT = 20_000_000;

export interface Solution {
  best: number;
  /** How many layouts reach the best score. Swapping two equal pieces does not make another layout. */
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

/** Scores every layout. It yields after each `layoutsAtOnce`, so that an app can draw in between. */
export function* search(board: Board, layoutsAtOnce = 200): Generator<undefined, Solution> {
  const { hand } = board;
  const score = PUZZLE_RULES[board.game].scorer(board.rows, hand);
  const free = freeCells(board);
  const isTaken = free.map(() => false);
  /** For each piece, its place in `free`, or -1 while it is lifted. */
  const places = [...hand].map(() => -1);
  const cells = [...places];
  /**
   * Equal pieces take cells in increasing order, so that no layout comes up twice. For each piece, this is how
   * many more free cells it may skip and still leave room for the equal pieces after it.
   */
  const skips = [...places];
  const spare = [...hand].map((piece) => free.length - 1 - hand.lastIndexOf(piece));
  const found = { best: Number.NEGATIVE_INFINITY, solutions: 0, cells };
  for (let piece = 0, tried = 0; piece >= 0; ) {
    let place = places[piece] as number;
    if (place >= 0) {
      isTaken[place] = false;
      if ((skips[piece] as number)-- === 0) {
        places[piece--] = -1;
        continue;
      }
    } else if (hand[piece] === hand[piece - 1]) {
      place = places[piece - 1] as number;
      skips[piece] = skips[piece - 1] as number;
    } else skips[piece] = spare[piece] as number;
    do place++;
    while (isTaken[place]);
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

function durationText(microseconds: number): string {
  const minutes = Math.ceil(microseconds / 60e6);
  return minutes < 120 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

export interface SearchOptions {
  /** Allows a search of up to 50 million layouts, however long it takes. */
  mayBeLong?: boolean;
}

/** Fails if a search would have too many layouts or take too long. It only estimates, so it returns at once. */
export function checkSearch(board: Board, { mayBeLong }: SearchOptions = {}): Result<void> {
  const layouts = countLayouts(board);
  const effort = PUZZLE_RULES[board.game].effort(board.rows, board.hand);
  const tooMany = (limit: string): Result<void> =>
    pastLimit(
      `This board has ${grouped(layouts)} layouts, ${limit}. Take a piece from the hand, or add rocks.`,
    );
  if (layouts > MOST_LAYOUTS) return tooMany(`and at most ${grouped(MOST_LAYOUTS)} can be searched`);
  const total = Number(layouts) * effort;
  return mayBeLong || total <= MOST_EFFORT
    ? ok(undefined)
    : tooMany(`which could take ${durationText(total)} to search`);
}

/** Runs a generator such as `search` to its end, and returns its result. */
export function runToEnd<T>(work: Generator<undefined, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function solve(board: Board, options?: SearchOptions): Result<Solution> {
  const allowed = checkSearch(board, options);
  return allowed.ok ? ok(runToEnd(search(board, Number.POSITIVE_INFINITY))) : allowed;
}
