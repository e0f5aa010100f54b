// What the course's program prints about a region, to the byte.

import { decodeUtf8 } from "@simplecity/common/encoding";
import type { Size } from "../core/grid.ts";
import { rowOf } from "./land.ts";
import { pollutionOf } from "./pollution.ts";
import { lettersOf, type RegionSettings, ZONES } from "./settings.ts";
import type { Region, Totals } from "./state.ts";

const ZERO = 48;
const SPACE = 32;

/** A map comes a row at a time, so that a large one is never held whole. */
function* framed(size: Size, row: (y: number) => string): Generator<string> {
  const border = `${"-".repeat(2 * size.width + 2)}\n`;
  yield border;
  for (let y = 0; y < size.height; y++) yield `|${row(y)}|\n`;
  yield border;
}

export function regionMap(region: Region): Generator<string> {
  const letters = Uint8Array.from(lettersOf(region.rules.settings), (letter) => letter.charCodeAt(0));
  const bytes = new Uint8Array(2 * region.width).fill(SPACE);
  return framed(region, (y) => {
    const codes = rowOf(region, region.codes, y);
    const people = rowOf(region, region.people, y);
    for (let x = 0; x < codes.length; x++) {
      const population = people[x] as number;
      bytes[2 * x] = population > 0 ? ZERO + population : (letters[codes[x] as number] as number);
    }
    return decodeUtf8(bytes);
  });
}

export function pollutionMap(region: Region): Generator<string> {
  const { levels } = pollutionOf(region);
  const bytes = new Uint8Array(2 * region.width).fill(SPACE);
  return framed(region, (y) => {
    const row = rowOf(region, levels, y);
    for (let x = 0; x < row.length; x++) {
      const level = row[x] as number;
      if (level > 9) return `${row.join(" ")} `;
      bytes[2 * x] = ZERO + level;
    }
    return decodeUtf8(bytes);
  });
}

export function totalsReport({ zones }: RegionSettings, totals: Totals): string {
  return ZONES.map((zone) => `${zones[zone].name}: ${totals[zone]}\n`).join("");
}
