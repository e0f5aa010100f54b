// Classic's settings, actions and state as JSON.

import { validate } from "@simplecity/common/json";
import { fail, ok, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { checkLetters, displayName, mapLetter, whole } from "../core/schemas.ts";
import type { ClassicAction } from "./actions.ts";
import { isHome, mostPeople } from "./course-file.ts";
import { classicRules } from "./rules.ts";
import { BUILDINGS, type ClassicSettings, MAX_SIZE } from "./settings.ts";
import { type City, startCity } from "./state.ts";
import { surveyOf } from "./survey.ts";

// These limits keep every figure of the largest city below 2^53.
const priced = { name: displayName(), letter: mapLetter(), cost: whole(0, 1e9) };
const health = z.strictObject({ ...priced, growth: whole(0, 1e6) });
const mine = z.strictObject({ ...priced, multiplier: whole(0, 100) });
const home = z.strictObject({ ...priced, capacity: whole(1, 50_000) });
const evenSize = whole(2, MAX_SIZE).check(z.multipleOf(2, "be an even number"));

export const classicSettingsSchema: z.ZodMiniType<ClassicSettings> = z
  .strictObject({
    startingBudget: whole(0, 1e12),
    smallestSize: evenSize,
    largestSize: evenSize,
    growthDivisor: whole(1, 1e6),
    goal: whole(1, 1e9),
    buildings: z.strictObject({
      clinic: health,
      hospital: health,
      silverMine: mine,
      goldMine: mine,
      house: home,
      apartment: home,
    }),
  })
  .check((context) => {
    const { buildings, smallestSize, largestSize } = context.value;
    checkLetters(context, "buildings", buildings);
    if (largestSize >= smallestSize) return;
    const message = `be at least smallestSize, which is ${smallestSize}`;
    context.issues.push({ code: "custom", input: largestSize, path: ["largestSize"], message });
  });

const at = { x: whole(0, MAX_SIZE), y: whole(0, MAX_SIZE) };

export const classicActionSchema: z.ZodMiniType<ClassicAction> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("turn") }),
  z.object({ type: z.literal("build"), building: z.enum(BUILDINGS), ...at }),
  z.object({ type: z.literal("demolish"), ...at }),
]);

const stateSchema = z.object({
  budget: z.int(),
  turn: z.int(),
  wonOn: z.optional(z.int()),
  /** A row of building codes for each y. */
  rows: z
    .array(
      z
        .string()
        .check(
          z.regex(
            new RegExp(`^[0-${BUILDINGS.length}]+$`),
            `be building codes from 0 to ${BUILDINGS.length}`,
          ),
        ),
    )
    .check(z.minLength(1), z.maxLength(MAX_SIZE)),
  /** For each home, in reading order. */
  people: z.array(whole(0)),
});

export function encodeCity(city: City): z.infer<typeof stateSchema> {
  const { budget, turn, wonOn, size, codes } = city;
  return {
    budget,
    turn,
    wonOn,
    rows: Array.from({ length: size }, (_, y) => codes.subarray(y * size, (y + 1) * size).join("")),
    people: surveyOf(city).homes.map((cell) => city.people[cell] as number),
  };
}

export function decodeCity(json: unknown, settings: ClassicSettings, under: readonly string[]): Result<City> {
  const checked = validate(stateSchema, json, under);
  if (!checked.ok) return checked;
  const { rows, people, ...figures } = checked.value;
  const where = under.join(".");
  if (rows.some((row) => row.length !== rows.length)) return fail(`${where}.rows do not make a square`);
  const city = Object.assign(startCity({ size: rows.length }, classicRules(settings)), figures);
  city.codes.set(Array.from(rows.join(""), Number));
  const homes = [...city.codes.keys()].filter((cell) => isHome(city, cell));
  if (homes.length !== people.length) {
    return fail(`${where}.people has ${people.length} entries for ${homes.length} homes`);
  }
  if (people.reduce((sum, count) => sum + count, 0) > mostPeople(city)) {
    return fail(`${where}.people are too many for the city's figures to stay exact`);
  }
  for (const [i, cell] of homes.entries()) city.people[cell] = people[i] as number;
  return ok(city);
}
