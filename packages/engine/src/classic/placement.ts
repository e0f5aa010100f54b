// Finds the cell where a building would help most, for hints.
import { type Building, buildingCode, CATEGORY, strengthOf } from "./settings.ts";
import { buildingIn, type City, pointOf } from "./state.ts";
import { neighborTable, surroundings, surveyOf } from "./survey.ts";

/** What limits a population. */
export interface Support {
  health: number;
  /** The capacity of the homes that people move into. */
  room: number;
  /** The sum of those homes' appeal. */
  appeal: number;
}

export interface BuildingPlacement {
  building: Building;
  cell: number;
  gain: Support;
}

/** Mines are placed about this far from the middle, to leave the middle for homes. */
const MINE_DISTANCE = 4;

function supportFrom(city: City, cells: Iterable<number>): Support {
  const { rules } = city;
  const table = neighborTable(city);
  const support = { health: 0, room: 0, appeal: 0 };
  for (const cell of cells) {
    const building = buildingIn(city, cell);
    if (!building || CATEGORY[building] === "revenue") continue;
    const strength = strengthOf(rules.settings, building);
    const around = surroundings(city, table[cell] ?? []);
    const appeal = rules.appeal(around.health, around.goldMines);
    if (CATEGORY[building] === "health") support.health += rules.healthShare(strength, around.health);
    else if (appeal > 0) {
      support.room += rules.capacity(strength, around.residential);
      support.appeal += appeal;
    }
  }
  return support;
}

export function supportOf(city: City): Support {
  const { homes, health } = surveyOf(city);
  return { ...supportFrom(city, homes), health };
}

/** For each cell, how the city's support would change if it held `building`, or were emptied if none is given. */
export function gainsAt(city: City, cells: readonly number[], building?: Building): Support[] {
  const trial = { ...city, codes: city.codes.slice() };
  const table = neighborTable(city);
  return cells.map((cell) => {
    const affected = [cell, ...(table[cell] ?? [])];
    const before = supportFrom(trial, affected);
    trial.codes[cell] = building ? buildingCode(building) : 0;
    const after = supportFrom(trial, affected);
    trial.codes[cell] = city.codes[cell] as number;
    return {
      health: after.health - before.health,
      room: after.room - before.room,
      appeal: after.appeal - before.appeal,
    };
  });
}

export function cellsWhere(city: City, test: (building: Building | undefined) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < city.codes.length; cell++) if (test(buildingIn(city, cell))) cells.push(cell);
  return cells;
}

function offCenter(city: City, cell: number): number {
  const { x, y } = pointOf(city, cell);
  return Math.abs(x - (city.size >> 1)) + Math.abs(y - (city.size >> 1));
}

/** Returns the placement with the highest merit above zero. A tie goes to the cell nearest the middle. */
export function bestPlacement(
  city: City,
  building: Building,
  cells: readonly number[],
  merit: (gain: Support, cell: number) => number,
): BuildingPlacement | undefined {
  let best: BuildingPlacement | undefined;
  let most = 0;
  for (const [i, gain] of gainsAt(city, cells, building).entries()) {
    const cell = cells[i] as number;
    const value = merit(gain, cell);
    if (value > most || (best && value === most && offCenter(city, cell) < offCenter(city, best.cell))) {
      best = { building, cell, gain };
      most = value;
    }
  }
  return best;
}

/** Places the first mine beside homes, since it earns double from neighbors. Later mines keep away from the homes. */
export function minePlacement(
  city: City,
  building: Building,
  cells: readonly number[],
): BuildingPlacement | undefined {
  const table = neighborTable(city);
  const isFirst = surveyOf(city).multipliers === 0;
  return bestPlacement(city, building, cells, (gain, cell) => {
    if (gain.appeal < 0) return 0;
    const { residential, health } = surroundings(city, table[cell] ?? []);
    if (isFirst) return 1 + residential;
    return 1 / (1 + 2 * (residential + health) + Math.abs(offCenter(city, cell) - MINE_DISTANCE));
  });
}

/** Places the first home away from gold mines, with a free cell beside it for a health building. */
export function firstHomePlacement(
  city: City,
  building: Building,
  cells: readonly number[],
): BuildingPlacement | undefined {
  const table = neighborTable(city);
  return bestPlacement(city, building, cells, (_, cell) => {
    const neighbors = table[cell] ?? [];
    return (
      (neighbors.some((other) => !city.codes[other]) ? 2 : 1) /
      (1 + 2 * surroundings(city, neighbors).goldMines)
    );
  });
}
