// Plays recorded games of Charter through `simplecity --plain`, and checks each island, offer and score. One JSON object a line.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const games = readFileSync(process.argv[2], "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const commandsOf = ({ seed, rounds }) => [
  `new ${seed}`,
  ...rounds.flatMap(({ charter, pack, places }) => [
    ...(charter ? [`charter ${charter}`] : []),
    `pack ${pack}`,
    ...places.map((place) => `place ${place.join(" ")}`),
    "build",
  ]),
];

const expectedOf = ({ rows, rounds }) => [
  ...rows,
  ...rounds.flatMap(({ charters, packs, score }, i) => [
    ...(charters ? [`charters: ${charters.join(" ")}`] : []),
    `packs: ${packs.join(" ")}`,
    `round ${i + 1} score ${score}`,
  ]),
];

/** The map's rows without their numbers and spaces, and then the offers, the scores and any refusal. */
const factsIn = (text) =>
  text.split("\n").flatMap((line) => {
    if (/^\d /.test(line)) return line.slice(1).replaceAll(" ", "");
    return /^(?:charters|packs|no): .*|^round \d+ score \d+/.exec(line) ?? [];
  });

const output = execFileSync(
  process.execPath,
  ["apps/tui/dist/simplecity.mjs", "--plain", "--game", "charter"],
  {
    input: `${games.flatMap(commandsOf).join("\n")}\n`,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  },
);
const printed = output.split(/^new game.*$/m).slice(1);
let wrong = 0;
for (const [i, game] of games.entries()) {
  const expected = expectedOf(game);
  const found = factsIn(printed[i] ?? "");
  const at = expected.findIndex((fact, j) => fact !== found[j]);
  if (at < 0) continue;
  wrong++;
  console.log(`seed ${game.seed}: expected "${expected[at]}", got "${found[at]}"`);
}
console.log(`${games.length - wrong} of ${games.length} games of Charter played rightly`);
process.exitCode = wrong > 0 ? 1 : 0;
