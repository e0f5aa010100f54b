import { Controller, newGame } from "../../src/play.ts";
import { valueIn } from "./talk.ts";

export const begin = (game, setup, settings) => new Controller(valueIn(newGame(game, setup, settings)));
export const snapshot = ({ game, state }) => JSON.stringify(game.encode(state));
export const statOf = (controller, id) => controller.screen().stats.find((stat) => stat.id === id).value;

/** Picks a tool and drags it through these [x, y] cells, leaving the button down. */
export function hold(controller, tool, ...cells) {
  controller.pick(tool);
  for (const [i, [x, y]] of cells.entries()) {
    controller.point({ x, y });
    if (i === 0) controller.press();
  }
  return controller.screen().preview;
}

export function use(controller, tool, ...cells) {
  hold(controller, tool, ...cells);
  controller.release();
}

/** Does what the hint says, or else plays a turn. */
export function followHint(controller) {
  const commands = controller.screen().hint?.tool ? ["hint", "skip", "confirm"] : ["turn"];
  for (const command of commands) controller.command(command);
}
