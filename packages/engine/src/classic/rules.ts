import { EDGES, isInside } from "../core/grid.ts";
import { growthRateOf, homeAfterGrowth, revenueOf } from "./figures.ts";
import type { ClassicSettings } from "./settings.ts";
import type { City, ClassicRules } from "./state.ts";
import { surveyOf } from "./survey.ts";

/** Truncates toward zero, exactly up to 2^53, and never gives -0. */
function divide(dividend: number, divisor: number): number {
  return (dividend - (dividend % divisor)) / divisor + 0;
}

function earn(city: City): void {
  city.budget += revenueOf(city);
}

/** Grows all homes at once. The rate is worked out first, and a home's growth depends on no other home's people. */
function grow(city: City): void {
  const rate = growthRateOf(city);
  for (const home of surveyOf(city).homes) city.people[home] = homeAfterGrowth(city, home, rate);
}

const COURSE_RULES: Omit<ClassicRules, "settings"> = {
  firstTurn: 1,
  directions: EDGES,
  onGrid: (at, size) => (isInside({ width: size, height: size }, at) ? at : undefined),
  canAfford: (budget, cost) => budget >= cost,
  refund: () => 0,
  healthShare: (growth, healthNeighbors) => divide(growth, 1 + healthNeighbors),
  capacity: (base, homeNeighbors) => base * (1 + homeNeighbors),
  appeal: (healthNeighbors, goldMineNeighbors) => healthNeighbors - goldMineNeighbors,
  divide,
  pressure: (rate, appeal, rules) => rules.divide(rate * appeal + 0, rules.settings.growthDivisor),
  withinQuota: Math.min,
  atLeastEmpty: (population) => Math.max(0, population),
  atMostFull: Math.min,
  earn,
  grow,
  phases: ["earn", "grow"],
  savedCell: (place, size) => ({ x: Math.floor(place / size), y: place % size }),
};

const made = new WeakMap<ClassicSettings, ClassicRules>();

/** Returns the same object for the same settings, so that caches keyed by the rules are shared. */
export function classicRules(settings: ClassicSettings): ClassicRules {
  const rules = made.get(settings) ?? { ...COURSE_RULES, settings };
  made.set(settings, rules);
  return rules;
}
