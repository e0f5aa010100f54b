// The links that this browser has made, with the tokens that delete them.
import { Links } from "@simplecity/sharing/links";
import { sentRecords, unfinishedRecords } from "./link-records.ts";

export const links = new Links(sentRecords, unfinishedRecords);
