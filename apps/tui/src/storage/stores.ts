// Everything stored for a player. Each kind of record has its own folder.
import { join } from "node:path";
import { DamageLog } from "@simplecity/common/damage";
import { writeErr } from "@simplecity/common/node/stdio";
import { Records } from "@simplecity/common/records";
import { IslandProgress } from "@simplecity/engine/islands";
import { Progress } from "@simplecity/engine/puzzles";
import { Links } from "@simplecity/sharing/links";
import { Outbox } from "@simplecity/sharing/outbox";
import { folderStorage } from "./records.ts";
import { SaveStore, stateFolder } from "./save-store.ts";

export interface Stores {
  saves: SaveStore;
  /** The links that the player has made, with the tokens that delete them. */
  links: Links;
  progress: Progress;
  islands: IslandProgress;
  /** The daily answers that the server has yet to count. */
  outbox: Outbox;
  /** The records that could not be read, until the player has been told. */
  damageLog: DamageLog;
}

/** Opens the stores in the state folder. Damaged records that no screen has reported are printed at exit. */
export function openStores(): Stores {
  const stores = storesIn(stateFolder());
  process.on("exit", () => {
    for (const { message } of stores.damageLog.list()) writeErr(`${message}\n`);
  });
  return stores;
}

export function storesIn(folder: string): Stores {
  const damageLog = new DamageLog();
  const under = (name: string, kind: string): Records =>
    new Records(folderStorage(join(folder, name)), kind, damageLog.add);
  const progress = new Progress(under("puzzles", "puzzle record"));
  return {
    saves: new SaveStore(folder),
    links: new Links(under("links", "kept link"), under("unfinished", "unfinished share")),
    progress,
    islands: new IslandProgress(under("islands", "island record")),
    outbox: new Outbox(under("outbox", "unsent answer"), under("player", "player record"), progress),
    damageLog,
  };
}
