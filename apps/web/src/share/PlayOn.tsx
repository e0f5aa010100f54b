import { Controller, type History } from "@simplecity/engine";
import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { Loader } from "../play/Loader.tsx";

/** Shows a replay until the player continues from it. That changes only the address, since another page might need the network. */
export function PlayOn({ children }: { children: ReactElement }): ReactElement {
  return /^\/play\/?$/.test(usePathname()) ? <Loader /> : children;
}

/** Starts a city's replay, or holds it at the turn that was asked for. */
export function presented(history: History, turn: number | undefined): Controller {
  const last = history.game.turn(history.state);
  const controller = new Controller(history);
  controller.present(turn ?? (matchMedia("(prefers-reduced-motion: reduce)").matches ? last : undefined));
  return controller;
}
