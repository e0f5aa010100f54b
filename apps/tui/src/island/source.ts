// What the island page can be opened on.
import type { History } from "@simplecity/engine";
import type { OpenedIsland } from "./open.ts";

/** A game of rounds from a file or a shared link. A shared one opens on its replay, at `turn` if that is set. */
interface OpenedGame {
  history: History;
  name?: string;
  notices?: readonly string[];
  /** The save that it came from. */
  path?: string;
  isShared?: boolean;
  turn?: number;
}

export type IslandSource = OpenedIsland | OpenedGame;
