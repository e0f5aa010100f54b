import { IslandProgress } from "@simplecity/engine/islands";
import { recordsUnder } from "./local-records.ts";

export const islands = new IslandProgress(recordsUnder("simplecity-island-", "island record"));
