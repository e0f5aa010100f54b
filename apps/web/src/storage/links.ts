// The links that this browser has made, with the tokens that delete them.
import { Links } from "@simplecity/sharing/links";
import { recordsUnder } from "./local-records.ts";

export const links = new Links(recordsUnder("simplecity-link-"), recordsUnder("simplecity-unfinished-"));
