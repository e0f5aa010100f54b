// The probes that test whether a program builds exactly when the budget is enough.
import { BUILDINGS, type Building, type ClassicSettings } from "@simplecity/engine/classic/settings";
import type { Point } from "@simplecity/engine/core/grid";
import type { Rng } from "../../core/rng.ts";
import {
  buildCommand,
  type ClassicProbe,
  cellsWithin,
  emptyCity,
  loading,
  reportsAround,
  SHOW_MAP,
  SHOW_STATUS,
} from "./commands.ts";

export function exactBudget(rng: Rng, settings: ClassicSettings): ClassicProbe {
  const building = rng.pick(BUILDINGS);
  const at = rng.pick(cellsWithin(4));
  const city = emptyCity(settings, 4, settings.buildings[building].cost);
  return loading(rng, "an exact budget", city, [
    SHOW_STATUS,
    SHOW_MAP,
    buildCommand(building, at),
    ...reportsAround(at, 4),
  ]);
}

/** A probe that tries each building, the dearest first, after spending enough to be short of its cost. */
export function shortBudget(rng: Rng, settings: ClassicSettings): ClassicProbe {
  const costOf = (building: Building): number => settings.buildings[building].cost;
  const dearestFirst = BUILDINGS.toSorted((a, b) => costOf(b) - costOf(a));
  const cheapest = dearestFirst.at(-1) as Building;
  const city = emptyCity(settings, 4, costOf(dearestFirst[0] as Building) - 1);
  let { budget } = city;
  const tried: Building[] = [];
  for (const building of dearestFirst) {
    for (; budget >= costOf(building) && tried.length < 10; budget -= costOf(cheapest)) tried.push(cheapest);
    tried.push(building);
  }
  const cells = rng.shuffled(cellsWithin(4));
  const commands = tried.flatMap((building, i) => [
    buildCommand(building, cells[i] as Point),
    ...reportsAround(cells[i] as Point, 4).slice(0, 4),
  ]);
  return loading(rng, "a budget one short", city, [SHOW_STATUS, SHOW_MAP, ...commands]);
}
