// A game on its way from the play page, which opens files and copies of shared games, to the island page.
import type { Opening } from "../storage/opening.ts";

let handed: Opening | undefined;

/** Keeps a game for the island page to pick up, and returns that page's address. */
export function handToIsland(opening: Opening): string {
  handed = opening;
  return "/island?opened";
}

export const handedToIsland = (): Opening | undefined => handed;
