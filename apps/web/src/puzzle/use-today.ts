import { todayAt } from "@simplecity/engine/puzzles";
import { useSyncExternalStore } from "react";

const LOOK_EVERY_MS = 20_000;

export const today = (): string => todayAt(new Date());

function subscribe(look: () => void): () => void {
  const timer = setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", look);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", look);
  };
}

/** The player's own date, which changes at their midnight. The server does not know it. */
export function useToday(): string | undefined {
  return useSyncExternalStore(subscribe, today, () => undefined);
}
