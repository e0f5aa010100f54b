import { growthRateOf, homeAfterGrowth } from "@simplecity/engine/classic/figures";
import { type City, type ClassicRules, pointOf } from "@simplecity/engine/classic/state";
import { surveyOf } from "@simplecity/engine/classic/survey";
import { EDGES_AND_CORNERS } from "@simplecity/engine/core/grid";
import type { PlayableMistake } from "../core/gradable.ts";
import type { ClassicCauseId } from "./ids.ts";

export type ClassicMistake = PlayableMistake<ClassicRules, ClassicCauseId>;

function growOneByOne(city: City): void {
  const inFileOrder = surveyOf(city).homes.toSorted(
    (a, b) => pointOf(city, a).x - pointOf(city, b).x || a - b,
  );
  for (const home of inFileOrder) city.people[home] = homeAfterGrowth(city, home, growthRateOf(city));
}

const UNCAPPED: Partial<ClassicRules> = {
  withinQuota: (pressure) => pressure,
  atMostFull: (population) => population,
};

export const GROWTH_PAST_QUOTA: ClassicMistake = {
  id: "no-capacity-cap",
  rule: "homes-stop-at-capacity",
  sentence:
    "Homes grow past their capacity. Growth should be limited by the quota, and a home should end its turn at most full.",
  credit: 0.6,
  apply: (rules) => ({ ...rules, ...UNCAPPED }),
};

/** The same mistake, in a program that still applies the quota to the growth that it prints. */
export const TURN_PAST_CAPACITY: ClassicMistake = {
  ...GROWTH_PAST_QUOTA,
  apply: (rules) => ({
    ...rules,
    grow: (city) => rules.grow({ ...city, survey: surveyOf(city), rules: { ...city.rules, ...UNCAPPED } }),
  }),
};

export const CLASSIC_MISTAKES: readonly ClassicMistake[] = [
  {
    id: "diagonal-neighbors",
    rule: "corners-are-not-neighbors",
    sentence: "Diagonal cells are counted as neighbors. Only the four cells that share an edge should be.",
    credit: 0.5,
    apply: (rules) => ({ ...rules, directions: EDGES_AND_CORNERS }),
  },
  {
    id: "wrapping-edges",
    rule: "edges-do-not-wrap",
    sentence:
      "The map wraps around: cells on opposite edges are treated as neighbors. A cell on an edge should have no neighbor beyond it.",
    credit: 0.7,
    apply: (rules) => ({
      ...rules,
      onGrid: ({ x, y }, size) => ({ x: (x + size) % size, y: (y + size) % size }),
    }),
  },
  {
    id: "floor-division",
    rule: "negative-growth-rounds-toward-zero",
    sentence: "Negative growth is rounded down instead of toward zero: -2.5 must become -2, not -3.",
    credit: 0.8,
    apply: (rules) => ({ ...rules, divide: (dividend, divisor) => Math.floor(dividend / divisor) }),
  },
  {
    id: "divide-before-multiply",
    rule: "growth-divides-last",
    sentence:
      "The growth rate is divided before it is multiplied by the neighbors, which loses the remainder. Divide last.",
    credit: 0.8,
    apply: (rules) => ({
      ...rules,
      pressure: (rate, appeal, { divide, settings }) => divide(rate, settings.growthDivisor) * appeal + 0,
    }),
  },
  {
    id: "growth-not-batched",
    rule: "homes-grow-together",
    sentence:
      "The growth rate is worked out again after each home has grown. Work out every home's growth first, then apply them all.",
    credit: 0.5,
    apply: (rules) => ({ ...rules, grow: growOneByOne }),
  },
  {
    id: "growth-before-revenue",
    rule: "revenue-comes-before-growth",
    sentence:
      "Mines earn from the population after it has grown. In a turn, revenue should come first and growth second.",
    credit: 0.7,
    apply: (rules) => ({ ...rules, phases: ["grow", "earn"] }),
  },
  {
    id: "no-population-floor",
    rule: "population-stops-at-zero",
    sentence: "A shrinking home's population goes below 0. It must stop at 0.",
    credit: 0.7,
    apply: (rules) => ({ ...rules, atLeastEmpty: (population) => population }),
  },
  GROWTH_PAST_QUOTA,
  TURN_PAST_CAPACITY,
  {
    id: "gold-mines-ignored",
    rule: "gold-mines-slow-growth",
    sentence: "Gold mines are left out of growth. Each one beside a home should cancel one health neighbor.",
    credit: 0.6,
    apply: (rules) => ({ ...rules, appeal: (healthNeighbors) => healthNeighbors }),
  },
  {
    id: "health-not-shared",
    rule: "health-neighbors-share",
    sentence:
      "A health building adds its full amount even beside others. Its amount should be divided by 1 plus its health neighbors.",
    credit: 0.5,
    apply: (rules) => ({ ...rules, healthShare: (growth) => growth }),
  },
  {
    id: "exact-budget-refused",
    rule: "exact-budget-is-enough",
    sentence:
      "Building is refused when the budget equals the cost. A budget of exactly the cost should be enough.",
    credit: 0.9,
    apply: (rules) => ({ ...rules, canAfford: (budget, cost) => budget > cost }),
  },
  {
    id: "demolish-refunds",
    rule: "demolishing-refunds-nothing",
    sentence: "Demolishing pays the building's cost back. It should refund nothing.",
    credit: 0.7,
    apply: (rules) => ({ ...rules, refund: (cost) => cost }),
  },
  {
    id: "rows-first-save",
    rule: "save-files-run-down-columns",
    sentence:
      "Save files are read and written row by row. They should go column by column: x is the outer loop and y the inner.",
    credit: 0.7,
    apply: (rules) => ({
      ...rules,
      savedCell: (place, size) => ({ x: place % size, y: Math.floor(place / size) }),
    }),
  },
  {
    id: "turn-starts-at-zero",
    rule: "new-city-starts-on-turn-1",
    sentence: "A new city starts on turn 0. It should start on turn 1.",
    credit: 0.9,
    apply: (rules) => ({ ...rules, firstTurn: 0 }),
  },
  {
    id: "capacity-ignores-neighbors",
    rule: "homes-beside-homes-hold-more",
    sentence:
      "A home's capacity does not depend on its neighbors. It should be multiplied by 1 plus the homes beside it.",
    credit: 0.5,
    apply: (rules) => ({ ...rules, capacity: (base) => base }),
  },
  {
    id: "growth-rounded-to-nearest",
    rule: "growth-is-truncated",
    sentence:
      "Growth is rounded to the nearest whole number. It should be truncated toward zero: 2.9 must become 2.",
    credit: 0.8,
    apply: (rules) => ({
      ...rules,
      divide: (dividend, divisor) => Math.sign(dividend) * Math.round(Math.abs(dividend) / divisor) + 0,
    }),
  },
  {
    id: "gold-mines-attract",
    rule: "gold-mines-count-against-growth",
    sentence: "Gold mines beside a home are added to its health neighbors. They should be subtracted.",
    credit: 0.6,
    apply: (rules) => ({ ...rules, appeal: (healthNeighbors, goldMines) => healthNeighbors + goldMines }),
  },
  {
    id: "homes-never-shrink",
    rule: "homes-can-shrink",
    sentence:
      "Negative growth is treated as 0. A home should lose people when the growth rate and its neighbors pull in opposite ways.",
    credit: 0.5,
    apply: (rules) => ({
      ...rules,
      withinQuota: (pressure, quota) => rules.withinQuota(Math.max(0, pressure), quota),
    }),
  },
];

export function mistakesCalled(...ids: ClassicCauseId[]): ClassicMistake[] {
  return CLASSIC_MISTAKES.filter(({ id }) => ids.includes(id));
}
