// All that is kept for a player, each kind in a folder of its own.
import { join } from "node:path";
import type { Records } from "@simplecity/common/records";
import { Progress } from "@simplecity/engine/puzzles";
import { Links } from "@simplecity/sharing/links";
import { Results } from "@simplecity/sharing/results";
import { recordsIn } from "./records.ts";
import { SaveStore } from "./save-store.ts";

export interface Stores {
  saves: SaveStore;
  /** The links that they have made, with the tokens that delete them. */
  links: Links;
  progress: Progress;
  results: Results;
}

export function storesIn(stateFolder: string): Stores {
  const under = (name: string): Records => recordsIn(join(stateFolder, name));
  return {
    saves: new SaveStore(stateFolder),
    links: new Links(under("links"), under("unfinished")),
    progress: new Progress(under("puzzles")),
    results: new Results(under("player")),
  };
}
