import { decodeText } from "@simplecity/common/encoding";
import { classic, region, variantFrom } from "@simplecity/engine";
import { dialogueFor } from "@simplecity/engine/dialogues";
import { dialogueProgram } from "@simplecity/grading/core/program";
import { findGradable } from "@simplecity/grading/games";
import { gameHandoutOf, makeHandout } from "@simplecity/grading/make-handout";
import { prepareRubric } from "@simplecity/grading/rubric-file";
import { describe, expect, test } from "vitest";
import { handoutPage } from "../src/handout/page.ts";
import { textOf } from "./html.ts";

function written(variant, choices = {}) {
  const { game, settings } = variantFrom(variant).value;
  const rubric = prepareRubric(game.id, settings, choices).value;
  const handout = makeHandout(gameHandoutOf(game.id).value, rubric, { seconds: 5, memoryMb: 512 });
  const html = handoutPage(handout).split("<body>")[1];
  return { ...handout, rubric, settings, html, words: textOf(html) };
}

/** The rows of the table that has this heading. */
function rowsUnder(html, heading) {
  const table = html.split("<table").find((each) => each.includes(`<th>${heading}</th>`));
  const rows = table.split("</table>")[0].split("<tr>").slice(2);
  return rows.map((row) => [...row.matchAll(/<td>(.*?)<\/td>/g)].map(([, cell]) => textOf(cell)));
}

/** The settings as a student would take them from the page. */
const READ_BACK = {
  region({ html, words }) {
    const [homes, industry, shops] = rowsUnder(html, "Name to print").map(([letter, , name], i) => ({
      name,
      letter,
      needs: rowsUnder(html, "Full at")[i]?.slice(1, -1).filter(Boolean).map(Number),
    }));
    const takes = (row, what) =>
      Number(rowsUnder(html, "And brings")[row][1].match(`(\\d+) ${what}`)?.[1] ?? 0);
    const industrial = { ...industry, workers: takes(1, "worker") };
    const commercial = { ...shops, workers: takes(2, "worker"), goods: takes(2, "good") };
    expect(words).toContain(
      `residential - ${industrial.workers} * industrial - ${commercial.workers} * commercial`,
    );
    expect(words).toContain(`= industrial - ${commercial.goods} * commercial`);
    expect(rowsUnder(html, "Full at").map((row) => Number(row.at(-1)))).toEqual(
      [homes, industry, shops].map(({ needs }) => needs.length),
    );
    return { zones: { residential: homes, industrial, commercial } };
  },
  classic({ html, words }) {
    const number = (pattern) => Number(words.match(pattern)[1]);
    const bases = { "health building": "growth", mine: "multiplier", home: "capacity" };
    const buildings = rowsUnder(html, "Base").map(([code, name, letter, kind, cost, base]) => [
      Object.keys(classic.standard.buildings)[code - 1],
      { name, letter, cost: Number(cost), [bases[kind]]: Number(base) },
    ]);
    return {
      startingBudget: number(/has a budget of \$(\d+)/),
      smallestSize: number(/even number from (\d+)/),
      largestSize: number(/even number from \d+ to (\d+)/),
      growthDivisor: number(/\(growth rate \* appeal\) \/ (\d+)/),
      goal: number(/reach a population of (\d+)/),
      buildings: Object.fromEntries(buildings),
    };
  },
};

/** Each setting's path, with a part of a variant that changes only it. */
function changesOf(settings, change) {
  return Object.entries(settings).flatMap(([key, value]) =>
    typeof value === "object" && !Array.isArray(value)
      ? changesOf(value, change).map(([path, part]) => [`${key}.${path}`, { [key]: part }])
      : change(key, value).map((changed) => [key, { [key]: changed }]),
  );
}

function otherValues(key, value) {
  if (key === "name") return ["Quay Side"];
  if (key === "letter") return ["q"];
  if (key === "needs") return [[0], [8, 7, 6, 5, 4, 3, 2, 1, 3]];
  return /workers|goods|cost|Budget|multiplier|^growth$/.test(key) ? [value + 2, 0] : [value + 2];
}

describe.each([region, classic])("the handout of $id", ({ id: game, standard }) => {
  test.each(changesOf(standard, otherValues))("gives a changed %s", (_, part) => {
    const handout = written({ game, ...part });
    expect(READ_BACK[game](handout)).toEqual(handout.settings);
    expect(handout.markdown).not.toMatch(/undefined|NaN|Infinity/);
  });

  test.each([
    "<script>alert(1)</script>",
    "a | b \\| *c* _d_ ~~e~~",
    "``` `x`",
    "![a](b) [c](d) &amp;",
    "1. # two  spaces",
    "- <http://a.example>\\",
  ])("keeps the name %s as text", (name) => {
    const [key, kinds] = Object.entries(standard).at(-1);
    const renamed = Object.fromEntries(Object.keys(kinds).map((kind) => [kind, { name }]));
    const handout = written({ game, [key]: renamed });
    expect(READ_BACK[game](handout)).toEqual(handout.settings);
    expect(handout.html.match(/<[^>]*>/g)).toEqual(written({ game }).html.match(/<[^>]*>/g));
  });

  test("has samples that were played under the variant", async () => {
    const part = game === "region" ? { zones: { industrial: { name: "Quay" } } } : { startingBudget: 4321 };
    const { samples } = written({ game, ...part });
    const first = (file) => decodeText([...samples].find(([name]) => name.endsWith(file))[1]);
    expect(first("/expected-output.txt")).toContain(game === "region" ? "\nQuay: " : "$4321\n");
    expect(first("/as-typed.txt")).toContain(game === "region" ? "file:config.txt\n" : "> 1\n");
  });
});

/** The runs that marking makes of a right program. They are not judged. */
async function runsUnder({ game, settings, seed }) {
  const program = dialogueProgram(() => dialogueFor(game, settings));
  const session = await findGradable(game).rubric.converse(program, { settings, sanitize: false });
  return [...session.firstRuns, ...(await session.probe(seed, false)).map(({ run }) => run)];
}

test("classic's handout has every line that a right program prints when it is marked, and no old name", async () => {
  const kinds = Object.entries(classic.standard.buildings);
  const buildings = Object.fromEntries(kinds.map(([kind]) => [kind, { name: kind.toUpperCase() }]));
  const { rubric, markdown } = written({ game: "classic", buildings });
  const runs = await runsUnder(rubric);
  const masked = (text) => text.replace(/-?\d+/g, "N");
  const texts = masked(markdown)
    .match(/"[^"\n]+"/g)
    .map((literal) => JSON.parse(literal))
    .sort((a, b) => b.length - a.length);
  const lines = new Set(runs.flatMap(({ output }) => masked(output).split(/(?<=\n)/)));
  const unexplained = [...lines]
    // The map is described in words.
    .filter((line) => !/^>? *(N\|.*\||\+-+\+|N?)\n$/.test(line))
    .map((line) => texts.reduce((rest, text) => rest.replaceAll(text, ""), line));
  expect(lines.size).toBeGreaterThan(50);
  expect(unexplained.filter(Boolean)).toEqual([]);
  for (const [, { name }] of kinds) expect(markdown).not.toContain(name);
});

describe("what the handout calls not marked never comes up", () => {
  async function runsOf(game, seed) {
    const runs = await runsUnder(written({ game }, { seed }).rubric);
    expect(runs.length).toBeGreaterThan(10);
    return runs;
  }

  test.each([1, 2])("in classic, with seed %i", async (seed) => {
    for (const { stdin } of await runsOf("classic", seed)) {
      const lines = stdin.split("\n");
      expect(lines.splice(-2)).toEqual(["9", ""]);
      expect(lines.filter((line) => !/^(-?\d+( -?\d+)?|\S+\.txt)$/.test(line))).toEqual([]);
    }
  });

  test.each([1, 2])("in region, with seed %i", async (seed) => {
    const runs = await runsOf("region", seed);
    const areas = runs.map(({ stdin }) => stdin.split("\n").slice(1, -1)).filter(({ length }) => length > 0);
    expect(areas.length).toBeGreaterThan(5);
    for (const corners of areas) {
      expect(corners.join(" ")).toMatch(/^-?\d+( -?\d+)+$/);
      const [x1, y1, x2, y2] = corners.slice(-4).map(Number);
      expect([x1 <= x2, y1 <= y2]).toEqual([true, true]);
    }
    for (const { files } of runs) expect(Object.values(files).join()).not.toMatch(/\r|Time Limit:0/);
  });
});

test("region's worked step says what each waiting business lacks", () => {
  // The step starts with 3 workers and no goods. A shop takes 2 of each, and the first factory all 3 workers.
  const { html, words } = written({
    game: "region",
    zones: {
      residential: { needs: [1, 2, 3, 5] },
      industrial: { needs: [1, 3, 4, 5], workers: 3 },
      commercial: { needs: [1, 2, 4], workers: 2, goods: 2 },
    },
  });
  expect(words).toContain("It starts with 3 workers and 0 goods");
  expect(
    rowsUnder(html, "Result")
      .slice(-5)
      .map((row) => `${row[1]} ${row.at(-1)}`),
  ).toEqual([
    "C waits: too few goods are left",
    "C waits: too few goods are left",
    "I grows to 1",
    "I waits: too few workers are left",
    "I stays",
  ]);
});

test("the points are the rubric's, and a milestone says what is enough", () => {
  const { html, words } = written(
    { game: "region" },
    { only: ["milestone"], outOf: 24, weights: { input: 16 } },
  );
  expect(rowsUnder(html, "Points").map(([rule, , points]) => `${rule} ${points}`)).toEqual([
    "Reading 24",
    "input 16",
    "initial-map 5",
    "any-rectangle 3",
  ]);
  expect(words).toContain("marked only on input, initial-map and any-rectangle");
  expect(words).toContain("may end once it has printed the first map");
  expect(written({ game: "region" }).words).not.toContain("covers part of the program");
});

test("region's structure is asked for, with its points if it has any", () => {
  expect(written({ game: "region" }).words).toMatch(
    /Handing in.*They earn no points.*own-main: .*readme: .*at least 50% of your code/,
  );
  const { html, words } = written({ game: "region" }, { weights: { headers: 25 }, credit: { headers: 0.5 } });
  expect(rowsUnder(html, "Points").at(-2)).toEqual(["Structure", "", "20"]);
  expect(words).toMatch(/If headers is wrong, it keeps 50%.*own-main \(no points\): .*headers: /);
  expect(written({ game: "classic" }).words).not.toContain("own-main");
});
