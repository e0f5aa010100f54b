import { clamp } from "@simplecity/common/numbers";
import { dropMove, PACES, showMessage, shownPosition, type UiState } from "./ui-state.ts";

export const REPLAY_NOTICE = "This is a replay. To change the city, first choose Continue from here.";

/** Shows a moment of the past, leaving the game where it is. */
export function showPosition(ui: UiState, position: number): void {
  const { history } = ui;
  const to = clamp(position, 0, history.position);
  dropMove(ui);
  if (ui.replay?.position !== to) ui.replay = { position: to, state: history.stateAt(to, ui.replay) };
}

/** About how long a visitor waits to see a whole game. */
const TOUR_MS = 10_000;

export function beginTour(ui: UiState, turn: number | undefined): void {
  const { history } = ui;
  const { length } = history.steps(0, history.position);
  const pace = clamp(TOUR_MS / length, PACES[2], PACES[1]);
  ui.tour = { pace, steps: Math.max(1, Math.round((length * pace) / TOUR_MS)) };
  ui.running = turn === undefined && length > 0;
  showPosition(ui, turn === undefined ? 0 : history.positionOfTurn(turn));
}

export function resume(ui: UiState): void {
  if (!ui.replay) return;
  const moved = ui.history.seek(ui.replay.position);
  ui.replay = undefined;
  ui.running = false;
  showMessage(
    ui,
    moved
      ? "Playing on from here. Redo brings back what followed, until your next move."
      : "Back in the present.",
  );
}

/** Moves the replay on by one step, so that the city is seen being built, but never by more than a turn. */
export function advanceReplay(ui: UiState, from: number): void {
  const { history } = ui;
  showPosition(ui, Math.min(history.stepAfter(from), history.positionOfTurn(history.turnAt(from) + 1)));
  if (shownPosition(ui) === history.position) ui.running = false;
}
