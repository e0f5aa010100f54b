import { charter } from "./charter/game.ts";
import { classic } from "./classic/game.ts";
import type { Game } from "./core/game.ts";
import type { GameId } from "./core/game-id.ts";
import { harbor } from "./harbor/game.ts";
import { region } from "./region/game.ts";

/** The one place where each game's own types are erased. */
const GAME_BY_ID: Readonly<Record<GameId, Game>> = { classic, region, harbor, charter };

/** Every game that can be played. The first is the default. */
export const GAMES = Object.values(GAME_BY_ID) as readonly Game[] as readonly [Game, ...Game[]];

export function findGame(id: unknown, games: readonly Game[] = GAMES): Game | undefined {
  return games.find((game) => game.id === id);
}
