// Region's model, which mistakes change. It is the engine's rules, plus the other things that students get
// wrong but that the game itself never varies.
import { covers, type Point, type Rect } from "@simplecity/engine";
import type { Employer, RegionRules, Supplies } from "@simplecity/engine/region/land";
import { regionRules } from "@simplecity/engine/region/rules";
import { CODE, type RegionSettings, ZONES, type Zone, zoneOf } from "@simplecity/engine/region/settings";
import type { Totals } from "@simplecity/engine/region/state";
import { codesOf, type Grid } from "./plan.ts";

export interface ZoneModel {
  /** The neighbors needed at each population. */
  needs: readonly number[];
  /**
   * How much a neighboring zone counts toward the need. Rightly it is 1 if it has enough people, and otherwise
   * 0.
   */
  qualifies(own: number, theirs: number): number | boolean;
  countsCorners: boolean;
  /** Whether it can grow past its last level. How many neighbors that takes is left open. */
  hasNoMaximum: boolean;
  /** The codes of the power lines that give this zone no power. */
  noPowerFrom: readonly number[];
  powerFromCorners: boolean;
  needsPower: boolean;
  /** Power alone lets a cell grow while its population is below this. */
  powerLasts: number;
  /** Whether a cell sees neighbors that grew in the same step. */
  growsInPlace: boolean;
  growsOneCellAStep: boolean;
}

export interface RegionModel extends RegionRules {
  zones: Readonly<Record<Zone, ZoneModel>>;
  /** The supplies that can be used in the step that makes them. */
  usedAtOnce: readonly (keyof Supplies)[];
  /** The supplies whose printed figure is all that was made, with nothing taken off. */
  printedGross: readonly (keyof Supplies)[];
  /** What a neighbor's population adds to a cell's priority when supplies are short. */
  weighs(people: number): number;
  spread: { distance(dx: number, dy: number): number; reach: number; reaches(code: number): boolean };
  firstStepNumber: number;
  printsFiguresWithoutMap: boolean;
  /** How many steps in which nothing grows are printed. */
  emptySteps: number;
  stepsPastLimit: number;
  showsPopulations: boolean;
}

export const EMPLOYERS: readonly Employer[] = ["industrial", "commercial"];

export function regionModel(settings: RegionSettings): RegionModel {
  const zoneModel = (zone: Zone): ZoneModel => ({
    needs: settings.zones[zone].needs,
    qualifies: (own, theirs) => theirs >= Math.max(own, 1),
    countsCorners: true,
    hasNoMaximum: false,
    noPowerFrom: [],
    powerFromCorners: true,
    needsPower: true,
    powerLasts: 1,
    growsInPlace: false,
    growsOneCellAStep: false,
  });
  return {
    ...regionRules(settings),
    zones: Object.fromEntries(ZONES.map((zone) => [zone, zoneModel(zone)])) as Record<Zone, ZoneModel>,
    usedAtOnce: [],
    printedGross: [],
    weighs: (people) => people,
    spread: { distance: Math.max, reach: Number.POSITIVE_INFINITY, reaches: () => true },
    firstStepNumber: 1,
    printsFiguresWithoutMap: true,
    emptySteps: 0,
    stepsPastLimit: 0,
    showsPopulations: true,
  };
}

/** Returns each cell's pollution under a model, row by row. */
export function pollutionUnder(model: RegionModel, grid: Grid, people: readonly number[]): number[] {
  const width = grid[0]?.length ?? 0;
  const codes = codesOf(grid);
  const levels = codes.map(() => 0);
  for (const [source, population] of people.entries()) {
    if (codes[source] !== CODE.industrial) continue;
    const from = { x: source % width, y: Math.floor(source / width) };
    const reach = Math.min(population - 1, model.spread.reach);
    for (let y = Math.max(0, from.y - reach); y <= Math.min(grid.length - 1, from.y + reach); y++)
      for (let x = Math.max(0, from.x - reach); x <= Math.min(width - 1, from.x + reach); x++) {
        const given = population - model.spread.distance(Math.abs(x - from.x), Math.abs(y - from.y));
        const at = y * width + x;
        if (given > 0 && model.spread.reaches(codes[at] as number))
          levels[at] = model.pollute(levels[at] as number, given, 0);
      }
  }
  return levels;
}

/** The area that a program takes these corners to mean. */
export function areaUnder(model: RegionModel, [x1 = 0, y1 = 0, x2 = 0, y2 = 0]: readonly number[]): Rect {
  const corner = (x: number, y: number): Point => model.corner({ x, y });
  return model.area(corner(x1, y1), corner(x2, y2));
}

export interface Sums extends Totals {
  population: number;
  pollution: number;
}

/** Adds up the people and the pollution in an area, or in the whole region if none is given. */
export function sumsOf(
  grid: Grid,
  people: readonly number[],
  levels: readonly (number | undefined)[],
  area?: Rect,
): Sums {
  const sums: Sums = { residential: 0, industrial: 0, commercial: 0, population: 0, pollution: 0 };
  for (const [y, row] of grid.entries())
    for (const [x, code] of row.entries()) {
      if (area && !covers(area, x, y)) continue;
      const at = y * row.length + x;
      const zone = zoneOf(code);
      if (zone) sums[zone] += people[at] ?? 0;
      if (zone) sums.population += people[at] ?? 0;
      sums.pollution += levels[at] ?? 0;
    }
  return sums;
}
