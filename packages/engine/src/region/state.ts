import type { Frontier } from "./frontier.ts";
import type { RegionRules, Supplies } from "./land.ts";
import { indexAt, type Land, type Pollution, type RegionLayout } from "./land.ts";
import { type Zone, zoneOf } from "./settings.ts";

export type Totals = Record<Zone, number>;

export interface Region extends Land {
  step: number;
  /** The step on which the goal was first met. The course's files do not keep it. */
  wonOn?: number;
  readonly totals: Totals;
  /** How many cells are zoned, and how many of those have anyone in them. */
  zoned: number;
  livedIn: number;
  /** How many cells the last action changed, and about how many it had to visit. */
  changed: number;
  effort: number;
  /** These two are caches. Each is made when it is first needed, and then updated as the region changes. */
  frontier?: Frontier;
  pollution?: Pollution;
}

export function startRegion({ width, height, codes }: RegionLayout, rules: RegionRules): Region {
  const length = (width + 2) * (height + 2);
  const region: Region = {
    rules,
    width,
    height,
    codes: new Uint8Array(length),
    people: new Uint8Array(length),
    step: 0,
    wonOn: undefined,
    totals: { residential: 0, industrial: 0, commercial: 0 },
    zoned: 0,
    livedIn: 0,
    changed: 0,
    effort: 0,
    frontier: undefined,
    pollution: undefined,
  };
  for (let y = 0; y < height; y++) {
    region.codes.set(codes.subarray(y * width, (y + 1) * width), indexAt(region, 0, y));
  }
  for (let i = 0; i < codes.length; i++) if (zoneOf(codes[i] as number)) region.zoned++;
  return region;
}

export function copyRegion(region: Region, rules: RegionRules = region.rules): Region {
  return {
    ...region,
    rules,
    codes: region.codes.slice(),
    people: region.people.slice(),
    totals: { ...region.totals },
    frontier: undefined,
    pollution: undefined,
  };
}

/**
 * The available workers and goods. Either can be negative after homes or industry are painted over, which only
 * stops growth.
 */
export function suppliesOf({ rules: { takes }, totals }: Pick<Region, "rules" | "totals">): Supplies {
  const taken = (supply: keyof Supplies): number =>
    totals.industrial * takes.industrial[supply] + totals.commercial * takes.commercial[supply];
  return { workers: totals.residential - taken("workers"), goods: totals.industrial - taken("goods") };
}
