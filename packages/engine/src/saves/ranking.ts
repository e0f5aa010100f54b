// Which games are ranked, and against which others.
import type { Choice, Game, Setup } from "../core/game.ts";
import { isStandard } from "./variant.ts";

/** What puts a game on a leaderboard. */
export interface Standing {
  /** Games are sorted by the first number, and then by the second. Lower is better. */
  sortKeys: [number, number];
  /** Set in a game that is ranked by the turn of its win. A game in rounds is ranked by its outcome instead. */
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

/** Random seeds are at most this, so that they are easy to tell to a friend. */
const SHORT_SEEDS = 9999;

function within({ least, most, step }: Choice, count: number): number {
  return least + step * (count % (Math.floor((most - least) / step) + 1));
}

/** The date in UTC, as 20300131, so that every player has the same one without asking a server. */
export function seedOfDay(choice: Choice, now: Date): number {
  return within(choice, now.getUTCFullYear() * 10_000 + (now.getUTCMonth() + 1) * 100 + now.getUTCDate());
}

/** The seed of a day's game, for a date such as "2031-03-04". Undefined if the game is not ranked by seed. */
export function seedOn(game: Game, date: string): number | undefined {
  const choice = rankedSeed(game);
  return choice && (game.rounds?.seedOn(date) ?? seedOfDay(choice, new Date(date)));
}

/** Picks a short seed. `chance` is a random number from 0 to 1. */
export function anySeed(choice: Choice, chance: number): number {
  return within(choice, Math.ceil(chance * SHORT_SEEDS));
}

interface Played {
  game: Game;
  setup?: Setup;
  state: unknown;
}

/** Says why this city cannot be ranked however it ends, as a clause to follow "because". Undefined if it can be. */
export function whyUnranked({ game, setup, state }: Played): string | undefined {
  if (!game.ranking) return `${game.title} has no leaderboard`;
  if (!isStandard({ game, settings: game.settingsOf(state) }))
    return "it is not played by the standard rules";
  return setup ? game.whyUnranked?.(setup) : "its history does not begin with a new game, on an empty map";
}

/** The part of a standing that says how well a game went. Undefined while there is nothing to rank. */
function resultOf({ game, state }: Played): Omit<Standing, "seed"> | undefined {
  if (game.rounds) {
    const outcome = game.rounds.outcome(state);
    // Subtracting from 0 never gives -0, as a minus sign would.
    return outcome && { sortKeys: [0 - outcome.roundsPassed, 0 - outcome.score] };
  }
  const { won } = game.goal(state);
  return won && { sortKeys: [won.turn, 0], wonOn: won.turn };
}

/**
 * Returns a game's standing. A game in rounds has one once it is over, and any other once it is won, unless
 * `whyUnranked` applies.
 */
export function standingOf(played: Played): Standing | undefined {
  const result = whyUnranked(played) ? undefined : resultOf(played);
  const seed = rankedSeed(played.game);
  return result && { ...result, seed: seed && played.setup?.[seed.id] };
}
