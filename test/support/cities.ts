// Saves to share: honest ones, and ones that a server must refuse.

import type { Setup } from "../../packages/engine/src/core/game.ts";
import {
  Controller,
  classic,
  type Game,
  type History,
  harbor,
  makeSave,
  newGame,
  region,
} from "../../packages/engine/src/play.ts";

function begin(game: Game, setup: Setup, settings?: unknown): History {
  const history = newGame(game, setup, settings);
  if (!history.ok) throw new Error(history.error);
  return history.value;
}

/** Follows the hints until the game is won or a turn is reached. Idle turns first make the win later. */
export function played(
  game: Game,
  { setup = {}, settings = game.standard, idle = 0, upTo = 2000 } = {},
): History {
  const controller = new Controller(begin(game, setup, settings));
  for (let turn = 0; turn < idle; turn++) controller.command("turn");
  for (let i = 0; i < 3000 && !controller.screen().goal.won && controller.screen().turn < upTo; i++) {
    const commands = controller.screen().hint?.tool
      ? (["hint", "skip", "confirm"] as const)
      : (["turn"] as const);
    for (const command of commands) controller.command(command);
  }
  return controller.history;
}

export function wonClassic(): History {
  return played(classic);
}

export function edited(save: string, change: (fields: { history: unknown[] }) => object): string {
  return JSON.stringify({ ...JSON.parse(save), ...change(JSON.parse(save)) });
}

const turns = (count: number) => Array.from({ length: count }, () => [{ type: "turn" }]);
const paint = (cell: string) => [{ type: "paint", cell, x: 0, y: 0, width: 1024, height: 1024 }];

/** Each is under 4 MB, and asks for more work than a server allows. */
export const COSTLY = {
  "a long classic game": () =>
    edited(makeSave(begin(classic, { size: 20 })), () => ({ history: turns(150_000) })),
  "more actions than a history holds": () =>
    edited(makeSave(begin(harbor, {})), () => ({ history: turns(210_000) })),
  "a region painted over and over": () =>
    edited(makeSave(begin(region, { width: 4, height: 4 })), () => ({
      start: { setup: { width: 1024, height: 1024 } },
      history: Array.from({ length: 20 }, (_, i) => paint(i % 2 ? "residential" : "industrial")),
    })),
  "a busy harbor left running": () =>
    edited(makeSave(played(harbor)), ({ history }) => ({ history: [...history, ...turns(194_000)] })),
};
