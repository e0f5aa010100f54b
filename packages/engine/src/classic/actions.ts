import { dollars } from "../core/amounts.ts";
import { isInside, type Point } from "../core/grid.ts";
import type { Refusal } from "../core/refusal.ts";
import { populationOf, revenueOf } from "./figures.ts";
import { type Building, buildingCode } from "./settings.ts";
import { buildingIn, type City, cellAt } from "./state.ts";

export type ClassicAction =
  | { type: "build"; building: Building; x: number; y: number }
  | { type: "demolish"; x: number; y: number }
  | { type: "turn" };

type ClassicRefusal = Refusal<"off-map" | "occupied" | "empty" | "too-dear" | "too-large">;

export function canAfford(city: City, building: Building): boolean {
  return city.rules.canAfford(city.budget, city.rules.settings.buildings[building].cost);
}

export function isOnGrid(city: City, at: Point): boolean {
  return isInside({ width: city.size, height: city.size }, at);
}

function place(city: City, cell: number, code: number): void {
  city.codes[cell] = code;
  city.people[cell] = 0;
  city.survey = undefined;
}

function build(city: City, cell: number, building: Building): ClassicRefusal | undefined {
  const { buildings } = city.rules.settings;
  const standing = buildingIn(city, cell);
  if (standing) return { code: "occupied", reason: `This cell is taken: ${buildings[standing].name}.` };
  const { name, cost } = buildings[building];
  if (!canAfford(city, building)) {
    return { code: "too-dear", reason: `${name} costs ${dollars(cost)}; you have ${dollars(city.budget)}.` };
  }
  city.budget -= cost;
  place(city, cell, buildingCode(building));
  return undefined;
}

function demolish(city: City, cell: number): ClassicRefusal | undefined {
  const standing = buildingIn(city, cell);
  if (!standing) return { code: "empty", reason: "There is nothing here to demolish." };
  city.budget += city.rules.refund(city.rules.settings.buildings[standing].cost);
  place(city, cell, 0);
  return undefined;
}

/** What a turn does to the budget and the people. */
export function playPhases(city: City): void {
  const { rules } = city;
  for (const phase of rules.phases) (phase === "earn" ? rules.earn : rules.grow)(city);
}

function playTurn(city: City): ClassicRefusal | undefined {
  if (!Number.isSafeInteger(city.budget + revenueOf(city)) || !Number.isSafeInteger(city.turn + 1)) {
    return {
      code: "too-large",
      reason: "This turn was not played: the budget or the turn number would pass 2^53 and stop being exact.",
    };
  }
  city.turn++;
  playPhases(city);
  if (city.wonOn === undefined && populationOf(city) >= city.rules.settings.goal) city.wonOn = city.turn;
  return undefined;
}

export function applyToCity(city: City, action: ClassicAction): ClassicRefusal | undefined {
  if (action.type === "turn") return playTurn(city);
  if (!isOnGrid(city, action)) return { code: "off-map", reason: "That is off the map." };
  const cell = cellAt(city, action);
  return action.type === "build" ? build(city, cell, action.building) : demolish(city, cell);
}
