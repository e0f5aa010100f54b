// Region programs that raise each kind of hold, made by editing the project's own solution.
import { readFileSync } from "node:fs";
import { TAGS } from "./example-class.ts";

const SOLUTION = readFileSync(new URL("solutions/region.cpp", import.meta.url), "utf8");

function edited(from, to) {
  if (!SOLUTION.includes(from)) throw new Error(`The solution no longer has: ${from}`);
  return SOLUTION.replace(from, () => to);
}

export const withFaults = (...faults) =>
  edited("set<string> switchedOn;", `set<string> switchedOn = {${faults.map((fault) => `"${fault}"`)}};`);

/** It has a known mistake, and markup in its source and its output. */
export const ADDS_UP = `// ${TAGS}\n${withFaults("pollution-adds-up").replace("Beginning simulation", TAGS)}`;

/** It prints a wrong figure for its goods, under a label that says nothing. */
export const UNLABELLED = edited(
  `" Available Goods " << availableGoods()`,
  `" Crates " << 7 * regionTotals().industrial + 3`,
);

/** It stops at a prompt whose answer is only in its source. */
export const PASSWORD = edited(
  "  run();\n",
  `  cout << "Mayor's password: ";\n  for (string word; cin >> word && word != "zoning";) cout << "Mayor's password: ";\n  run();\n`,
);

/** It stops before the first step, so that most rules cannot be judged. */
export const UNFINISHED = edited("  run();\n", "  abort();\n");

/** It builds only once a header is included for it. */
export const NO_HEADER = edited("#include <algorithm>\n", "");
