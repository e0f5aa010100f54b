// Prints boards as lines for the engine's `puzzles/shipped` files. The same arguments give the same boards.
import type { Result } from "../../packages/common/src/result.ts";
import { checkBoard } from "../../packages/engine/src/puzzles/board.ts";
import { playersScores, ratingOf } from "../../packages/engine/src/puzzles/rating.ts";
import { makeLine, type Shipped } from "../../packages/engine/src/puzzles/shipped/line.ts";
import { solve } from "../../packages/engine/src/puzzles/solve.ts";
import { dailyRecipe } from "./daily-recipes.ts";
import { drawPuzzle } from "./draw.ts";

const USAGE = `npm run -s puzzles -- daily FIRST LAST          those dailies, counted from 0
npm run -s puzzles -- draw RECIPE SEED          one board, from a recipe in JSON
npm run -s puzzles -- rate GAME ROW/ROW HAND    a board of your own, with how simple players do on it`;

function refuse(why: string): never {
  console.error(why);
  process.exit(2);
}

const orRefuse = <T>(result: Result<T>): T => (result.ok ? result.value : refuse(result.error));
const print = (puzzle: Shipped): void => console.log(`  "${makeLine(puzzle)}",`);
const [command, first = "", second = "", hand] = process.argv.slice(2);

if (command === "daily" && /^\d+ \d+$/.test(`${first} ${second}`)) {
  for (let day = Number(first); day <= Number(second); day++) print(drawPuzzle(dailyRecipe(day), day));
} else if (command === "draw" && first.startsWith("{")) print(drawPuzzle(JSON.parse(first), Number(second)));
else if (command === "rate" && hand) {
  const board = orRefuse(checkBoard({ game: first, rows: second.split("/"), hand }));
  const solution = orRefuse(solve(board));
  const players = playersScores(board);
  print({ board, rating: ratingOf(solution, players) });
  console.error(JSON.stringify({ solutions: solution.solutions, ...players }));
} else refuse(USAGE);
