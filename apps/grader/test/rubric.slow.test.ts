import { findGame } from "@simplecity/engine";
import { markProgram } from "@simplecity/grading/mark";
import { prepareRubric } from "@simplecity/grading/rubric-file";
import { describe, expect, test } from "vitest";
import { Rng } from "../../../packages/grading/src/core/rng.ts";
import { solution, solutionProgram } from "./solutions.ts";
import { graderJson } from "./support.ts";

const SEED = Number(process.env.RUBRIC_SEED ?? 1);
const PROGRAMS = Number(process.env.RUBRIC_PROGRAMS ?? 6);
const everyZone = (...rules) =>
  ["residential", "industrial", "commercial"].flatMap((zone) => rules.map((rule) => `${zone}-${rule}`));

/** The rules that each fault breaks. A program gets at most one from a group, so that none undoes another. */
const GROUPS = {
  region: [
    {
      "no-power-over-roads": everyZone("power"),
      "four-neighbors": [...everyZone("power", "neighbors"), "growth-order"],
      "residential-stops-at-four": ["residential-neighbors"],
      "residential-needs-five-at-three": ["residential-neighbors"],
      "industry-stops-at-two": ["industrial-neighbors"],
      "commerce-grows-to-three": ["commercial-neighbors"],
    },
    { "one-worker-industry": ["industrial-supplies"], "commerce-needs-no-goods": ["commercial-supplies"] },
    { "homes-grow-in-place": ["all-at-once"], "new-workers-used-at-once": ["all-at-once"] },
    {
      "industry-first": ["commerce-first"],
      "columns-before-rows": ["growth-order"],
      "ties-ignore-neighbors": ["growth-order"],
      "smaller-population-first": ["growth-order"],
    },
    { "refresh-on-multiples": ["refresh"], "refresh-rate-ignored": ["refresh"] },
    { "time-limit-one-short": ["stopping"], "empty-step-printed": ["stopping"] },
    { "pollution-adds-up": ["pollution-map"], "pollution-by-manhattan": ["pollution-map"] },
    { "area-axes-swapped": ["area-totals"], "area-excludes-last-column": ["area-totals"] },
  ],
  classic: [
    { "diagonal-neighbors": ["neighbors"], "wrapping-edges": ["neighbors"] },
    { "floor-division": ["growth"], "divide-before-multiply": ["growth"], "gold-mines-ignored": ["growth"] },
    { "growth-not-batched": ["turn-growth"], "growth-before-revenue": ["turn-revenue"] },
    { "health-not-shared": ["health"] },
    { "gold-doubles-city-only": ["gold-revenue"] },
    { "exact-budget-refused": ["construct"], "occupied-cell-charges": ["construct"] },
    { "demolish-refunds": ["demolish"] },
    { "turn-starts-at-zero": ["new-game"] },
    { "save-apartment-as-house": ["save"] },
  ],
};

/** Ways of printing and asking, with the one rule that any of them breaks. */
const STYLES = {
  region: [
    [],
    ["tabs", "own-words"],
    ["commas", "corners-on-one-line"],
    ["tabs", "letters-kept", "name-as-argument"],
  ],
  classic: [[], ["reads-all-input-first"]],
};

const wrongIn = ({ rules }) => rules.filter(({ verdict }) => verdict === "wrong").map(({ id }) => id);

describe.each(["region", "classic"])("a stand-alone %s solution", (game) => {
  const rubric = prepareRubric(game, findGame(game).standard, {}, false).value;
  const marked = async (switches) =>
    (await markProgram(rubric, solutionProgram(game, switches), {}, 2)).report;
  const checked = (switches) => graderJson(["check", "--game", game, "--", solution(game), ...switches]);

  test.each(STYLES[game].map((style) => [style]))("is right in the style %j", async (style) => {
    const { rules } = await checked(style);
    const notRight = rules.filter(({ verdict }) => verdict !== "right").map(({ id }) => id);
    expect(notRight).toEqual(style.includes("name-as-argument") ? ["input"] : []);
  });

  test("with three to seven faults has nine in ten located, no right rule wrong, and loses nothing by a fix", async () => {
    const rng = new Rng(SEED);
    const missed = [];
    let planted = 0;
    for (let i = 0; i < PROGRAMS; i++) {
      const style = STYLES[game][i % STYLES[game].length];
      const groups = rng.shuffled(GROUPS[game]).slice(0, 3 + (i % 5));
      const faults = groups.map((group) => rng.pick(Object.entries(group)));
      const switches = [...style, ...faults.map(([name]) => name)];
      const [report, fixed] = await Promise.all([marked(switches), marked(switches.slice(0, -1))]);
      const wrong = wrongIn(report);
      const broken = [
        ...faults.flatMap(([, rules]) => rules),
        ...(style.includes("name-as-argument") ? ["input"] : []),
      ];
      expect
        .soft(
          wrong.filter((id) => !broken.includes(id)),
          switches.join("+"),
        )
        .toEqual([]);
      expect.soft(fixed.score, switches.join("+")).toBeGreaterThanOrEqual(report.score);
      planted += faults.length;
      for (const [name, rules] of faults)
        if (!rules.some((id) => wrong.includes(id))) missed.push(`${name} in ${switches.join("+")}`);
    }
    console.info(`${game}: ${planted - missed.length} of ${planted} faults located.`, ...missed);
    expect(missed.length).toBeLessThanOrEqual(planted / 10);
  });

  test("gets the same report from runs that compete for the machine", async () => {
    const faults = GROUPS[game].slice(0, 3).map((group) => Object.keys(group)[0]);
    const [first, second] = await Promise.all([1, 2].map(() => checked(faults)));
    expect(second.rules).toEqual(first.rules);
  });
});
