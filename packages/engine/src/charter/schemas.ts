// Charter's settings, actions and state as JSON.
import { validate } from "@simplecity/common/json";
import { fail, ok, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { MAX_SEED } from "../core/random.ts";
import { displayName, whole } from "../core/schemas.ts";
import { MAX_POPULATION, ZONES } from "../region/settings.ts";
import { actionsFor, applyToCharter, type CharterAction } from "./actions.ts";
import { type Charter, FEATURES } from "./charters.ts";
import { FREE_CELLS, ISLAND_SIZE } from "./island.ts";
import { type CharterSettings, LETTERS, OFFERED } from "./settings.ts";
import { type CharterState, type Picks, startCharter } from "./state.ts";

const MOST_ROUNDS = 20;
const MOST_CHARTERS = 100;

const needs = z.array(whole(0, 8)).check(z.minLength(1), z.maxLength(MAX_POPULATION));
const zone = { needs, worth: whole(1, 100) };
const workers = whole(0, 100);
const pack = z.string().check(z.regex(/^[RIC]{1,12}$/, "be 1 to 12 of the letters R, I and C"));
const ID = /^[a-z][a-z0-9-]{0,29}$/;

const charterSchema = z.strictObject({
  name: displayName(),
  zone: z.optional(z.enum(ZONES)),
  when: z.optional(
    z.strictObject({
      count: z.enum([...FEATURES, "people"]),
      among: z.optional(z.enum(["sides", "neighbors"])),
      least: z.optional(whole(0, MAX_POPULATION)),
      most: z.optional(whole(0, MAX_POPULATION)),
    }),
  ),
  factor: z.optional(whole(1, 10)),
  needs: z.optional(needs),
  workers: z.optional(workers),
  noPollution: z.optional(z.boolean()),
});

/** What is wrong with a charter whose fields are each sound. It reads after "must". */
function charterFault(id: string, charter: Charter): string | undefined {
  const { zone, when, factor } = charter;
  if (!ID.test(id)) return "have an id of up to 30 small letters, digits and dashes";
  if (when && factor === undefined) return "have a factor, since it has a condition";
  if (when && (when.least ?? 0) > (when.most ?? MAX_POPULATION))
    return "have a least that is no more than its most";
  if (charter.needs && !zone) return "name the zone whose needs it changes";
  if (charter.workers !== undefined && (zone ?? "residential") === "residential")
    return "name industrial or commercial as the zone whose workers it changes";
  const hasEffect =
    factor !== undefined || charter.needs || charter.workers !== undefined || charter.noPollution;
  return hasEffect ? undefined : "have a factor, needs, workers or noPollution";
}

function checkSettings(context: z.core.ParsePayload<CharterSettings>): void {
  const { targets, charterRounds, firstPack, packs, charters } = context.value;
  const demand = (path: string[], message: string | false | undefined): void => {
    if (message) context.issues.push({ code: "custom", input: context.value, path, message });
  };
  for (const [id, charter] of Object.entries(charters)) demand(["charters", id], charterFault(id, charter));
  const deck = Object.keys(charters).length;
  demand(["charters"], deck > MOST_CHARTERS && `have at most ${MOST_CHARTERS} entries`);
  demand(
    ["charterRounds"],
    charterRounds.some((round, i) => round <= (charterRounds[i - 1] ?? 0) || round > targets.length) &&
      `list rounds from 1 to ${targets.length}, in order`,
  );
  demand(
    ["charterRounds"],
    charterRounds.length * OFFERED > deck &&
      `have at most ${Math.floor(deck / OFFERED)} entries, since no charter is offered twice`,
  );
  demand(
    ["packs"],
    new Set(packs.map((each) => [...each].sort().join())).size < packs.length && "all differ",
  );
  const pieces = firstPack.length + (targets.length - 1) * Math.max(...packs.map(({ length }) => length));
  demand(
    ["targets"],
    pieces > FREE_CELLS &&
      `have fewer rounds: their packs hold up to ${pieces} pieces, and an island has ${FREE_CELLS} free cells`,
  );
}

export const charterSettingsSchema: z.ZodMiniType<CharterSettings> = z
  .strictObject({
    targets: z.array(whole(0, 1e9)).check(z.minLength(1), z.maxLength(MOST_ROUNDS)),
    charterRounds: z.array(whole(1, MOST_ROUNDS)).check(z.maxLength(10)),
    firstPack: pack,
    packs: z.array(pack).check(z.minLength(OFFERED), z.maxLength(50)),
    zones: z.strictObject({
      residential: z.strictObject(zone),
      industrial: z.strictObject({ ...zone, workers }),
      commercial: z.strictObject({ ...zone, workers, goods: whole(0, 100) }),
    }),
    charters: z.record(z.string(), charterSchema),
  })
  .check(checkSettings);

const x = whole(0, ISLAND_SIZE.width - 1);
const y = whole(0, ISLAND_SIZE.height - 1);
const charterId = z.string().check(z.regex(ID, "be a charter's id"));

export const charterActionSchema: z.ZodMiniType<CharterAction> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("charter"), id: charterId }),
  z.object({ type: z.literal("pack"), letters: pack }),
  z.object({ type: z.literal("place"), zone: z.enum(LETTERS), x, y }),
  z.object({ type: z.literal("lift"), x, y }),
  z.object({ type: z.literal("build") }),
]);

const picksSchema = z.object({
  charter: z.optional(charterId),
  pack: z.optional(pack),
  pieces: z.array(z.tuple([z.enum(LETTERS), x, y])).check(z.maxLength(FREE_CELLS)),
});

const stateSchema = z.object({
  seed: whole(0, MAX_SEED),
  deck: whole(0, MOST_CHARTERS),
  built: z.array(picksSchema).check(z.maxLength(MOST_ROUNDS)),
  picks: picksSchema,
});

function encodePicks({ charter, pack, pieces }: Picks): z.infer<typeof picksSchema> {
  return { charter, pack, pieces: pieces.map(({ zone, x, y }) => [zone, x, y]) };
}

/** Only the seed and the player's choices are kept. The island, the people and the scores follow from those. */
export function encodeCharter({ island: { seed, deck }, built, picks }: CharterState): unknown {
  return { seed, deck, built: built.map(encodePicks), picks: encodePicks(picks) };
}

/** The fewest and the most charters that a game can be dealt from. */
export function deckRange({ charterRounds, charters }: CharterSettings): { least: number; most: number } {
  return { least: charterRounds.length * OFFERED, most: Object.keys(charters).length };
}

export function decodeCharter(
  json: unknown,
  settings: CharterSettings,
  under: readonly string[],
): Result<CharterState> {
  const read = validate(stateSchema, json, under);
  if (!read.ok) return read;
  const { seed, deck, built, picks } = read.value;
  const { least, most } = deckRange(settings);
  if (deck < least || deck > most)
    return fail(`${[...under, "deck"].join(".")} is ${deck}, but must be from ${least} to ${most}`);
  const state = startCharter(seed, deck, settings);
  for (const [i, round] of [...built, picks].entries()) {
    const pieces = round.pieces.map(([zone, x, y]) => ({ zone, x, y }));
    const actions = actionsFor({ ...round, pieces }, false);
    for (const action of i < built.length ? [...actions, { type: "build" } as const] : actions) {
      const refusal = applyToCharter(state, action);
      if (refusal)
        return fail(`round ${i + 1} cannot be played as it says (${refusal.reason.replace(/\.$/, "")})`);
    }
  }
  return ok(state);
}
