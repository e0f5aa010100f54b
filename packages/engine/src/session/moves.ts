// A player's moves, which change the game. Each leaves a message.

import { counted } from "@simplecity/common/phrases";
import { TOO_DEAR } from "../core/game.ts";
import { rectBetween } from "../core/grid.ts";
import { previewMove } from "./preview.ts";
import { priceInHand } from "./screen.ts";
import { skipUntilAffordable } from "./skip.ts";
import { dropMove, pendingActions, showMessage, type UiState } from "./ui-state.ts";

export const FOLD_NOTICE =
  "The history was too long to keep whole, so its oldest moves can no longer be undone.";

/** Runs a change to the history, and tells the player if it wins the game or makes old moves impossible to undo. */
function announcingWins(ui: UiState, change: () => void): void {
  const { history } = ui;
  const hadWon = history.game.goal(history.state).won !== undefined;
  const folds = history.folds;
  change();
  if (history.folds > folds) showMessage(ui, FOLD_NOTICE);
  if (hadWon || !history.game.goal(history.state).won) return;
  ui.celebrating = true;
  ui.running = false;
}

function changeTool(ui: UiState, actions: readonly unknown[]): void {
  const { game, state } = ui.history;
  const id = game.toolAfter?.(state, ui.tool, actions);
  if (id) ui.tool = game.tools(state).find((tool) => tool.id === id) ?? ui.tool;
}

export function perform(ui: UiState, actions: readonly unknown[]): boolean {
  const { history } = ui;
  const { game } = history;
  let taken = true;
  announcingWins(ui, () => {
    const refusal = history.perform(actions);
    taken = !refusal;
    if (!refusal) showMessage(ui, game.describe(history.state, actions));
    // The price of the whole move says more than that of the action at which the money ran out.
    else
      showMessage(
        ui,
        ((refusal.code === TOO_DEAR && previewMove(game, history.state, actions).refusal) || refusal).reason,
        "bad",
      );
  });
  if (taken) changeTool(ui, actions);
  return taken;
}

/**
 * Ends the drag and makes its move. If `kept` is set and only money is lacking, the move stays pending so that the
 * player can save up.
 */
export function finishDrag(ui: UiState, kept = false): void {
  const { drag, history } = ui;
  const actions = pendingActions(ui);
  dropMove(ui);
  if (actions.length === 0) {
    if (drag && ui.tool.gesture === "area") ui.selection = rectBetween(drag.from, drag.to);
  } else if (perform(ui, actions)) ui.used = { tool: ui.tool, cursor: ui.cursor, position: history.position };
  else if (kept && previewMove(history.game, history.state, actions).refusal?.code === TOO_DEAR) {
    ui.drag = drag;
    ui.pinned = true;
  }
}

export function skip(ui: UiState): void {
  const { game, state } = ui.history;
  const price = priceInHand(ui);
  if (!game.purse) showMessage(ui, "Everything is free here, so there is nothing to save up for.");
  else if (price === 0) showMessage(ui, "Pick something to save up for first.");
  else if (price <= game.purse.funds(state)) showMessage(ui, "You can afford that already.");
  else {
    announcingWins(ui, () => {
      const turns = skipUntilAffordable(ui.history, price);
      if (!turns.ok) showMessage(ui, turns.error, "bad");
      else showMessage(ui, `Skipped ${counted(turns.value, "turn")}: you can afford it now.`, "good");
    });
  }
}

export function undoOrRedo(ui: UiState, way: "undo" | "redo"): void {
  ui.running = false;
  dropMove(ui);
  if (ui.history[way]()) showMessage(ui, way === "undo" ? "Undone." : "Redone.");
  else showMessage(ui, `There is nothing to ${way}.`);
  changeTool(ui, []);
}

/** Running stops when there is no turn to play. */
export function playTurn(ui: UiState): void {
  if (!perform(ui, [ui.history.game.nextTurn])) ui.running = false;
}
