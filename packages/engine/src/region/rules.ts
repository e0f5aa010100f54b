import { EDGES_AND_CORNERS, type Point, type Rect, rectBetween } from "../core/grid.ts";
import type { Land } from "./land.ts";
import { sweepLargest } from "./pollution.ts";
import { CODE, type RegionSettings } from "./settings.ts";
import type { Pollution } from "./state.ts";

/** The zones that must wait for workers. */
export type Employer = "commercial" | "industrial";

export interface Supplies {
  workers: number;
  goods: number;
}

/** An order of a grid's cells, as a numbering and its inverse. */
interface CellOrder {
  placeOf(index: number, columns: number, rows: number): number;
  indexAt(place: number, columns: number, rows: number): number;
}

/** Every decision that the game makes, so that a variant or a mistake can replace one of them. */
export interface RegionRules {
  settings: RegionSettings;
  neighbors: readonly Point[];
  givesPower(code: number): boolean;
  /** Whether a zone counts the people of a neighbor, both by code. */
  counts(zone: number, neighbor: number): boolean;
  /** What one unit of population takes, to appear and from then on. */
  takes: Readonly<Record<Employer, Supplies>>;
  servedOrder: readonly Employer[];
  /** Among ready cells of one zone, the higher rank grows first. A whole number from 0 to 2,000. */
  rank(population: number, peopleAround: number, mostAround: number): number;
  tieOrder: CellOrder;
  /** A cell's pollution once a source that gave it `before` gives it `now`. */
  pollute(pollution: number, now: number, before: number): number;
  /** The whole map from nothing, as `pollute` would leave it. */
  mapPollution(land: Land): Pollution;
  showsMap(step: number, refreshRate: number): boolean;
  /** The cell that a typed corner means. */
  corner(typed: Point): Point;
  area(first: Point, second: Point): Rect;
}

const COURSE_RULES: Omit<RegionRules, "settings" | "takes"> = {
  neighbors: EDGES_AND_CORNERS,
  givesPower: (code) => code === CODE.powerLine || code === CODE.poweredRoad,
  counts: () => true,
  servedOrder: ["commercial", "industrial"],
  rank: (population, peopleAround, mostAround) => population * (mostAround + 1) + peopleAround,
  tieOrder: { placeOf: (index) => index, indexAt: (place) => place },
  pollute: (pollution, now) => Math.max(pollution, now),
  mapPollution: sweepLargest,
  showsMap: (step, refreshRate) => (step - 1) % refreshRate === 0,
  corner: (typed) => typed,
  area: rectBetween,
};

export function regionRules(settings: RegionSettings): RegionRules {
  const { industrial, commercial } = settings.zones;
  return {
    ...COURSE_RULES,
    settings,
    takes: {
      industrial: { workers: industrial.workers, goods: 0 },
      commercial: { workers: commercial.workers, goods: commercial.goods },
    },
  };
}
