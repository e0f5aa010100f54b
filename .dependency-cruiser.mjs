// The direction of imports, types included. docs/architecture.md draws it, and `npm run imports` checks it.
import { existsSync, readdirSync } from "node:fs";

const ENGINE = "^packages/engine/src";
const GRADING = "^packages/grading/src";
const TRANSCRIPT = "^apps/web/src/transcript";
const OURS = "^(apps|packages)/";
const SOURCE = `${OURS}[^/]+/src/`;
const NODE_ONLY = "^packages/(engine|common)/src/node[/.]";

const engineFolder = new URL("packages/engine/src/", import.meta.url);
/** A game is a folder of the engine that has a state.ts. */
const games = readdirSync(engineFolder).filter((name) =>
  existsSync(new URL(`${name}/state.ts`, engineFolder)),
);
const GAME = `${ENGINE}/(${games.join("|")})/`;
const GRADED_GAME = `^packages/(?:engine|grading)/src/(?:${games.join("|")})/`;
const BROWSER = {
  path: ["^packages/(sharing|grading)/src/", "^apps/web/src/[^/]+/"],
  pathNot: "^apps/web/src/(app|server)/",
};
const ENGINE_WITHOUT_IO = { path: ENGINE, pathNot: NODE_ONLY };

/** Each rule's name, the files that it covers, and what they must not import. */
const RULES = [
  ["no-cycles", { path: SOURCE }, { circular: true }],
  ["no-unresolved-imports", { path: SOURCE }, { couldNotResolve: true, pathNot: "\\?page$" }],
  ["packages-only-by-name", { path: "^(\\w+/\\w+)/src/" }, { dependencyTypes: ["local"], pathNot: "^$1/" }],
  ["nothing-imports-an-app", { path: "^(\\w+/\\w+)/src/" }, { path: "^apps/", pathNot: "^$1/" }],

  ["common-is-the-bottom", { path: "^packages/common/" }, { path: OURS, pathNot: "^packages/common/" }],
  [
    "engine-uses-only-common",
    { path: "^packages/engine/" },
    { path: OURS, pathNot: "^packages/(engine|common)/" },
  ],
  [
    "grading-uses-only-engine",
    { path: GRADING },
    { path: OURS, pathNot: "^packages/(grading|engine|common)/" },
  ],
  [
    "only-grading-reaches-inside-engine",
    { path: SOURCE, pathNot: [ENGINE, GRADING] },
    { path: [`${ENGINE}/core/`, GAME] },
  ],
  [
    "only-grader-and-transcript-page-get-grading",
    { path: SOURCE, pathNot: ["^apps/grader/", GRADING, TRANSCRIPT] },
    { path: GRADING },
  ],
  [
    "only-site-server-gets-service",
    { path: SOURCE, pathNot: ["^apps/web/src/server/", "^packages/service/"] },
    { path: "^packages/service/" },
  ],
  [
    "service-does-not-render",
    { path: "^packages/service/src/" },
    { path: "(^|node_modules/)(next|react|@napi-rs/canvas)(/|$)" },
  ],

  ["engine-core-is-the-bottom", { path: `${ENGINE}/core/` }, { path: ENGINE, pathNot: `${ENGINE}/core/` }],
  [
    "games-are-apart",
    { path: GAME, pathNot: `${ENGINE}/charter/` },
    { path: GAME, pathNot: `${ENGINE}/$1/` },
  ],
  // Charter grows its zones with region's code.
  [
    "charter-uses-only-region",
    { path: `${ENGINE}/charter/` },
    { path: GAME, pathNot: `${ENGINE}/(charter|region)/` },
  ],
  ["islands-use-only-charter", { path: `${ENGINE}/islands/` }, { path: GAME, pathNot: `${ENGINE}/charter/` }],
  ["games-know-nothing-above", { path: GAME }, { path: `${ENGINE}/(session/|saves/|games\\.ts)` }],
  [
    "only-registries-name-a-game",
    { path: `${ENGINE}/[^/]+/`, pathNot: [GAME, `${ENGINE}/islands/`, "/registry\\.ts$"] },
    { path: GAME },
  ],
  ["engine-has-no-node-modules", ENGINE_WITHOUT_IO, { dependencyTypes: ["core"] }],
  ["engine-has-no-io", ENGINE_WITHOUT_IO, { path: NODE_ONLY }],

  // What each entry point must not bring in, however indirectly.
  [
    "play-stays-small",
    { path: `${ENGINE}/play\\.ts` },
    { path: `${ENGINE}/.*(dialogue|puzzle)`, reachable: true },
  ],
  [
    "puzzles-stay-small",
    { path: `${ENGINE}/puzzles\\.ts` },
    { path: `${ENGINE}/.*dialogue`, reachable: true },
  ],
  [
    "dialogues-stay-small",
    { path: `${ENGINE}/(dialogues|node)\\.ts` },
    { path: `${ENGINE}/session/`, reachable: true },
  ],

  [
    "grading-games-are-apart",
    { path: `${GRADING}/(${games.join("|")})/` },
    { path: GRADED_GAME, pathNot: "/src/$1/" },
  ],
  [
    "grading-core-is-the-bottom",
    { path: `${GRADING}/core/` },
    { path: [GRADING, GAME], pathNot: `${GRADING}/core/` },
  ],

  ["browser-has-no-node-modules", BROWSER, { dependencyTypes: ["core"] }],
  ["browser-has-no-server", BROWSER, { path: [NODE_ONLY, "^apps/web/src/server/"] }],
  // The transcript page loads the grading in its worker. The page itself needs only run-files.ts, to tell its files apart.
  [
    "transcript-page-gets-only-run-files",
    { path: TRANSCRIPT, pathNot: `${TRANSCRIPT}/worker/` },
    { path: GRADING, pathNot: "/pasted/run-files\\.ts$" },
  ],
  ["run-files-stands-alone", { path: `${GRADING}/pasted/run-files\\.ts` }, { path: GRADING }],
  [
    "no-page-imports-the-worker",
    { path: SOURCE, pathNot: `${TRANSCRIPT}/worker/` },
    { path: `${TRANSCRIPT}/worker/` },
  ],
];

export default {
  forbidden: [
    ...RULES.map(([name, from, to]) => ({ name, severity: "error", from, to })),
    {
      name: "no-folder-cycles",
      severity: "error",
      scope: "folder",
      from: { path: "^packages/(grading|service)/src/" },
      to: { circular: true },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
