// Prints new boards as lines for the engine's `puzzles/shipped` files. The same arguments give the same boards.
import { dailyRecipe } from "./daily-recipes.ts";
import { drawPuzzle } from "./draw.ts";

const USAGE = `npm run -s puzzles -- daily FIRST LAST   those dailies, counted from 0
npm run -s puzzles -- draw RECIPE SEED    one board, from a recipe in JSON`;

const [command, first = "", second = ""] = process.argv.slice(2);
const print = ({ board: { game, rows, hand }, rating: { stars, answer } }: ReturnType<typeof drawPuzzle>): void =>
  console.log(`  "${[game, rows.join("/"), hand, stars.join("/"), answer.map(([, x, y]) => `${x},${y}`).join("/")].join(" ")}",`);

if (command === "daily" && /^\d+ \d+$/.test(`${first} ${second}`)) {
  for (let day = Number(first); day <= Number(second); day++) print(drawPuzzle(dailyRecipe(day), day));
} else if (command === "draw" && first.startsWith("{")) print(drawPuzzle(JSON.parse(first), Number(second)));
else {
  console.error(USAGE);
  process.exitCode = 2;
}
