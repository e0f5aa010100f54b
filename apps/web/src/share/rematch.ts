import type { History } from "@simplecity/engine";
import { islandWithSeed, todayAt } from "@simplecity/engine/islands";
import { routeToPlay } from "../island-list/routes.ts";

/**
 * The route that plays a finished game's island from the start, with that game's result to beat. There is none for a
 * game that is not in rounds or not over, nor under a variant's rules, which a route cannot hold.
 */
export function rematchRoute(history: History): string | undefined {
  const { game, setup } = history;
  if (!game.rounds || setup?.seed === undefined) return undefined;
  const end = history.stateAt(history.length);
  const toBeat = game.rounds.outcome(end);
  const island = islandWithSeed(setup.seed, todayAt(new Date()), {
    deck: setup.deck,
    rules: game.settingsOf(end),
  });
  return toBeat && island.ok && island.value.rules === undefined
    ? routeToPlay({ ...island.value, toBeat })
    : undefined;
}
