import type { Rect } from "../core/grid.ts";
import type { Pollution } from "./land.ts";
import { indexAt, type Land, pointAt, strideOf } from "./land.ts";
import { CODE, zoneOf } from "./settings.ts";
import type { Region, Totals } from "./state.ts";

/** Spreads the pollution of an industrial cell whose population has risen from `before`. */
export function spreadPollution(region: Land, pollution: Pollution, index: number, before: number): void {
  const { rules, width, height } = region;
  const { levels } = pollution;
  const population = region.people[index] as number;
  const source = pointAt(region, index);
  const left = Math.max(0, source.x - population + 1);
  const right = Math.min(width, source.x + population);
  const bottom = Math.min(height, source.y + population);
  let added = 0;
  for (let y = Math.max(0, source.y - population + 1); y < bottom; y++) {
    for (let x = left, cell = indexAt(region, left, y); x < right; x++, cell++) {
      const distance = Math.max(Math.abs(x - source.x), Math.abs(y - source.y));
      const old = levels[cell] as number;
      const level = rules.pollute(old, population - distance, Math.max(0, before - distance));
      levels[cell] = level;
      added += level - old;
    }
  }
  pollution.total += added;
}

/**
 * Maps pollution by spreading each source in turn. It works for any `pollute` rule, but visits up to 289 cells a
 * source.
 */
export function spreadEach(land: Land): Pollution {
  const { codes, people } = land;
  const pollution: Pollution = { levels: new Uint16Array(codes.length), total: 0 };
  for (let index = 0; index < codes.length; index++) {
    if (codes[index] === CODE.industrial && people[index] !== 0) spreadPollution(land, pollution, index, 0);
  }
  return pollution;
}

/**
 * Maps pollution in two sweeps. It works only for the course's rule, in which the largest contribution wins: a
 * cell's level is then the larger of its own industry and its highest neighbor's level minus 1.
 */
export function sweepLargest(land: Land): Pollution {
  const { codes, people, width, height } = land;
  const levels = new Uint16Array(codes.length);
  let total = 0;
  for (const way of [1, -1]) {
    const row = way * strideOf(land);
    total = 0;
    for (let y = 0; y < height; y++) {
      let cell = way > 0 ? indexAt(land, 0, y) : indexAt(land, width - 1, height - 1 - y);
      for (let x = 0; x < width; x++, cell += way) {
        const own = codes[cell] === CODE.industrial ? (people[cell] as number) : 0;
        const passed = Math.max(
          levels[cell - way] as number,
          levels[cell - row - 1] as number,
          levels[cell - row] as number,
          levels[cell - row + 1] as number,
        );
        const level = Math.max(own, levels[cell] as number, passed - 1);
        levels[cell] = level;
        total += level;
      }
    }
  }
  return { levels, total };
}

export function pollutionOf(region: Region): Pollution {
  region.pollution ??= region.rules.mapPollution(region);
  return region.pollution;
}

export interface AreaTotals extends Totals {
  pollution: number;
}

/** Any part of the area that lies outside the region counts for nothing. */
export function areaTotals(region: Region, area: Rect): AreaTotals {
  const { levels } = pollutionOf(region);
  const byCode = new Float64Array(CODE.powerPlant + 1);
  const right = Math.min(region.width, area.x + area.width);
  let pollution = 0;
  for (let y = area.y; y < Math.min(region.height, area.y + area.height); y++) {
    for (let index = indexAt(region, area.x, y); index < indexAt(region, right, y); index++) {
      const code = region.codes[index] as number;
      byCode[code] = (byCode[code] as number) + (region.people[index] as number);
      pollution += levels[index] as number;
    }
  }
  const totals: AreaTotals = { residential: 0, industrial: 0, commercial: 0, pollution };
  for (const [code, people] of byCode.entries()) {
    const zone = zoneOf(code);
    if (zone) totals[zone] = people;
  }
  return totals;
}
