import type { IslandAttempt, RoundScreen } from "@simplecity/engine/islands";
import { useEffect, useSyncExternalStore } from "react";
import { askForPersistence } from "../storage/persistence.ts";
import { replaceAddress } from "../ui/address.ts";
import { routeOf } from "./opening.ts";

/** Follows a game, here and in other tabs, and is the clock that plays its Build out. */
export function useAttempt({ controller, island }: IslandAttempt): RoundScreen {
  const screen = useSyncExternalStore(controller.subscribe, controller.screen, controller.screen);
  const { building, receipt, canUndo } = screen;
  useEffect(() => {
    if (!building) return;
    const timer = setTimeout(() => controller.tick(), building.pace);
    return () => clearTimeout(timer);
  }, [controller, building]);

  useEffect(() => {
    const refresh = (): void => void controller.refresh();
    const stop = new AbortController();
    addEventListener("storage", refresh, stop);
    // A tab that the browser froze has missed those events.
    document.addEventListener("visibilitychange", refresh, stop);
    return () => stop.abort();
  }, [controller]);

  // Once there is a move, the address names this game, so that a reload finds it even after midnight.
  const hasMoved = screen.message !== undefined && (canUndo || receipt !== undefined);
  useEffect(() => {
    if (hasMoved) replaceAddress(routeOf(island));
  }, [hasMoved, island]);
  useEffect(() => {
    if (receipt) askForPersistence();
  }, [receipt]);
  return screen;
}
