// What is kept of one island: the first attempt, the latest practice, and the best of all.
import { ok, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { shippedWithSeed } from "../charter/daily.ts";
import { type CharterState, heldIn } from "../charter/state.ts";
import { isDate } from "../core/calendar.ts";
import { compareOutcomes, type Outcome } from "../core/rounds.ts";
import { whole } from "../core/schemas.ts";
import { checksum } from "../links/checksum.ts";
import { settingsWith } from "../saves/variant.ts";
import { History } from "../session/history.ts";
import { ISLAND_GAME as game, type Island } from "./island.ts";

const outcomeSchema = z.object({ roundsPassed: whole(0), score: whole(0), isWon: z.boolean() });

/** One game. Its `round` and `outcome` repeat what its state gives, so that a list needs no replay. */
const playSchema = z.object({ state: z.unknown(), round: whole(1), outcome: z.optional(outcomeSchema) });

export const islandRecordSchema = z.object({
  version: z.literal(1),
  id: z.string().check(z.regex(/^[\da-z-]{1,80}$/, "be an island's id")),
  seed: whole(0),
  deck: whole(0),
  rules: z.optional(z.unknown()),
  /** When the last move was made, in milliseconds since 1970. */
  playedAt: whole(0),
  toBeat: z.optional(outcomeSchema),
  first: z.optional(playSchema),
  /** The player's date when the first attempt was begun, and when it ended. */
  begunOn: z.optional(z.string()),
  endedOn: z.optional(z.string()),
  practice: z.optional(playSchema),
  best: z.optional(outcomeSchema),
  /** The ids of the cards held in any win. */
  wonWith: z.array(z.string().check(z.maxLength(30))).check(z.maxLength(100)),
});

export type IslandRecord = z.infer<typeof islandRecordSchema>;
export type Play = z.infer<typeof playSchema>;
export type Slot = "first" | "practice";

export function blankRecord({ id, seed, deck, rules }: Island): IslandRecord {
  return { version: 1, id, seed, deck, rules, playedAt: 0, wonWith: [] };
}

/** The id of a record that holds one game apart from its island's own, such as one opened from a file. */
export function copyId(
  { seed, deck, rules }: Pick<Island, "seed" | "deck" | "rules">,
  state: unknown,
): string {
  return `${seed}-${deck}-copy-${checksum(JSON.stringify([rules, state]))}`;
}

export function islandOf({ id, seed, deck, rules, toBeat }: IslandRecord): Island {
  const shipped = rules === undefined ? shippedWithSeed(seed) : undefined;
  const par = shipped?.deck === deck ? shipped.par : undefined;
  return { id, seed, deck, rules, toBeat, par, date: isDate(id) ? id : undefined };
}

function playOf(state: unknown): Play {
  const outcome = game.rounds.outcome(state);
  return { state: game.encode(state), round: game.turn(state) + (outcome ? 0 : 1), outcome };
}

export function better(a: Outcome | undefined, b: Outcome | undefined): Outcome | undefined {
  return a && b ? (compareOutcomes(b, a) > 0 ? b : a) : (a ?? b);
}

/** The record with a game's latest state in one of its slots. */
export function withState(record: IslandRecord, slot: Slot, state: unknown): IslandRecord {
  const play = playOf(state);
  const cards = play.outcome?.isWon ? heldIn((state as CharterState).built) : [];
  return {
    ...record,
    [slot]: play,
    best: better(record.best, play.outcome),
    wonWith: [...new Set([...record.wonWith, ...cards])],
  };
}

function settingsOf({ rules }: Pick<Island, "rules">): Result<unknown> {
  return rules === undefined ? ok(game.standard) : settingsWith(game, rules, ["rules"]);
}

export function stateOf(record: Pick<Island, "rules">, play: Play, slot: Slot): Result<unknown> {
  const settings = settingsOf(record);
  return settings.ok ? game.decode(play.state, settings.value, [slot, "state"]) : settings;
}

/** A game from its start to `state`, by the fewest moves. Without a state it is a new game. */
export function historyOf(
  { seed, deck, rules = game.standard }: Island,
  slot: Slot,
  state?: unknown,
): History {
  const setup = { seed, deck, practice: Number(slot === "practice") };
  const history = new History(game, game.start(setup, rules), setup);
  for (const action of state === undefined ? [] : game.rounds.moves(state)) history.perform([action]);
  return history;
}

/** What is wrong with a record that fits its schema, found by playing its games again. The caller supplies the subject. */
export function islandRecordFault(record: IslandRecord): string | undefined {
  for (const slot of ["first", "practice"] as const) {
    const play = record[slot];
    if (!play) continue;
    const state = stateOf(record, play, slot);
    if (!state.ok) return state.error;
    const { seed, deck } = (state.value as CharterState).island;
    if (seed !== record.seed || deck !== record.deck) return `${slot} is a game on another island`;
    const { round, outcome } = playOf(state.value);
    if (round !== play.round || JSON.stringify(outcome) !== JSON.stringify(play.outcome))
      return `${slot} does not have the result that its moves lead to`;
  }
  return undefined;
}
