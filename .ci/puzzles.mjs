// Checks `simplecity solve` against boards whose answers are known: one JSON object a line.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const cases = readFileSync(process.argv[2], "utf8").trim().split("\n");
let wrong = 0;
for (const { board, best, solutions } of cases.map((line) => JSON.parse(line))) {
  const input = JSON.stringify(board);
  const found = JSON.parse(
    execFileSync(process.execPath, ["apps/tui/dist/simplecity.mjs", "solve", "-"], { input }),
  );
  if (found.best === best && found.solutions === solutions) continue;
  wrong++;
  console.log(`${input}: expected ${best} in ${solutions} ways, got ${found.best} in ${found.solutions}`);
}
console.log(`${cases.length - wrong} of ${cases.length} puzzles solved rightly`);
process.exitCode = wrong > 0 ? 1 : 0;
