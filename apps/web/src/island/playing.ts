import type { RoundController, RoundScreen } from "@simplecity/engine/islands";

/** The props of a component that shows a game and plays it. */
export interface Playing {
  screen: RoundScreen;
  controller: RoundController;
}
