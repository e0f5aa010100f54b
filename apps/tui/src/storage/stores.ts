// All that is kept for a player, each kind in a folder of its own.
import { join } from "node:path";
import { DamageLog } from "@simplecity/common/damage";
import { writeErr } from "@simplecity/common/node/stdio";
import { Records } from "@simplecity/common/records";
import { Progress } from "@simplecity/engine/puzzles";
import { Links } from "@simplecity/sharing/links";
import { Outbox } from "@simplecity/sharing/outbox";
import { filesIn } from "./records.ts";
import { SaveStore, stateFolder } from "./save-store.ts";

export interface Stores {
  saves: SaveStore;
  /** The links that they have made, with the tokens that delete them. */
  links: Links;
  progress: Progress;
  /** The daily answers that the server has yet to count. */
  outbox: Outbox;
  /** The records that could not be read, until the player has been told. */
  damageLog: DamageLog;
}

/** Damage that no screen has shown by the time the program ends is printed then. */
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
    new Records(filesIn(join(folder, name)), kind, damageLog.add);
  const progress = new Progress(under("puzzles", "puzzle record"));
  return {
    saves: new SaveStore(folder),
    links: new Links(under("links", "kept link"), under("unfinished", "unfinished share")),
    progress,
    outbox: new Outbox(under("outbox", "unsent answer"), under("player", "player record"), progress),
    damageLog,
  };
}
