// The ways to begin a game.

import { quote } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { Game, Setup } from "../core/game.ts";
import { History } from "./history.ts";

/**
 * Checks a setup, and fills in the default for each missing choice. The error is a clause, for the caller to put
 * in a sentence.
 */
export function checkSetup(game: Game, settings: unknown, given: Setup): Result<Setup> {
  const choices = game.choices(settings);
  const stray = Object.keys(given).find((id) => !choices.some((choice) => choice.id === id));
  if (stray !== undefined) return fail(`${game.id} has no choice called ${quote(stray)}`);
  const setup: Record<string, number> = {};
  for (const { id, least, most, step, initial } of choices) {
    const value = given[id] ?? initial;
    if (!(value >= least && value <= most && (value - least) % step === 0)) {
      return fail(
        `${id} is ${value}, but must be a whole number from ${least} to ${most}${step > 1 ? ` in steps of ${step}` : ""}`,
      );
    }
    setup[id] = value;
  }
  return ok(setup);
}

export function newGame<Settings, State, Action>(
  game: Game<Settings, State, Action>,
  given: Setup = {},
  settings: NoInfer<Settings> = game.standard,
): Result<History<State, Action>> {
  const setup = checkSetup(game, settings, given);
  if (!setup.ok) return fail(`That game cannot be started: ${setup.error}.`);
  return ok(new History(game, game.start(setup.value, settings), setup.value));
}

export function starterGame<Settings, State, Action>(
  game: Game<Settings, State, Action>,
  id: string,
  settings: NoInfer<Settings> = game.standard,
): Result<History<State, Action>> {
  const starter = game.starters.find((candidate) => candidate.id === id);
  if (starter) return ok(new History(game, starter.make(settings)));
  return fail(
    `${game.title} has no starter called ${quote(id)}. It has ${listed(
      game.starters.map((each) => each.id),
      "and",
    )}.`,
  );
}
