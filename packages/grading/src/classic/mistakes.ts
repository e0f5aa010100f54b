import { growthRateOf, homeAfterGrowth } from "@simplecity/engine/classic/figures";
import { type City, type ClassicRules, pointOf } from "@simplecity/engine/classic/state";
import { surveyOf } from "@simplecity/engine/classic/survey";
import { EDGES_AND_CORNERS } from "@simplecity/engine/core/grid";
import { mistakeIn, type PlayableMistake } from "../core/gradable.ts";

const mistake = mistakeIn<ClassicRules>;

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
const NO_CAP = [
  "no-capacity-cap",
  "homes-stop-at-capacity",
  "Homes grow past their capacity. Growth is limited by the quota, and a home ends its turn at most full.",
] as const;

export const CLASSIC_MISTAKES: readonly PlayableMistake<ClassicRules>[] = [
  mistake(
    "diagonal-neighbors",
    "corners-are-not-neighbors",
    "Diagonal cells are counted as neighbors. Only the four cells that share an edge are.",
    () => ({
      directions: EDGES_AND_CORNERS,
    }),
  ),
  mistake(
    "wrapping-edges",
    "edges-do-not-wrap",
    "The map wraps around: cells on opposite edges are treated as neighbors. A cell on an edge has no neighbor beyond it.",
    () => ({
      onGrid: ({ x, y }, size) => ({ x: (x + size) % size, y: (y + size) % size }),
    }),
  ),
  mistake(
    "floor-division",
    "negative-growth-rounds-toward-zero",
    "Negative growth is rounded down instead of toward zero: -2.5 must become -2, not -3.",
    () => ({
      divide: (dividend, divisor) => Math.floor(dividend / divisor),
    }),
  ),
  mistake(
    "divide-before-multiply",
    "growth-divides-last",
    "The growth rate is divided before it is multiplied by the neighbors, which loses the remainder. Divide last.",
    () => ({
      pressure: (rate, appeal, rules) => rules.divide(rate, rules.settings.growthDivisor) * appeal + 0,
    }),
  ),
  mistake(
    "growth-not-batched",
    "homes-grow-together",
    "The growth rate is worked out again after each home has grown. Work out every home's growth first, then apply them all.",
    () => ({
      grow: growOneByOne,
    }),
  ),
  mistake(
    "growth-before-revenue",
    "revenue-comes-before-growth",
    "Mines earn from the population after it has grown. In a turn, revenue comes first and growth second.",
    () => ({
      phases: ["grow", "earn"],
    }),
  ),
  mistake(
    "no-population-floor",
    "population-stops-at-zero",
    "A shrinking home's population goes below 0. It must stop at 0.",
    () => ({
      atLeastEmpty: (population) => population,
    }),
  ),
  mistake(...NO_CAP, () => UNCAPPED),
  // The same, in a program that still applies the quota to the growth that it prints.
  mistake(...NO_CAP, ({ grow }) => ({
    grow: (city) => grow({ ...city, survey: surveyOf(city), rules: { ...city.rules, ...UNCAPPED } }),
  })),
  mistake(
    "gold-mines-ignored",
    "gold-mines-slow-growth",
    "Gold mines are left out of growth. Each one beside a home cancels one health neighbor.",
    () => ({
      appeal: (healthNeighbors) => healthNeighbors,
    }),
  ),
  mistake(
    "health-not-shared",
    "health-neighbors-share",
    "A health building adds its full amount even beside others. Its amount is divided by 1 plus its health neighbors.",
    () => ({
      healthShare: (growth) => growth,
    }),
  ),
  mistake(
    "exact-budget-refused",
    "exact-budget-is-enough",
    "Building is refused when the budget equals the cost. A budget of exactly the cost is enough.",
    () => ({
      canAfford: (budget, cost) => budget > cost,
    }),
  ),
  mistake(
    "demolish-refunds",
    "demolishing-refunds-nothing",
    "Demolishing pays the building's cost back. It refunds nothing.",
    () => ({
      refund: (cost) => cost,
    }),
  ),
  mistake(
    "rows-first-save",
    "save-files-run-down-columns",
    "Save files are read and written row by row. They go column by column: x is the outer loop and y the inner.",
    () => ({
      savedCell: (place, size) => ({ x: place % size, y: Math.floor(place / size) }),
    }),
  ),
  mistake(
    "turn-starts-at-zero",
    "new-city-starts-on-turn-1",
    "A new city starts on turn 0. It starts on turn 1.",
    () => ({ firstTurn: 0 }),
  ),
  mistake(
    "capacity-ignores-neighbors",
    "homes-beside-homes-hold-more",
    "A home's capacity does not depend on its neighbors. It is multiplied by 1 plus the homes beside it.",
    () => ({
      capacity: (base) => base,
    }),
  ),
  mistake(
    "growth-rounded-to-nearest",
    "growth-is-truncated",
    "Growth is rounded to the nearest whole number. It is truncated toward zero: 2.9 must become 2.",
    () => ({
      divide: (dividend, divisor) => Math.sign(dividend) * Math.round(Math.abs(dividend) / divisor) + 0,
    }),
  ),
  mistake(
    "gold-mines-attract",
    "gold-mines-count-against-growth",
    "Gold mines beside a home are added to its health neighbors. They are subtracted.",
    () => ({
      appeal: (healthNeighbors, goldMines) => healthNeighbors + goldMines,
    }),
  ),
  mistake(
    "homes-never-shrink",
    "homes-can-shrink",
    "Negative growth is treated as 0. A home loses people when the growth rate and its neighbors pull in opposite ways.",
    ({ withinQuota }) => ({
      withinQuota: (pressure, quota) => withinQuota(Math.max(0, pressure), quota),
    }),
  ),
];
