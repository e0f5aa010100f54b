// What a grown city is worth.
import { pollutionOf } from "../region/pollution.ts";
import { CODE, type Zone, zoneOf } from "../region/settings.ts";
import type { Region } from "../region/state.ts";
import type { Charter, Feature } from "./charters.ts";
import type { CharterRules } from "./growth.ts";
import { CELLS, type DealtIsland, NEIGHBORS, SIDES } from "./island.ts";

/** All that a score depends on. */
export interface Grown {
  island: DealtIsland;
  city: Region;
  rules: CharterRules;
}

export function zoneAt({ city }: Pick<Grown, "city">, cell: number): Zone | undefined {
  return zoneOf(city.codes[cell] as number);
}

export function isFree({ island, city }: Pick<Grown, "island" | "city">, cell: number): boolean {
  return island.ground[cell] === "land" && city.codes[cell] === CODE.empty;
}

/** `filled` is a cell to count as a zone, though it may not be one yet. */
export function isSquare(grown: Grown, cell: number, filled?: number): boolean {
  return isFree(grown, cell) && SIDES.every((side) => cell + side === filled || zoneAt(grown, cell + side));
}

function countAround(grown: Grown, cell: number, feature: Feature, offsets: readonly number[]): number {
  let count = 0;
  for (const offset of offsets) {
    const other = cell + offset;
    const isThere =
      feature === "square"
        ? isSquare(grown, other, cell)
        : (zoneAt(grown, other) ?? grown.island.ground[other]) === feature;
    if (isThere) count++;
  }
  return count;
}

/** Whether a charter multiplies a zone of this kind on this cell. The zone need not be there yet. */
export function multiplies(charter: Charter, grown: Grown, cell: number, zone: Zone): boolean {
  const { when } = charter;
  if (charter.factor === undefined || (charter.zone ?? zone) !== zone) return false;
  if (!when) return true;
  const count =
    when.count === "people"
      ? (grown.city.people[cell] as number)
      : countAround(grown, cell, when.count, when.among === "sides" ? SIDES : NEIGHBORS);
  return count >= (when.least ?? (when.most === undefined ? 1 : 0)) && count <= (when.most ?? count);
}

/** A zone's worth before any charter multiplies it. Pollution harms only homes. */
export function basePoints({ city, rules }: Grown, cell: number, zone: Zone): number {
  const harm = zone === "residential" ? (pollutionOf(city).levels[cell] as number) : 0;
  return Math.max(0, (city.people[cell] as number) - harm) * rules.settings.zones[zone].worth;
}

function factorAt(grown: Grown, cell: number, zone: Zone): number {
  let factor = 1;
  for (const charter of grown.rules.charters) {
    if (multiplies(charter, grown, cell, zone)) factor *= charter.factor as number;
  }
  return factor;
}

export function pointsAt(grown: Grown, cell: number): number {
  const zone = zoneAt(grown, cell);
  const points = zone ? basePoints(grown, cell, zone) : 0;
  return zone && points > 0 ? points * factorAt(grown, cell, zone) : 0;
}

/** How many more points a cell would score with no pollution on it. */
export function lostToPollution(grown: Grown, cell: number): number {
  const zone = zoneAt(grown, cell);
  if (!zone) return 0;
  const clean = (grown.city.people[cell] as number) * grown.rules.settings.zones[zone].worth;
  return (clean - basePoints(grown, cell, zone)) * factorAt(grown, cell, zone);
}

export function scoreOf(grown: Grown): number {
  let score = 0;
  for (const cell of CELLS) score += pointsAt(grown, cell);
  return score;
}
