import { Progress } from "@simplecity/engine/puzzles";
import { Results } from "@simplecity/sharing/results";
import { recordsUnder } from "./local-records.ts";

export const progress = new Progress(recordsUnder("simplecity-puzzle-"));
export const results = new Results(recordsUnder("simplecity-player-"));
