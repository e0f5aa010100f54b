import { MEGABYTE } from "@simplecity/common/numbers";
import type { Game, Setup } from "../core/game.ts";

export const SAVE_FORMAT = "simplecity";
export const SAVE_VERSION = 1;
export const MAX_SAVE_BYTES = 64 * MEGABYTE;
/** A save that has been read and checked, but not replayed. */
export interface Save {
  game: Game;
  settings: unknown;
  name?: string;
  /** Set if it began as a new game. */
  setup?: Setup;
  start: unknown;
  /** The moves that were made, each as a list of actions. */
  steps: unknown[][];
  /** The moves that were undone, and can be redone. */
  undone: unknown[][];
  state: unknown;
}
