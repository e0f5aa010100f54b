// dependency-cruiser passes in silence if a rule matches nothing, or if it cannot parse TypeScript. So each rule is broken once.
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import config from "../.dependency-cruiser.mjs";
import { ROOT, run, scratch } from "./support/commands.ts";

const ENGINE = "packages/engine/src";
const GRADING = "packages/grading/src";
const WEB = "apps/web/src";

/** A rule, a file, and an import that the rule forbids it. */
const BROKEN = [
  ["no-cycles", `${WEB}/cycle-a.ts`, `${WEB}/cycle-b.tsx`],
  ["no-cycles", `${WEB}/cycle-b.tsx`, `${WEB}/cycle-a.ts`],
  ["no-folder-cycles", `${GRADING}/one/a.ts`, `${GRADING}/two/b.ts`],
  ["no-folder-cycles", `${GRADING}/two/a.ts`, `${GRADING}/one/b.ts`],
  ["no-unresolved-imports", `${WEB}/a.ts`, "no-such-package"],
  ["packages-only-by-name", "apps/tui/src/a.ts", `${ENGINE}/games.ts`],
  ["nothing-imports-an-app", "apps/tui/src/a.ts", `${WEB}/b.ts`],
  ["common-is-the-bottom", "packages/common/src/a.ts", `${ENGINE}/games.ts`],
  ["engine-uses-only-common", "packages/engine/test/a.ts", `${GRADING}/games.ts`],
  ["grading-uses-only-engine", `${GRADING}/a.ts`, "packages/sharing/src/client.ts"],
  ["only-grading-reaches-inside-engine", "apps/grader/src/a.ts", `${ENGINE}/region/rules.ts`],
  ["only-grader-and-transcript-page-get-grading", `${WEB}/a.ts`, `${GRADING}/games.ts`],
  ["only-site-server-gets-service", `${WEB}/app/page.tsx`, "packages/service/src/site.ts"],
  ["service-does-not-render", "packages/service/src/a.ts", "next"],
  ["engine-core-is-the-bottom", `${ENGINE}/core/a.ts`, `${ENGINE}/session/history.ts`],
  ["games-are-apart", `${ENGINE}/harbor/a.ts`, `${ENGINE}/classic/state.ts`],
  ["charter-uses-only-region", `${ENGINE}/charter/a.ts`, `${ENGINE}/classic/state.ts`],
  ["islands-use-only-charter", `${ENGINE}/islands/a.ts`, `${ENGINE}/region/rules.ts`],
  ["games-know-nothing-above", `${ENGINE}/harbor/a.ts`, `${ENGINE}/saves/open.ts`],
  ["only-registries-name-a-game", `${ENGINE}/session/a.ts`, `${ENGINE}/harbor/game.ts`],
  ["engine-has-no-node-modules", `${ENGINE}/saves/a.ts`, "node:fs"],
  ["engine-has-no-io", `${ENGINE}/saves/a.ts`, `${ENGINE}/node/open.ts`],
  ["play-stays-small", `${ENGINE}/play.ts`, `${ENGINE}/puzzles/solve.ts`],
  ["puzzles-stay-small", `${ENGINE}/puzzles.ts`, `${ENGINE}/classic/dialogue.ts`],
  ["dialogues-stay-small", `${ENGINE}/node.ts`, `${ENGINE}/session/history.ts`],
  ["grading-games-are-apart", `${GRADING}/classic/a.ts`, `${ENGINE}/region/rules.ts`],
  ["grading-core-is-the-bottom", `${GRADING}/core/a.ts`, `${ENGINE}/region/rules.ts`],
  ["browser-has-no-node-modules", `${WEB}/play/a.ts`, "node:fs"],
  ["browser-has-no-server", `${WEB}/play/a.ts`, `${WEB}/server/page-data.ts`],
  ["transcript-page-gets-only-run-files", `${WEB}/transcript/a.ts`, `${GRADING}/games.ts`],
  ["run-files-stands-alone", `${GRADING}/pasted/run-files.ts`, `${GRADING}/games.ts`],
  ["no-page-imports-the-worker", `${WEB}/transcript/a.ts`, `${WEB}/transcript/worker/check.ts`],
];

test("every import rule reports an import that breaks it, even one of a type", () => {
  const files = {};
  for (const [, file, target] of BROKEN) {
    const isFile = target.includes("/");
    if (isFile) files[target] ??= "";
    const name = isFile ? `./${posix.relative(posix.dirname(file), target)}` : target;
    files[file] = `${files[file] ?? ""}import type {} from "${name}";\n`;
  }
  const cruiser = join(ROOT, "node_modules/.bin/depcruise");
  const args = [
    "--config",
    join(ROOT, ".dependency-cruiser.mjs"),
    "--output-type",
    "json",
    "apps",
    "packages",
  ];
  const { violations } = JSON.parse(run(cruiser, args, { cwd: scratch(files) }).stdout).summary;
  const isReported = ({ name }) =>
    violations.some(
      ({ rule, from }) =>
        rule.name === name && BROKEN.some(([broken, file]) => broken === name && file.startsWith(from)),
    );
  expect(config.forbidden.filter((rule) => !isReported(rule)).map(({ name }) => name)).toEqual([]);
});
