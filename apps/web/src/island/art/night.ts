import { createContext, useSyncExternalStore } from "react";
import { channels } from "../../art/colors.ts";

const DARK = "(prefers-color-scheme: dark)";

/** Whether the shapes inside are drawn at dusk, with their windows lit. */
export const Night = createContext(false);

/** How much of red, green and blue is left at dusk. Multiplying keeps colors rich, where mixing grays them. */
const DUSK = [0.8, 0.76, 0.88];

export function inLight(color: string, isNight: boolean): string {
  if (!isNight) return color;
  return `rgb(${channels(color).map((value, index) => Math.round(value * (DUSK[index] ?? 1)))})`;
}

function subscribe(changed: () => void): () => void {
  const query = matchMedia(DARK);
  query.addEventListener("change", changed);
  return () => query.removeEventListener("change", changed);
}

export function usePrefersDark(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(DARK).matches,
    () => false,
  );
}
