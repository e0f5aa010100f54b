// Draws boards at random, solves each in full, and keeps the first that is good.
import { FREE, ROCK } from "../../packages/engine/src/core/puzzle-rules.ts";
import { draw, type RngState } from "../../packages/engine/src/core/random.ts";
import { type Board, type Placement, rowsWith } from "../../packages/engine/src/puzzles/board.ts";
import { playersScores, type Rating, ratingOf } from "../../packages/engine/src/puzzles/rating.ts";
import { PUZZLE_RULES, type PuzzleGameId } from "../../packages/engine/src/puzzles/registry.ts";
import { solve } from "../../packages/engine/src/puzzles/solve.ts";

const MOST_DRAWS = 20_000;

export interface Recipe {
  game: PuzzleGameId;
  side: number;
  rocks: number;
  /** The pieces that stand on the board, and the hand. One of each list is drawn. */
  standing: readonly string[];
  hands: readonly string[];
  mostSolutions: number;
  /** Easy: tweaked play finds the best. Hard: it does not. */
  level?: "easy" | "hard";
  /** Whether the best layout shows what the board is meant to. */
  shows?(rows: readonly string[], answer: readonly Placement[]): boolean;
}

function drawBoard({ game, side, rocks, standing, hands }: Recipe, chance: RngState): Board {
  const oneOf = (list: readonly string[]): string => list[draw(chance) % list.length] as string;
  const left = [...(oneOf(standing) + ROCK.repeat(rocks)).padEnd(side * side, FREE)];
  const cell = (): string[] => left.splice(draw(chance) % left.length, 1);
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
  return { game, rows, hand: [...oneOf(hands)].sort().join("") };
}

/** Its rating, if it is worth shipping. */
function judge(board: Board, { mostSolutions, level, shows }: Recipe): Rating | undefined {
  const solved = solve(board);
  if (!solved.ok) throw new Error(solved.error);
  const { best, solutions, example } = solved.value;
  if (solutions > mostSolutions || shows?.(rowsWith(board, example), example) === false) return undefined;
  const players = playersScores(board);
  const rating = ratingOf(solved.value, players);
  const [one, two] = rating.stars;
  if (players.greedy >= best || (level && players.tweaked < best !== (level === "hard"))) return undefined;
  // Two pieces leave too few scores for every star to have its own.
  if (board.hand.length > 2 && !(one < two && two < best)) return undefined;
  const without = (spare: Placement): number => PUZZLE_RULES[board.game].play(rowsWith(board, example.filter((each) => each !== spare))).score;
  if (example.some((spare) => without(spare) >= best)) return undefined;
  // Another layout might reach the best with a road to spare.
  const fewer = board.game === "harbor" && solve({ ...board, hand: board.hand.slice(1) });
  return fewer && fewer.ok && fewer.value.best >= best ? undefined : rating;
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
