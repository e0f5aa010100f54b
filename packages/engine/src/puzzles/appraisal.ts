// Appraises a board for the editor: its best score, and how hard it is.
import type { Board } from "./board.ts";
import { playersScores, type Rating, ratingOf } from "./rating.ts";
import { countLayouts, search } from "./solve.ts";

const LAYOUTS_AT_ONCE = 500;

export interface Appraisal {
  rating: Rating;
  /** How many layouts reach the best. */
  solutions: number;
  layouts: number;
  /** How hard it is, in a sentence. */
  difficulty: string;
}

/** Yields its progress, from 0 to 1. Call `checkSearch` first, since a search can be very long. */
export function* appraise(board: Board): Generator<number, Appraisal> {
  const layouts = Number(countLayouts(board));
  const searching = search(board, LAYOUTS_AT_ONCE);
  let step = searching.next();
  for (let tried = LAYOUTS_AT_ONCE; !step.done; tried += LAYOUTS_AT_ONCE) {
    yield tried / layouts;
    step = searching.next();
  }
  const { best, solutions } = step.value;
  const players = playersScores(board);
  const difficulties: [holds: boolean, text: string][] = [
    [solutions === layouts, "No puzzle yet: every layout scores the same."],
    [players.greedy === best, "Easy: taking the best move each time finds the best."],
    [players.tweaked === best, "Medium: the obvious moves miss the best, but small changes reach it."],
    [true, "Hard: neither the obvious moves nor small changes to them find the best."],
  ];
  const difficulty = difficulties.find(([holds]) => holds)?.[1] ?? "";
  return { rating: ratingOf(step.value, players), solutions, layouts, difficulty };
}
