import { Progress } from "@simplecity/engine/puzzles";
import { Outbox } from "@simplecity/sharing/outbox";
import { recordsUnder } from "./local-records.ts";
import { OUTBOX_PREFIX } from "./outbox-prefix.ts";

export const progress = new Progress(recordsUnder("simplecity-puzzle-", "puzzle record"));
export const outbox = new Outbox(
  recordsUnder(OUTBOX_PREFIX, "unsent answer"),
  recordsUnder("simplecity-player-", "player record"),
  progress,
);
