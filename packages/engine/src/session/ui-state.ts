import type { Point, Rect } from "../core/grid.ts";
import type { Drag, Tool } from "../core/view.ts";
import { dragAt } from "./drag.ts";
import type { History } from "./history.ts";

export interface Message {
  text: string;
  tone: "plain" | "good" | "bad";
  /** A counter, so that a repeated message can be told from the one before. */
  serial: number;
}

/** The controller's own state, such as the tool and the cursor. None of it is saved. */
export interface UiState {
  readonly history: History;
  tool: Tool;
  cursor: Point;
  drag?: Drag;
  /** Set while a move waits to be confirmed, or a tile is selected: a passing pointer leaves the cursor alone. */
  pinned: boolean;
  /**
   * The last move that was made. While the cursor stays there, the preview does not show that repeating it would
   * be refused.
   */
  used?: { tool: Tool; cursor: Point; position: number };
  /** The area last measured. */
  selection?: Rect;
  overlay?: string;
  running: boolean;
  speed: number;
  /** The moment being watched, while the game itself stays where it is. */
  replay?: { position: number; state: unknown };
  /** How fast a replay runs when it is being shown to a visitor. */
  tour?: { pace: number; steps: number };
  message?: Message;
  /** Set from a winning move until the player has seen it. */
  celebrating: boolean;
}

/** Milliseconds between turns while running, at each speed. */
export const PACES = [600, 250, 60] as const;

export function shownState(ui: UiState): unknown {
  return ui.replay ? ui.replay.state : ui.history.state;
}

export function shownPosition(ui: UiState): number {
  return ui.replay?.position ?? ui.history.position;
}

/** What the tool would do if it were used now. */
export function pendingActions({ history, tool, drag, cursor, replay }: UiState): unknown[] {
  if (replay || tool.gesture === "look") return [];
  return history.game.interpret(history.state, tool, drag ?? dragAt(cursor));
}

/** Cancels the pending move. */
export function dropMove(ui: UiState): void {
  ui.drag = undefined;
  ui.pinned = false;
}

export function showMessage(ui: UiState, text: string, tone: Message["tone"] = "plain"): void {
  ui.message = { text, tone, serial: (ui.message?.serial ?? 0) + 1 };
}
