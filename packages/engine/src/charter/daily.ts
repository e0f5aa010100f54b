// The islands that ship: one for each day, and spare ones for "a new island". The bot has won each.
import { dayNumber } from "../core/calendar.ts";
import { CHARTERS } from "./charters.ts";
import { DAILY_ISLANDS, SPARE_ISLANDS } from "./shipped.ts";

export interface ShippedIsland {
  seed: number;
  /** How many charters it is dealt from. */
  deck: number;
  /** The bot's score. */
  par: number;
}

function parse(list: string): ShippedIsland[] {
  return (list.match(/\S+/g) ?? []).map((entry) => {
    const [seed = 0, deck = 0, par = 0] = entry.split(":").map(Number);
    return { seed, deck, par };
  });
}

let parsed: { daily: ShippedIsland[]; spare: ShippedIsland[] } | undefined;

export function shippedIslands(): { daily: readonly ShippedIsland[]; spare: readonly ShippedIsland[] } {
  parsed ??= { daily: parse(DAILY_ISLANDS), spare: parse(SPARE_ISLANDS) };
  return parsed;
}

/** After the last that ships, the days begin again with the first. */
export function islandOn(date: string): ShippedIsland {
  const { daily } = shippedIslands();
  return daily[Math.max(0, dayNumber(date)) % daily.length] as ShippedIsland;
}

export function shippedWithSeed(seed: number): ShippedIsland | undefined {
  const { daily, spare } = shippedIslands();
  return [...daily, ...spare].find((island) => island.seed === seed);
}

/** How many charters a seed is dealt from under the standard rules. An island that ships keeps the deck that its par was made with. */
export function standardDeck(seed: number): number {
  return shippedWithSeed(seed)?.deck ?? Object.keys(CHARTERS).length;
}
