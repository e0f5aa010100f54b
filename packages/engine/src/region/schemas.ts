// Region's settings, actions and state as JSON.

import { decodeUtf8 } from "@simplecity/common/encoding";
import { validate } from "@simplecity/common/json";
import { fail, ok, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { MAX_SCREEN_SIDE } from "../core/grid.ts";
import { checkLetters, displayName, mapLetter, whole } from "../core/schemas.ts";
import type { RegionAction } from "./actions.ts";
import { noteWin } from "./goal.ts";
import { indexAt, type RegionLayout, rowOf } from "./land.ts";
import { regionRules } from "./rules.ts";
import { CELLS, MAX_POPULATION, type RegionSettings, zoneOf } from "./settings.ts";
import { type Region, startRegion } from "./state.ts";

const zone = {
  name: displayName(),
  letter: mapLetter(),
  needs: z.array(whole(0, 8)).check(z.minLength(1), z.maxLength(MAX_POPULATION)),
};

export const regionSettingsSchema: z.ZodMiniType<RegionSettings> = z
  .strictObject({
    zones: z.strictObject({
      residential: z.strictObject(zone),
      industrial: z.strictObject({ ...zone, workers: whole(0, 100) }),
      commercial: z.strictObject({ ...zone, workers: whole(0, 100), goods: whole(0, 100) }),
    }),
  })
  .check((context) => checkLetters(context, "zones", context.value.zones, ["T", "P"]));

const place = whole(0, MAX_SCREEN_SIDE);
const length = whole(1, MAX_SCREEN_SIDE);

export const regionActionSchema: z.ZodMiniType<RegionAction> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("turn") }),
  z.object({
    type: z.literal("paint"),
    cell: z.enum(CELLS),
    x: place,
    y: place,
    width: length,
    height: length,
  }),
]);

/** By code. Saves use these whatever letters a variant gives its zones. */
const SAVED_LETTERS = ".RIC-T#P";
const DIGITS = "0123456789";

function rowsOf(pattern: RegExp, demand: string): z.ZodMiniType<string[]> {
  const row = z.string().check(z.maxLength(MAX_SCREEN_SIDE), z.regex(pattern, demand));
  return z.array(row).check(z.minLength(1), z.maxLength(MAX_SCREEN_SIDE));
}

const stateSchema = z.object({
  step: whole(0),
  wonOn: z.optional(whole(0)),
  rows: rowsOf(/^[.RIC\-T#P]+$/, `be made of ${SAVED_LETTERS}`),
  people: rowsOf(/^\d+$/, "be made of digits"),
});

export function layoutOfRows(rows: readonly string[]): RegionLayout {
  const width = rows[0]?.length ?? 0;
  const codes = new Uint8Array(width * rows.length);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) codes[y * width + x] = SAVED_LETTERS.indexOf(row.charAt(x));
  }
  return { width, height: rows.length, codes };
}

export function encodeRegion(region: Region): z.infer<typeof stateSchema> {
  const bytes = new Uint8Array(region.width);
  const spelled = (cells: Uint8Array, alphabet: string): string[] =>
    Array.from({ length: region.height }, (_, y) => {
      const row = rowOf(region, cells, y);
      for (let x = 0; x < row.length; x++) bytes[x] = alphabet.charCodeAt(row[x] as number);
      return decodeUtf8(bytes);
    });
  return {
    step: region.step,
    wonOn: region.wonOn,
    rows: spelled(region.codes, SAVED_LETTERS),
    people: spelled(region.people, DIGITS),
  };
}

/** A save may lack the winning step, which its replay then supplies. */
export function sameRegion(a: Region, b: Region): boolean {
  const text = (region: Region): string => JSON.stringify({ ...encodeRegion(region), wonOn: undefined });
  return text(a) === text(b);
}

export function decodeRegion(
  json: unknown,
  settings: RegionSettings,
  under: readonly string[],
): Result<Region> {
  const checked = validate(stateSchema, json, under);
  if (!checked.ok) return checked;
  const { step, wonOn, rows, people } = checked.value;
  const where = under.join(".");
  if (people.length !== rows.length || [...rows, ...people].some((row) => row.length !== rows[0]?.length)) {
    return fail(`${where}.rows and ${where}.people are not rectangles of one size`);
  }
  if (wonOn !== undefined && wonOn > step) return fail(`${where}.wonOn is later than ${where}.step`);
  const region = startRegion(layoutOfRows(rows), regionRules(settings));
  region.step = step;
  for (const [y, row] of people.entries()) {
    for (let x = 0; x < row.length; x++) {
      const population = row.charCodeAt(x) - DIGITS.charCodeAt(0);
      if (population === 0) continue;
      const index = indexAt(region, x, y);
      const kind = zoneOf(region.codes[index] as number);
      if (!kind || population > settings.zones[kind].needs.length) {
        return fail(`${where}.people has ${population} at ${x},${y}, more than that cell can hold`);
      }
      region.people[index] = population;
      region.totals[kind] += population;
      region.livedIn++;
    }
  }
  region.wonOn = wonOn;
  noteWin(region);
  return ok(region);
}
