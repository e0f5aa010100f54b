// Grows a city with region's own steps, under the charters held.
import type { Point } from "../core/grid.ts";
import { growOneStep } from "../region/actions.ts";
import type { Land, Pollution, RegionRules } from "../region/land.ts";
import { regionRules } from "../region/rules.ts";
import { CODE, type RegionSettings, STANDARD_REGION } from "../region/settings.ts";
import { copyRegion, type Region, startRegion } from "../region/state.ts";
import type { Charter } from "./charters.ts";
import { CELLS, cellAt, type DealtIsland, ISLAND_SIZE } from "./island.ts";
import { type CharterSettings, type Letter, zoneOfLetter } from "./settings.ts";

export interface Placed extends Point {
  zone: Letter;
}

/** A game's settings with some charters held. */
export interface CharterRules {
  settings: CharterSettings;
  /** The ids of the charters, in the order that they were taken. */
  held: readonly string[];
  charters: readonly Charter[];
  growth: RegionRules;
}

function noPollution({ codes }: Land): Pollution {
  return { levels: new Uint16Array(codes.length), total: 0 };
}

export function charterRules(settings: CharterSettings, held: readonly string[]): CharterRules {
  const charters = held.map((id) => settings.charters[id] as Charter);
  const base = STANDARD_REGION.zones;
  const zones: RegionSettings["zones"] = {
    residential: { ...base.residential, ...settings.zones.residential },
    industrial: { ...base.industrial, ...settings.zones.industrial },
    commercial: { ...base.commercial, ...settings.zones.commercial },
  };
  for (const { zone, needs, workers } of charters) {
    if (zone && needs) zones[zone].needs = needs;
    if (zone && zone !== "residential" && workers !== undefined) zones[zone].workers = workers;
  }
  const growth = regionRules({ zones });
  if (charters.some((charter) => charter.noPollution)) growth.mapPollution = noPollution;
  return { settings, held, charters, growth };
}

/** The island as a region with nothing on it but its power lines. */
export function bareCity({ ground }: DealtIsland, rules: CharterRules): Region {
  const codes = Uint8Array.from(CELLS, (cell) => (ground[cell] === "line" ? CODE.powerLine : CODE.empty));
  return startRegion({ ...ISLAND_SIZE, codes }, rules.growth);
}

/** A new city: this one with the pieces added, grown until nothing more grows. `watch` sees it before each step. */
export function grow(
  city: Region,
  pieces: readonly Placed[],
  rules: CharterRules,
  watch?: (city: Region) => void,
): Region {
  const grown = copyRegion(city, rules.growth);
  for (const piece of pieces) grown.codes[cellAt(piece)] = CODE[zoneOfLetter(piece.zone)];
  grown.zoned += pieces.length;
  do watch?.(grown);
  while (!growOneStep(grown));
  grown.frontier = undefined;
  return grown;
}
