// The rubric against programs in wordings, layouts and combinations of faults that it was not written for.
import { STANDARD_REGION } from "@simplecity/engine/region/settings";
import { expect, test } from "vitest";
import { idsOf, marked, range } from "./marking.ts";
import { FAULTS, faultsOf } from "./student/faults.ts";

/** Set to try other programs than the usual ones. */
const FROM = Number(process.env.RUBRIC_SEED ?? 1000);
const SPANISH = 1;
const ENGLISH = 4;
/** The last five add languages and layouts that the first twenty lack. */
const STYLES = [...range(0, 19), 25, 31, 32, 40, 43].map((number) => FROM + number);

test.each([SPANISH, ENGLISH, ...STYLES])("a right program in style %i gets a final 100", async (style) => {
  const { report, questions } = await marked(style);
  expect([idsOf(report, "wrong", "missing", "unjudged"), report.score, questions]).toEqual([[], 100, []]);
});

test.each(Object.entries(FAULTS))(
  "%s costs marks, and only under its own rules",
  async (fault, { rules }) => {
    const { report } = await marked(ENGLISH, [fault]);
    expect(idsOf(report, "wrong", "missing").filter((id) => !rules.includes(id))).toEqual([]);
    expect(idsOf(report, "wrong", "missing", "unjudged").filter((id) => rules.includes(id))).not.toEqual([]);
  },
);

test("of three to seven faults at once, nine in ten are located, and no other rule is blamed", async () => {
  let planted = 0;
  const missed = [];
  for (const style of range(FROM, FROM + 14)) {
    const faults = faultsOf(style, 3 + (style % 5));
    const { report } = await marked(style, faults);
    // Where no axis is named, a row that comes first cannot be told from another order of asking.
    const fair = faults.flatMap((fault) => [
      ...FAULTS[fault].rules,
      ...(fault === "area-x-is-the-row" ? ["input"] : []),
    ]);
    const blamed = idsOf(report, "wrong", "missing");
    expect
      .soft(
        blamed.filter((id) => !fair.includes(id)),
        `${style} ${faults}`,
      )
      .toEqual([]);
    planted += faults.length;
    missed.push(...faults.filter((fault) => !FAULTS[fault].rules.some((id) => blamed.includes(id))));
  }
  expect(missed.length).toBeLessThanOrEqual(planted / 10);
});

test.each(range(FROM, FROM + 1))("faults %i get the same mark under five seeds, within 2", async (number) => {
  const scores = [];
  for (const seed of range(1, 5))
    scores.push((await marked(ENGLISH, faultsOf(number, 5), { seed })).report.score);
  expect(Math.max(...scores) - Math.min(...scores)).toBeLessThanOrEqual(2);
});

test.each([
  { residential: { name: "Domestic", letter: "D", needs: [1, 2, 3, 6] } },
  {
    residential: { needs: [1, 1, 3, 5, 5, 7] },
    industrial: { needs: [2, 3], workers: 3 },
    commercial: { needs: [1, 2, 3], goods: 2 },
  },
  { industrial: { workers: 1 }, commercial: { needs: [1], workers: 2 } },
])("a program that follows the variant %j gets 100", async (changes) => {
  const zones = Object.entries(STANDARD_REGION.zones).map(([zone, own]) => [
    zone,
    { ...own, ...changes[zone] },
  ]);
  const settings = { zones: Object.fromEntries(zones) };
  for (const seed of range(1, 2)) {
    const { report } = await marked(ENGLISH, [], { seed, settings });
    expect(report.rules.filter(({ verdict }) => verdict !== "right")).toEqual([]);
  }
});
