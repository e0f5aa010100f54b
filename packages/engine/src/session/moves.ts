// What a player can do to the game and to the replay. Each leaves a message on the desk.
import { TOO_DEAR } from "../core/game.ts";
import { clamp, rectBetween } from "../core/grid.ts";
import { counted } from "../text/wording.ts";
import { type Desk, dropMove, type Message, PACES, pendingActions, shownPosition } from "./desk.ts";
import { previewMove } from "./preview.ts";
import { priceInHand } from "./screen.ts";
import { skipUntilAffordable } from "./skip.ts";

export const FOLD_NOTICE =
  "The history was too long to keep whole, so its oldest moves can no longer be undone.";

export function say(desk: Desk, text: string, tone: Message["tone"] = "plain"): void {
  desk.message = { text, tone, serial: (desk.message?.serial ?? 0) + 1 };
}

/** Runs a change to the history, and notices a win or a fold that it brings. */
function watched(desk: Desk, change: () => void): void {
  const { history } = desk;
  const [hadWon, folds] = [history.game.goal(history.state).won !== undefined, history.folds];
  change();
  if (history.folds > folds) say(desk, FOLD_NOTICE);
  if (hadWon || !history.game.goal(history.state).won) return;
  desk.celebrating = true;
  desk.running = false;
}

export function perform(desk: Desk, actions: readonly unknown[]): boolean {
  const { history } = desk;
  const { game } = history;
  let taken = true;
  watched(desk, () => {
    const refusal = history.perform(actions);
    taken = !refusal;
    if (!refusal) say(desk, game.describe(history.state, actions));
    // The price of the whole gesture says more than that of the action at which the money ran out.
    else
      say(
        desk,
        ((refusal.code === TOO_DEAR && previewMove(game, history.state, actions).refusal) || refusal).reason,
        "bad",
      );
  });
  return taken;
}

/** Ends the drag by doing what it means. One that lacks only money can be `kept`, to save up for. */
export function finishDrag(desk: Desk, kept = false): void {
  const { drag, history } = desk;
  const actions = pendingActions(desk);
  dropMove(desk);
  if (actions.length === 0) {
    if (drag && desk.tool.gesture === "area") desk.selection = rectBetween(drag.from, drag.to);
  } else if (perform(desk, actions))
    desk.used = { tool: desk.tool, cursor: desk.cursor, position: history.position };
  else if (kept && previewMove(history.game, history.state, actions).refusal?.code === TOO_DEAR) {
    desk.drag = drag;
    desk.pinned = true;
  }
}

export function skip(desk: Desk): void {
  const { game, state } = desk.history;
  const price = priceInHand(desk);
  if (!game.purse) say(desk, "Everything is free here, so there is nothing to save up for.");
  else if (price === 0) say(desk, "Pick something to save up for first.");
  else if (price <= game.purse.funds(state)) say(desk, "You can afford that already.");
  else {
    watched(desk, () => {
      const turns = skipUntilAffordable(desk.history, price);
      if (!turns.ok) say(desk, turns.error, "bad");
      else say(desk, `Skipped ${counted(turns.value, "turn")}: you can afford it now.`, "good");
    });
  }
}

export function retrace(desk: Desk, way: "undo" | "redo"): void {
  desk.running = false;
  dropMove(desk);
  if (desk.history[way]()) say(desk, way === "undo" ? "Undone." : "Redone.");
  else say(desk, `There is nothing to ${way}.`);
}

/** Shows a moment of the past, leaving the game where it is. */
export function watch(desk: Desk, position: number): void {
  const { history } = desk;
  const to = clamp(position, 0, history.position);
  dropMove(desk);
  if (desk.replay?.position !== to) desk.replay = { position: to, state: history.stateAt(to, desk.replay) };
}

/** About how long a visitor waits to see a whole game. */
const TOUR_MS = 10_000;

export function beginTour(desk: Desk, turn: number | undefined): void {
  const { history } = desk;
  const { length } = history.steps(0, history.position);
  const pace = clamp(TOUR_MS / length, PACES[2], PACES[1]);
  desk.tour = { pace, gestures: Math.max(1, Math.round((length * pace) / TOUR_MS)) };
  desk.running = turn === undefined && length > 0;
  watch(desk, turn === undefined ? 0 : history.positionOfTurn(turn));
}

/** One turn of the game, or of the replay. Running stops when there is none. */
export function advance(desk: Desk): void {
  const { history, replay } = desk;
  if (!replay) {
    if (!perform(desk, [history.game.nextTurn])) desk.running = false;
    return;
  }
  // A gesture at a time, so that the city is seen being built, but never more than a turn.
  watch(
    desk,
    Math.min(history.stepAfter(replay.position), history.positionOfTurn(history.turnAt(replay.position) + 1)),
  );
  if (shownPosition(desk) === history.position) desk.running = false;
}

export function resume(desk: Desk): void {
  if (!desk.replay) return;
  const moved = desk.history.seek(desk.replay.position);
  desk.replay = undefined;
  desk.running = false;
  say(
    desk,
    moved
      ? "Playing on from here. Redo brings back what followed, until your next move."
      : "Back in the present.",
  );
}
