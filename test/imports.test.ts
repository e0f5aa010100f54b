// The direction of imports, types included. docs/architecture.md draws it.
import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../packages/engine/src/play.ts";
import { ROOT, read } from "./support/commands.ts";

const ENGINE = "packages/engine/src";
const GRADING = "packages/grading/src";
const GAME = `${ENGINE}/(${GAMES.map(({ id }) => id).join("|")})/`;
const UNITS = ["packages", "apps"].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`),
);

/** Each source file's imports: a path from the root if it is relative, and otherwise as written. */
function readImports() {
  const files = UNITS.flatMap((unit) =>
    readdirSync(join(ROOT, unit, "src"), { recursive: true }).map((path) => `${unit}/src/${path}`),
  );
  const importsOf = (file) =>
    [
      ...read(ROOT, file).matchAll(
        /^(?:import|export|\})[^"\n(=]* from "(.+)";$|^import "(.+)";$|\bimport\("(.+?)"\)/gm,
      ),
    ]
      .map((match) => match[1] ?? match[2] ?? match[3])
      .map((name) => (name.startsWith(".") ? posix.join(posix.dirname(file), name) : name));
  return new Map(files.filter((file) => /\.tsx?$/.test(file)).map((file) => [file, importsOf(file)]));
}

/** What a file that matches `from` must not import, with an import that breaks each rule. */
const RULES = [
  [
    "a package is reached only by its entry points",
    /^(\w+\/\w+)\/.* (?!\1\/)(apps|packages|test|bench|fuzz|scripts)\//,
    "apps/tui/src/a.ts packages/engine/src/games.ts",
  ],
  [
    "nothing imports an app",
    / @simplecity\/(?!common|engine|sharing|grading|service)/,
    "apps/tui/src/a.ts @simplecity/web",
  ],
  [
    "the common helpers import no package of ours",
    /^packages\/common\/.* @simplecity\//,
    "packages/common/src/a.ts @simplecity/engine",
  ],
  [
    "the engine imports only the common helpers",
    /^packages\/engine\/.* @simplecity\/(?!common)/,
    `${ENGINE}/a.ts @simplecity/sharing/client`,
  ],
  [
    "only the grader and the students' page get the grading",
    /^(?!apps\/grader|packages\/grading|apps\/web\/src\/transcript\/).* @simplecity\/grading/,
    "apps/web/src/a.ts @simplecity/grading",
  ],
  [
    "outside its worker, that page gets only what tells its files apart",
    /^apps\/web\/src\/transcript\/(?!worker\/).* @simplecity\/grading(?!\/pasted\/run-files$)/,
    "apps/web/src/transcript/a.ts @simplecity/grading/mark",
  ],
  [
    "what tells those files apart brings in no more of the grading",
    new RegExp(`^${GRADING}/pasted/run-files.ts ${GRADING}/`),
    `${GRADING}/pasted/run-files.ts ${GRADING}/games.ts`,
  ],
  [
    "only the grading reaches inside the engine",
    /^(?!packages\/grading\/).* @simplecity\/engine\/(core|classic|region)\//,
    "apps/grader/src/a.ts @simplecity/engine/region/rules",
  ],
  [
    "the grading imports only the engine and the common helpers",
    /^packages\/grading\/.* @simplecity\/(?!common|engine)/,
    `${GRADING}/a.ts @simplecity/sharing/client`,
  ],
  [
    "one game's grading knows no other's",
    new RegExp(`^${GRADING}/(classic|region)/.* (${GRADING}|@simplecity/engine)/(?!\\1/)(classic|region)/`),
    `${GRADING}/classic/a.ts ${GRADING}/region/plan.ts`,
  ],
  [
    "the grading's core/ knows no game and nothing above it",
    new RegExp(`^${GRADING}/core/.* (${GRADING}/(?!core/)|@simplecity/engine/(classic|region)/)`),
    `${GRADING}/core/a.ts @simplecity/engine/region/rules`,
  ],
  [
    "no page imports that worker's code",
    /^(?!apps\/web\/src\/transcript\/worker\/).* apps\/web\/src\/transcript\/worker\//,
    "apps/web/src/transcript/a.ts apps/web/src/transcript/worker/check.ts",
  ],
  [
    "the engine's only I/O is in node/",
    new RegExp(`^${ENGINE}/(?!node[/.]).* (node:|@simplecity/common/node|${ENGINE}/node[/.])`),
    `${ENGINE}/saves/a.ts node:fs`,
  ],
  [
    "core/ is the bottom",
    new RegExp(`^${ENGINE}/core/.* ${ENGINE}/(?!core/)`),
    `${ENGINE}/core/a.ts ${ENGINE}/session/history.ts`,
  ],
  [
    "a game knows no other game, though Charter grows its zones with region's code",
    new RegExp(`^(?!${ENGINE}/charter/.* ${ENGINE}/region/)${GAME}.* (?!${ENGINE}/\\1/)${GAME}`),
    `${ENGINE}/harbor/a.ts ${ENGINE}/classic/state.ts`,
  ],
  [
    "a game knows nothing of what is above it",
    new RegExp(`^${GAME}.* ${ENGINE}/(session/|saves/|games.ts)`),
    `${ENGINE}/harbor/a.ts ${ENGINE}/saves/open.ts`,
  ],
  [
    "only registries and entry points name a game",
    new RegExp(
      `^(?!${GAME}|${ENGINE}/(\\w+|\\w+/registry)\\.ts |${ENGINE}/islands/.* ${ENGINE}/charter/).* ${GAME}`,
    ),
    `${ENGINE}/session/a.ts ${ENGINE}/harbor/game.ts`,
  ],
  [
    "what runs in a browser has no server in it",
    /^(packages\/(sharing|grading)|apps\/web\/src\/(?!app\/|server\/)\w+)\/.* (node:|@simplecity\/(engine|common)\/node|apps\/web\/src\/server\/)/,
    "apps/web/src/play/a.ts apps/web/src/server/page-data.ts",
  ],
  [
    "only the site's server gets the service",
    /^(?!apps\/web\/src\/server\/).* @simplecity\/service/,
    "apps/web/src/app/page.tsx @simplecity/service/site",
  ],
  [
    "the service is handed the site, and imports nothing that renders or draws",
    /^packages\/service\/.* (next|react|@napi-rs\/canvas)\b/,
    "packages/service/src/a.ts next",
  ],
];

/** What an entry point must not bring in, however indirectly. */
const ENTRY_POINTS = [
  ["play.ts", /dialogue|puzzle|\/node[/.]/],
  ["dialogues.ts", /\/node[/.]|\/session\//],
  ["puzzles.ts", /dialogue|\/node[/.]/],
  ["node.ts", /\/session\//],
];

const imports = readImports();
const edges = [...imports].flatMap(([file, names]) => names.map((name) => `${file} ${name}`));

test.each(RULES)("%s", (_, forbidden, example) => {
  expect(example).toMatch(forbidden);
  expect(edges.filter((edge) => forbidden.test(edge))).toEqual([]);
});

test.each(ENTRY_POINTS)("%s stays apart", (entry, forbidden) => {
  const reached = new Set([`${ENGINE}/${entry}`]);
  for (const file of reached) for (const name of imports.get(file) ?? []) reached.add(name);
  expect(reached.size).toBeGreaterThan(10);
  expect([...reached].filter((file) => forbidden.test(file))).toEqual([]);
});

/** The first circle of imports that is found, as the files on it. */
function circleIn(graph) {
  const cleared = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return path.slice(path.indexOf(file));
    if (cleared.has(file)) return undefined;
    cleared.add(file);
    for (const next of graph.get(file) ?? []) {
      const circle = visit(next, [...path, file]);
      if (circle) return circle;
    }
    return undefined;
  };
  return [...graph.keys()].map((file) => visit(file, [])).find(Boolean);
}

test("no imports go round in a circle", () => {
  expect(circleIn(new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] })))).toEqual(["b", "c"]);
  expect(circleIn(imports)).toBeUndefined();
});

test("the engine's tests and examples do not import the grading", () => {
  const files = ["test", "examples"]
    .map((name) => `packages/engine/${name}`)
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((path) => `${folder}/${path}`),
    )
    .filter((file) => file.endsWith(".ts"));
  expect(files.length).toBeGreaterThan(10);
  expect(files.filter((file) => /from ".*grading/.test(read(ROOT, file)))).toEqual([]);
});

/** For an import between two folders, neither inside the other: the two that lie side by side. */
function foldersOf(file, name) {
  const [from, to] = [file, name].map((path) => posix.dirname(path).split("/"));
  const depth = from.findIndex((part, i) => part !== to[i]) + 1;
  return depth > 0 && depth <= to.length ? [from, to].map((parts) => parts.slice(0, depth).join("/")) : [];
}

test.each([GRADING, "packages/service/src"])("no folders of %s import each other", (source) => {
  expect(foldersOf("a/b/c/x.ts", "a/d/y.ts")).toEqual(["a/b", "a/d"]);
  const graph = new Map();
  for (const edge of edges.filter((each) => each.split(" ").every((path) => path.startsWith(source)))) {
    const [from, to] = foldersOf(...edge.split(" "));
    if (from) graph.set(from, [...(graph.get(from) ?? []), to]);
  }
  expect(graph.size).toBeGreaterThan(1);
  expect(circleIn(graph)).toBeUndefined();
});
