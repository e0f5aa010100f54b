import { Progress } from "@simplecity/engine/puzzles";
import { Results } from "@simplecity/sharing/results";
import { recordsUnder } from "./local-records.ts";

export const progress = new Progress(recordsUnder("simplecity-puzzle-", "puzzle record"));
export const results = new Results(recordsUnder("simplecity-player-", "player record"));
