// An island to play: a day's, or any seed's. Each has one first attempt, however it is reached.
import { fail, ok, type Result } from "@simplecity/common/result";
import { islandOn, shippedIslands, shippedWithSeed, standardDeck } from "../charter/daily.ts";
import { charter } from "../charter/game.ts";
import { addDays, dayNumber, FIRST_DAY, isDate } from "../core/calendar.ts";
import type { Game } from "../core/game.ts";
import type { Outcome } from "../core/rounds.ts";
import { checksum } from "../links/checksum.ts";
import { isStandard } from "../saves/variant.ts";
import { checkSetup } from "../session/begin.ts";

/** The game that islands are played in. */
export const ISLAND_GAME = charter as Game & Required<Pick<Game, "rounds">>;

export interface Island {
  /** Names its record. A day's island has its date. */
  id: string;
  seed: number;
  /** How many cards it is dealt from. */
  deck: number;
  /** Set if it is played by a variant's rules. */
  rules?: unknown;
  date?: string;
  /** The score that the bot won it with, if it is one that ships. */
  par?: number;
  /** A friend's result, from their link. */
  toBeat?: Outcome;
}

export function dailyIsland(date: string): Island {
  return { id: date, date, ...islandOn(date) };
}

/** The day that has this seed. The days repeat in time, so it is the latest that has come anywhere, or else the first. */
function dateOfSeed(seed: number, today: string): string | undefined {
  const { daily } = shippedIslands();
  const first = daily.findIndex((island) => island.seed === seed);
  if (first < 0) return undefined;
  const repeats = Math.max(0, Math.floor((dayNumber(today) + 1 - first) / daily.length));
  return addDays(FIRST_DAY, first + repeats * daily.length);
}

/** Under the standard rules, a day's seed gives that day's island and its first attempt. `rules` are a variant's settings. */
export function islandWithSeed(
  seed: number,
  today: string,
  given: { rules?: unknown; deck?: number } = {},
): Result<Island> {
  const { rules = ISLAND_GAME.standard } = given;
  const isVariant = !isStandard({ game: ISLAND_GAME, settings: rules });
  const wanted = given.deck ?? (isVariant ? undefined : standardDeck(seed));
  const setup = checkSetup(ISLAND_GAME, rules, wanted === undefined ? { seed } : { seed, deck: wanted });
  if (!setup.ok) return fail(`There is no such island: ${setup.error}.`);
  const deck = setup.value.deck as number;
  const id = `${seed}-${deck}`;
  if (isVariant) return ok({ id: `${id}-rules-${checksum(JSON.stringify(rules))}`, seed, deck, rules });
  if (deck !== standardDeck(seed)) return ok({ id, seed, deck });
  const date = dateOfSeed(seed, today);
  return ok(date ? dailyIsland(date) : { id, seed, deck, par: shippedWithSeed(seed)?.par });
}

/** The island of a day that has come. */
export function islandOfDay(date: string, today: string): Result<Island> {
  if (!isDate(date)) return fail("There is no such date. Write one as 2031-03-04.");
  if (date < FIRST_DAY) return fail(`The first day's island was on ${FIRST_DAY}.`);
  // Somewhere it may be tomorrow already.
  return date > addDays(today, 1) ? fail(`The island of ${date} is not out yet.`) : ok(dailyIsland(date));
}

/** As in "Today's island", "Island of 2031-03-04" or "Island 4812". */
export function islandTitle({ date, seed }: Island, today: string): string {
  if (!date) return `Island ${seed}`;
  return date === today ? "Today's island" : `Island of ${date}`;
}
