import { recordsUnder } from "./local-records.ts";

export const sentRecords = recordsUnder("simplecity-link-", "kept link");
export const unfinishedRecords = recordsUnder("simplecity-unfinished-", "unfinished share");
