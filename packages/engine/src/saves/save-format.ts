import { MEGABYTE } from "@simplecity/common/numbers";
import type { Game, Setup } from "../core/game.ts";

export const FORMAT = "simplecity";
export const VERSION = 1;
export const MAX_SAVE_BYTES = 64 * MEGABYTE;
/** A save that has been read and checked, but not replayed. */
export interface Save {
  game: Game;
  settings: unknown;
  name?: string;
  /** Set if it began as a new game. */
  setup?: Setup;
  start: unknown;
  /** Each gesture's actions. */
  steps: unknown[][];
  /** The gestures that redo would make again. */
  undone: unknown[][];
  state: unknown;
}
