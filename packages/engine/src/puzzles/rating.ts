// Rates a board by how well simple strategies do on it. That gives its difficulty and the score for each star.

import type { Scorer } from "../core/puzzle-rules.ts";
import { draw, type RngState } from "../core/random.ts";
import { type Board, freeCells, type Placement } from "./board.ts";
import { PUZZLE_RULES } from "./registry.ts";
import { runToEnd, type Solution, search } from "./solve.ts";

const RANDOM_TRIES = 400;
/** The lucky player beats this share of random layouts. */
const LUCK = 0.95;
/** A score of this percentage of the best always has two stars. */
const CLOSE_PERCENT = 95;

export interface Rating {
  /** The least score for one, two and three stars. The last is the best. */
  stars: readonly [number, number, number];
  answer: readonly Placement[];
}

export interface PlayersScores {
  /** Places the best piece, one at a time. */
  greedy: number;
  /** Then makes single moves and swaps until none helps, as a person with undo would. */
  tweaked: number;
  lucky: number;
}

/** A cell for each piece of the hand. */
function* greedyLayout(board: Board): Generator<undefined, number[]> {
  const { game, rows, hand } = board;
  const placed: { piece: number; cell: number }[] = [];
  while (placed.length < hand.length) {
    let best = { piece: 0, cell: 0, points: Number.NEGATIVE_INFINITY };
    const cells = placed.map(({ cell }) => cell);
    const tried = new Set<string>();
    for (const [piece, letter] of [...hand].entries()) {
      if (tried.has(letter) || placed.some((each) => each.piece === piece)) continue;
      tried.add(letter);
      const score = PUZZLE_RULES[game].scorer(rows, placed.map((each) => hand[each.piece]).join("") + letter);
      for (const cell of freeCells(board)) {
        const points = cells.includes(cell) ? Number.NEGATIVE_INFINITY : score([...cells, cell]);
        if (points > best.points) best = { piece, cell, points };
      }
      yield;
    }
    placed.push(best);
  }
  return placed.sort((a, b) => a.piece - b.piece).map(({ cell }) => cell);
}

/** The layout once no single move or swap helps. */
export function* tweaked(
  start: readonly number[],
  free: readonly number[],
  score: Scorer,
): Generator<undefined, readonly number[]> {
  let best = { layout: start, points: score(start) };
  for (let layout: readonly number[] = []; layout !== best.layout; ) {
    layout = best.layout;
    for (const [piece, from] of layout.entries()) {
      for (const to of free) {
        const tweak = layout.map((cell, i) => (i === piece ? to : cell === to ? from : cell));
        const points = score(tweak);
        if (points > best.points) best = { layout: tweak, points };
      }
      yield;
    }
  }
  return best.layout;
}

export function randomLayout(free: readonly number[], pieces: number, rng: RngState): number[] {
  const left = [...free];
  return Array.from({ length: pieces }, () => left.splice(draw(rng) % left.length, 1)).flat();
}

function* playSimply(board: Board): Generator<undefined, PlayersScores> {
  const score = PUZZLE_RULES[board.game].scorer(board.rows, board.hand);
  const free = freeCells(board);
  const greedy = yield* greedyLayout(board);
  const rng = { random: 1 };
  const random = Array.from({ length: RANDOM_TRIES }, () => score(randomLayout(free, greedy.length, rng)));
  const lucky = random.sort((a, b) => a - b)[LUCK * RANDOM_TRIES] as number;
  return { greedy: score(greedy), tweaked: score(yield* tweaked(greedy, free, score)), lucky };
}

export function playersScores(board: Board): PlayersScores {
  return runToEnd(playSimply(board));
}

/** Solves and rates a board. It yields often, so that an app can draw in between. Call `checkSearch` first. */
export function* rate(board: Board): Generator<undefined, Rating> {
  return ratingOf(yield* search(board, 20), yield* playSimply(board));
}

/** Lowers the scores for one and two stars, if need be, so that coming close to the best earns two. */
export function withNearBestRewarded([one, two, best]: Rating["stars"]): Rating["stars"] {
  const least = Math.min(two, Math.ceil((CLOSE_PERCENT * best) / 100));
  return [Math.min(one, least), least, best];
}

/**
 * One star needs the lower of the greedy and lucky scores. Two need the tweaked score if that lies between the
 * higher of those and the best, and otherwise the midpoint.
 */
export function ratingOf({ best, example }: Solution, players: PlayersScores): Rating {
  const { greedy, lucky } = players;
  const simple = Math.max(greedy, lucky);
  const two =
    players.tweaked > simple && players.tweaked < best ? players.tweaked : Math.ceil((simple + best) / 2);
  return {
    stars: withNearBestRewarded([Math.min(best, Math.max(1, Math.min(greedy, lucky))), two, best]),
    answer: example,
  };
}

export function starsFor({ stars }: Rating, score: number): number {
  return stars.filter((least) => score >= least).length;
}

/** As "★★☆". */
export function starsText(stars: number): string {
  return "★".repeat(stars).padEnd(3, "☆");
}

/** Rounded down, so that only the best is 100. */
export function percentOfBest({ stars: [, , best] }: Rating, score: number): number {
  return score >= best ? 100 : Math.max(0, Math.floor((100 * score) / Math.max(1, best)));
}
