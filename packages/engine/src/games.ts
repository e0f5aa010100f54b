import { classic } from "./classic/game.ts";
import type { Game } from "./core/game.ts";
import { harbor } from "./harbor/game.ts";
import { region } from "./region/game.ts";

/** Every game that can be played. The first is the default. */
export const GAMES: readonly [Game, ...Game[]] = [classic, region, harbor];

export function findGame(id: unknown, games: readonly Game[] = GAMES): Game | undefined {
  return games.find((game) => game.id === id);
}
