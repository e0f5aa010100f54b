import { grouped } from "@simplecity/common/numbers";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { History } from "./history.ts";

const MOST_TURNS_SKIPPED = 1000;

/** Plays turns, as one step, until the price is affordable. Returns how many it played. If it fails, nothing is changed. */
export function skipUntilAffordable<State, Action>(
  history: History<State, Action>,
  price: number,
): Result<number> {
  const { game } = history;
  const { purse } = game;
  if (!purse || purse.funds(history.state) >= price) return ok(0);
  const trial = game.copy(history.state);
  for (let turns = 1; turns <= MOST_TURNS_SKIPPED; turns++) {
    const refusal = game.apply(trial, game.nextTurn);
    if (refusal) return fail(refusal.reason);
    if (purse.funds(trial) < price) continue;
    history.perform(new Array<Action>(turns).fill(game.nextTurn));
    return ok(turns);
  }
  return fail(
    `Even ${grouped(MOST_TURNS_SKIPPED)} turns would not bring ${purse.format(price)}, so none was played.`,
  );
}
