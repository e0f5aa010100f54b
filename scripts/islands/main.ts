// Adds islands that the bot wins to those that ship. It never changes one that is there, so it can be stopped and run again.
import { appendFileSync, writeFileSync } from "node:fs";
import { type ShippedIsland, shippedIslands } from "../../packages/engine/src/charter/daily.ts";
import { STANDARD_CHARTER } from "../../packages/engine/src/charter/settings.ts";
import { type CharterState, outcomeOf } from "../../packages/engine/src/charter/state.ts";
import { playIsland } from "./planner.ts";

const SHIPPED = "packages/engine/src/charter/shipped.ts";
/** The bot's moves, from which the tests prove every par. */
const WINS = "packages/engine/test/charter/bot-wins.txt";
/** The days' seeds are above any that "a new island" is given by chance. */
const FIRST_SEEDS = { daily: 100_001, spare: 1 };
const ENTRIES_A_LINE = 7;

function listText(islands: readonly ShippedIsland[]): string {
  const entries = islands.map(
    ({ seed, deck, par }, i) => `${i % ENTRIES_A_LINE ? " " : "\n"}${seed}:${deck}:${par}`,
  );
  return `\`${entries.join("")}\n\``;
}

/** The seed, and then each round as its charter and its pieces, such as `docks,R27R17I46C47`. */
function winLine({ island, built }: CharterState): string {
  const rounds = built.map(
    ({ charter, pieces }) =>
      `${charter ? `${charter},` : ""}${pieces.map(({ zone, x, y }) => `${zone}${x}${y}`).join("")}`,
  );
  return `${island.seed} ${rounds.join(" ")}\n`;
}

const counts = process.argv.slice(2);
if (!/^\d+ \d+$/.test(counts.join(" "))) {
  console.error(
    "npm run -s islands -- DAYS SPARES    makes the lists of daily and spare islands up to these lengths",
  );
  process.exit(2);
}

const lists = { daily: [...shippedIslands().daily], spare: [...shippedIslands().spare] };
const deck = Object.keys(STANDARD_CHARTER.charters).length;
for (const [kind, count] of [
  ["spare", Number(counts[1])],
  ["daily", Number(counts[0])],
] as const) {
  const list = lists[kind];
  for (let seed = (list.at(-1)?.seed ?? FIRST_SEEDS[kind] - 1) + 1; list.length < count; seed++) {
    const state = playIsland(seed, deck);
    const outcome = outcomeOf(state);
    console.log(`${seed}: ${outcome?.isWon ? "won" : "lost"} with ${outcome?.score}`);
    if (!outcome?.isWon) continue;
    list.push({ seed, deck, par: outcome.score });
    appendFileSync(WINS, winLine(state));
    writeFileSync(
      SHIPPED,
      `// Written by \`npm run islands\`. Each entry is SEED:DECK:PAR, and each line of the dailies is a week.
export const DAILY_ISLANDS = ${listText(lists.daily)};

export const SPARE_ISLANDS = ${listText(lists.spare)};
`,
    );
  }
}
