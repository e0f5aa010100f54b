// Which games are ranked, and against which others.
import type { Choice, Game, Setup } from "../core/game.ts";
import { isStandard } from "./variant.ts";

/** What puts a game on a leaderboard. */
export interface Standing {
  /** Games are sorted by the first number, and then by the second. Lower is better. */
  sortKeys: [number, number];
  /** Set in a game that is ranked by the turn of its win. */
  wonOn?: number;
  /** Set in a game that has a leaderboard for each seed. */
  seed?: number;
}

/** The choice that divides a game's leaderboards, if one does. */
export function rankedSeed(game: Game): Choice | undefined {
  return game.ranking === "by seed" ? game.choices(game.standard).find(({ isSeed }) => isSeed) : undefined;
}

export const SEED_OF_THE_DAY = {
  name: "Seed of the day",
  about: "The same map for everyone today, always under the standard rules, with its own leaderboard.",
} as const;

/** Seeds that are offered by chance stay below this, so that they can be told to a friend. */
const SHORT_SEEDS = 9999;

function within({ least, most, step }: Choice, count: number): number {
  return least + step * (count % (Math.floor((most - least) / step) + 1));
}

/** The date in UTC, as 20300131, so that every player has the same one without asking a server. */
export function seedOfDay(choice: Choice, now: Date): number {
  return within(choice, now.getUTCFullYear() * 10_000 + (now.getUTCMonth() + 1) * 100 + now.getUTCDate());
}

/** `chance` is from 0 to 1. */
export function anySeed(choice: Choice, chance: number): number {
  return within(choice, Math.ceil(chance * SHORT_SEEDS));
}

interface Played {
  game: Game;
  setup?: Setup;
  state: unknown;
}

/** Why no win of this city can be ranked, if that is so. It reads after "because". */
export function whyUnranked({ game, setup, state }: Played): string | undefined {
  if (!game.ranking) return `${game.title} has no leaderboard`;
  if (!isStandard({ game, settings: game.settingsOf(state) }))
    return "it is not played by the standard rules";
  return setup ? undefined : "its history does not begin with a new game, on an empty map";
}

/** Only a won game that began as a new game, under the standard rules, has one. */
export function standingOf(played: Played): Standing | undefined {
  if (whyUnranked(played)) return undefined;
  const { game, setup, state } = played;
  const { won } = game.goal(state);
  const seed = rankedSeed(game);
  return won && { sortKeys: [won.turn, 0], wonOn: won.turn, seed: seed && setup?.[seed.id] };
}
