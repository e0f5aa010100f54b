import { Controller, type History } from "@simplecity/engine";
import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { Loader } from "../play/Loader.tsx";

/**
 * Shows a replay, and swaps in the play screen when the player continues from it. It does not navigate, because
 * loading another page might need the network.
 */
export function PlayOn({ children }: { children: ReactElement }): ReactElement {
  return /^\/play\/?$/.test(usePathname()) ? <Loader /> : children;
}

/** Returns a controller that is playing the city's replay, or is paused at `turn` if one is given. */
export function replayController(history: History, turn: number | undefined): Controller {
  const last = history.game.turn(history.state);
  const controller = new Controller(history);
  controller.present(turn ?? (matchMedia("(prefers-reduced-motion: reduce)").matches ? last : undefined));
  return controller;
}
