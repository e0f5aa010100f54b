import { classic, findGame, region, variantFrom } from "@simplecity/engine";
import { classicRules } from "@simplecity/engine/classic/rules";
import { regionRules } from "@simplecity/engine/region/rules";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as city from "../../engine/test/classic/random.ts";
import * as land from "../../engine/test/region/random.ts";
import { holds } from "../../engine/test/support/properties.ts";
import { talk, valueIn } from "../../engine/test/support/talk.ts";
import { findGradable, GRADABLE } from "../src/games.ts";
import { generateSuite, mistakesToCatch } from "../src/suite/generate.ts";
import { Simulator } from "../src/suite/simulator.ts";
import { WRONG_CITIES, WRONG_REGIONS } from "./literal-mistakes.ts";

const mistake = (game, id) => findGradable(game).mistakes.find((each) => each.id === id);
const ids = (game) => [...new Set(findGradable(game).mistakes.map(({ id }) => id))];

/** These change what is printed or read, not how a city grows. */
const IN_DIALOGUE = {
  "rows-first-save": ["classic", "2 c 6 9", { c: "2 0 1 0 1 0 0" }, " 0| C|"],
  "turn-starts-at-zero": ["classic", "1 10 5 9", {}, "Turn: 0"],
  "refresh-on-multiples": [
    "region",
    "c\n0 0 0 0",
    { c: "r\n9\n2", r: "T,R,R" },
    "Goods 0\n\nTime Step: 2\nAvailable Workers 2 Available Goods 0\n---",
  ],
  "refresh-rate-ignored": [
    "region",
    "c\n0 0 0 0",
    { c: "r\n9\n9", r: "T,R,R" },
    "Workers 2 Available Goods 0\n---",
  ],
  "area-axes-swapped": ["region", "c\n1 0 1 0", { c: "r\n1\n1", r: "T,-\nR,-" }, "area are:\nResidential: 1"],
  "area-excludes-far-edge": [
    "region",
    "c\n0 0 1 1",
    { c: "r\n1\n1", r: "R,R\nR,T" },
    "area are:\nResidential: 1",
  ],
};

describe("the fast game equals the literal one under", () => {
  test.each(ids("classic").filter((id) => !IN_DIALOGUE[id]))("%s", (id) => {
    const rules = mistake("classic", id).apply(classicRules(classic.standard));
    holds(
      fc.property(city.plans, city.moves, (plan, moves) =>
        city.expectSamePlay(plan, moves, rules, WRONG_CITIES[id]),
      ),
      25,
    );
  });

  test.each(ids("region").filter((id) => !IN_DIALOGUE[id]))("%s", (id) => {
    const rules = mistake("region", id).apply(regionRules(region.standard));
    holds(
      fc.property(land.layouts, land.moves, (rows, moves) =>
        land.expectSamePlay(rows, moves, rules, WRONG_REGIONS[id]),
      ),
      40,
    );
  });
});

test.each(Object.entries(IN_DIALOGUE))("%s shows in the dialogue", (id, [game, stdin, given, text]) => {
  const input = {
    stdin: Buffer.from(stdin),
    files: new Map(Object.entries(given).map(([name, content]) => [name, Buffer.from(content)])),
  };
  expect(
    new Simulator(findGradable(game), findGame(game).standard).run(input, [mistake(game, id)]).output,
  ).toContain(text);
  expect(talk(game, stdin, given).output).not.toContain(text);
});

const survivors = (on, drafts, strict) =>
  mistakesToCatch(on, strict)
    .filter((each) => !drafts.some((draft) => on.separates(draft, [each])))
    .map(({ id }) => id);

describe.each(GRADABLE)("a generated $id suite", (gradable) => {
  const simulator = new Simulator(gradable, findGame(gradable.id).standard);
  test.each([0, 2 ** 32 - 1])("lets no mistake through, and is fair, with seed %i", (seed) => {
    const drafts = valueIn(generateSuite(simulator, seed, true));
    expect([
      drafts.length,
      survivors(simulator, drafts, true),
      drafts.every((draft) => simulator.isFair(draft)),
    ]).toEqual([50, [], true]);
  });

  test("is the same for the same seed, and can be small", () => {
    const drafts = valueIn(generateSuite(simulator, 3, false, 8));
    expect([drafts.length, survivors(simulator, drafts, false)]).toEqual([8, []]);
    expect(valueIn(generateSuite(simulator, 3, false, 8))).toEqual(drafts);
  });

  test("depends on no unsettled rule by default", () => {
    const drafts = valueIn(generateSuite(simulator, 5, false));
    expect(survivors(simulator, drafts, true)).toEqual(
      gradable.mistakes.filter(({ unsettled }) => unsettled).map(({ id }) => id),
    );
  });
});

test.each([
  [
    "classic",
    { startingBudget: 20, largestSize: 12, growthDivisor: 1 },
    ["floor-division", "divide-before-multiply", "growth-rounded-to-nearest"],
  ],
  [
    "region",
    { zones: { industrial: { letter: "W", needs: [1, 1, 2, 3], workers: 1 } } },
    ["one-worker-industry"],
  ],
])(
  "a suite for %s follows a variant, leaving out the mistake that it makes harmless",
  (game, rules, harmless) => {
    const changed = new Simulator(findGradable(game), valueIn(variantFrom(rules)).settings);
    expect(survivors(changed, valueIn(generateSuite(changed, 1, true)), true)).toEqual(harmless);
  },
);
