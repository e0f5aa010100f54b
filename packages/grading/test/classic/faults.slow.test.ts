// Whole markings of faulty classic programs: which rule is blamed, and what is called missing.
import { STANDARD_CLASSIC } from "@simplecity/engine/classic/settings";
import { EDGES } from "@simplecity/engine/core/grid";
import { expect, test } from "vitest";
import { idsWith, marked, markedFaulty, programWith, rubricFor } from "./programs.ts";

test("mistakes that spoil each other's figures are all named", async () => {
  const planted = [
    "rows-first-save",
    "diagonal-neighbors",
    "capacity-ignores-neighbors",
    "gold-mines-attract",
    "growth-before-revenue",
    "growth-not-batched",
  ];
  const { mistakes, faults } = await markedFaulty(programWith({ mistakes: planted }));
  expect(mistakes).toEqual(planted);
  expect(Object.keys(faults)).toEqual([
    "load",
    "save",
    "neighbors",
    "capacity",
    "growth",
    "turn-revenue",
    "turn-growth",
  ]);
});

test("a neighborhood that no known mistake gives is charged once, with no cause", async () => {
  const { faults, mistakes } = await markedFaulty(programWith({ change: { directions: EDGES.slice(1) } }));
  expect(Object.keys(faults).filter((id) => faults[id] === "wrong")).toEqual(["neighbors"]);
  expect(mistakes).toEqual([]);
});

test("growth that is not batched is found though the growth itself is wrong", async () => {
  const change = { withinQuota: (pressure) => Math.min(pressure, 0) };
  const reword = (text) =>
    text.startsWith("Apartment") ? text.replace(/(?<=Population Growth: )-?\d+/, "0") : text;
  const { faults } = await markedFaulty(programWith({ mistakes: ["growth-not-batched"], change, reword }));
  expect(faults).toEqual({ growth: "wrong", "turn-growth": "wrong" });
});

test("panels that print 0 for some homes are not taken for homes that never shrink", async () => {
  const isBlanked = (text) => text.startsWith("Apartment") || !text.includes("*");
  const reword = (text) => (isBlanked(text) ? text.replace(/(?<=Population Growth: )-?\d+/, "0") : text);
  const { faults, mistakes } = await markedFaulty(programWith({ reword }));
  expect([faults, mistakes]).toEqual([{ growth: "wrong", "short-info": "wrong" }, []]);
});

test("a status that adds up figures which the panels misprint is not blamed too, nor is the turn", async () => {
  const reword = (text) => text.replace(/(?<=Population Growth: )-?\d+/g, "0");
  const { faults, rule } = await markedFaulty(programWith({ mistakes: ["gold-mines-ignored"], reword }));
  expect(faults).toEqual({ growth: "wrong" });
  expect(rule("growth").score).toBe(0);
});

test("a figure that one panel misprints is that panel's fault, and the evidence can be typed again", async () => {
  const reword = (text) => (text.includes("*") ? text : text.replace(/(?<=^House\nPopulation: )\d+/, "0"));
  const { faults, rule, runs } = await markedFaulty(programWith({ reword }));
  const { shortInput, line, run, evidence } = rule("short-info");
  const [, x, y] = /House at (\d+),(\d+) says "Population: 0"/.exec(evidence);
  expect(faults).toEqual({ "short-info": "wrong" });
  expect(shortInput).toMatch(new RegExp(`\n3\n${x} ${y}\n9\n$`));
  expect(runs[run.index].output.split("\n").slice(line, line + 3)).toEqual([
    "> Please enter x y:",
    "> House",
    "Population: 0",
  ]);
});

test("a rule that is not written earns nothing", async () => {
  const program = programWith({ change: { earn: () => {}, grow: () => {} } });
  const { rule } = await markedFaulty(async (request) => ({
    ...(await program(request)),
    left: request.files,
  }));
  expect(["save", "turn-growth"].map((id) => rule(id).score)).toEqual([0, 0]);
});

test("an accepted cause costs nothing", async () => {
  const accept = ["exact-budget-refused", "floor-division"];
  expect((await marked(programWith({ mistakes: accept }), rubricFor({ accept }))).score).toBe(100);
});

test("a variant's numbers are right under it, and the course's are named as such", async () => {
  const settings = structuredClone(STANDARD_CLASSIC);
  settings.buildings.hospital.cost = 450;
  const rubric = rubricFor({}, settings);
  expect((await marked(programWith({ settings }), rubric)).score).toBe(100);
  expect((await markedFaulty(programWith(), rubric)).mistakes).toEqual(["standard-rules"]);
});

const missingIn = async (program) => idsWith("missing", (await markedFaulty(program)).report.rules);
const withoutRevenue = (text) => text.replace(/^Revenue: .*\n/m, "");

test("a map that is never drawn and a file that is never saved are missing", async () => {
  const program = programWith({ reword: (text) => (text.includes("+--") ? "" : text) });
  const unsaved = async (request) => ({ ...(await program(request)), left: request.files });
  expect(await missingIn(unsaved)).toEqual(["map", "save"]);
});

test("a figure that is printed nowhere is missing", async () => {
  expect(await missingIn(programWith({ reword: withoutRevenue }))).toEqual([
    "silver-revenue",
    "gold-revenue",
  ]);
});

test.each([
  ["the status has its sum", (text) => (text.startsWith("Turn") ? text : withoutRevenue(text))],
  ["an unread number could be it", (text) => text.replace(/^Revenue: .*/m, "Coal: 7\nCarts: 3")],
])("a figure is not missing if %s", async (_, reword) => {
  expect(await missingIn(programWith({ reword }))).toEqual([]);
});

test("a status and panels that print nothing are missing", async () => {
  const isReport = (text) => /^(Turn|Clinic|Hospital|\w+ Mine|House|Apartment|Building not found)/.test(text);
  const missing = await missingIn(programWith({ reword: (text) => (isReport(text) ? "" : text) }));
  expect(missing).toEqual(expect.arrayContaining(["status", "short-info", "long-info"]));
});
