// Draws boards at random, solves each in full, and keeps the first that is good.
import { FREE, ROCK } from "../../packages/engine/src/core/puzzle-rules.ts";
import { draw, type RngState } from "../../packages/engine/src/core/random.ts";
import { type Board, freeCells, type Placement, rowsWith } from "../../packages/engine/src/puzzles/board.ts";
import {
  type PlayersScores,
  playersScores,
  type Rating,
  randomLayout,
  ratingOf,
  tweaked,
} from "../../packages/engine/src/puzzles/rating.ts";
import { PUZZLE_RULES, type PuzzleGameId } from "../../packages/engine/src/puzzles/registry.ts";
import { placementsAt, runToEnd, type Solution, solve } from "../../packages/engine/src/puzzles/solve.ts";

const RESTARTS = 6;
const MOST_DRAWS = 20_000;

export interface Recipe {
  game: PuzzleGameId;
  side: number;
  rocks: number;
  /** The pieces that stand on the board, and the hand. One of each list is drawn. */
  standing: readonly string[];
  hands: readonly string[];
  mostSolutions: number;
  /** On an easy board, hill climbing finds the best score. On a hard one it does not. */
  level?: "easy" | "hard";
}

function drawBoard({ game, side, rocks, standing, hands }: Recipe, chance: RngState): Board {
  const oneOf = (list: readonly string[]): string => list[draw(chance) % list.length] as string;
  const left = [...(oneOf(standing) + ROCK.repeat(rocks)).padEnd(side * side, FREE)];
  const cell = (): string[] => left.splice(draw(chance) % left.length, 1);
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
  return { game, rows, hand: [...oneOf(hands)].sort().join("") };
}

/** Hill-climbs from many random layouts. It usually finds the best score, in a fraction of the solver's time. */
function estimate(board: Board): Solution {
  const score = PUZZLE_RULES[board.game].scorer(board.rows, board.hand);
  const free = freeCells(board);
  const chance = { random: 1 };
  const layouts = Array.from({ length: RESTARTS }, () =>
    runToEnd(tweaked(randomLayout(free, board.hand.length, chance), free, score)),
  );
  const best = Math.max(...layouts.map((layout) => score(layout)));
  const answers = layouts
    .filter((layout) => score(layout) === best)
    .map((layout) => placementsAt(board, layout));
  return {
    best,
    solutions: new Set(answers.map((answer) => rowsWith(board, answer).join())).size,
    example: answers[0] ?? [],
  };
}

function isGood(
  board: Board,
  solution: Solution,
  players: PlayersScores,
  { mostSolutions, level }: Recipe,
): boolean {
  const { best, solutions, example } = solution;
  const [one, two] = ratingOf(solution, players).stars;
  const without = (spare: Placement): number =>
    PUZZLE_RULES[board.game].play(
      rowsWith(
        board,
        example.filter((each) => each !== spare),
      ),
    ).score;
  return (
    solutions <= mostSolutions &&
    players.greedy < best &&
    (!level || level === (players.tweaked < best ? "hard" : "easy")) &&
    one < two &&
    two < best &&
    example.every((spare) => without(spare) < best)
  );
}

/** Returns the board's rating, or undefined if it is not worth shipping. */
function judge(board: Board, recipe: Recipe): Rating | undefined {
  const players = playersScores(board);
  // Harbor is quick to solve exactly, and hill climbing does badly on it.
  const isHarbor = board.game === "harbor";
  if (
    isHarbor
      ? recipe.level === "easy" && players.tweaked <= players.greedy
      : !isGood(board, estimate(board), players, recipe)
  )
    return undefined;
  const solved = solve(board);
  if (!solved.ok) throw new Error(solved.error);
  if (!isGood(board, solved.value, players, recipe)) return undefined;
  // Another layout might reach the best with a road to spare.
  const fewer = isHarbor ? solve({ ...board, hand: board.hand.slice(1) }) : undefined;
  return fewer?.ok && fewer.value.best >= solved.value.best ? undefined : ratingOf(solved.value, players);
}

export function drawPuzzle(recipe: Recipe, seed: number): { board: Board; rating: Rating } {
  const chance = { random: Math.imul(seed + 1, 2_654_435_761) >>> 0 };
  for (let i = 0; i < MOST_DRAWS; i++) {
    const board = drawBoard(recipe, chance);
    const rating = judge(board, recipe);
    if (rating) return { board, rating };
  }
  throw new Error(`None of ${MOST_DRAWS} boards from this recipe is good: ${JSON.stringify(recipe)}`);
}
