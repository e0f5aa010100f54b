// The links that this browser has made, with the tokens that delete them.
import type { Sent } from "@simplecity/sharing/client";
import { Links } from "@simplecity/sharing/links";
import { HAS_SERVICE } from "../site.ts";
import { sentRecords, unfinishedRecords } from "./link-records.ts";

export const links = new Links(sentRecords, unfinishedRecords);

/** A link from a backup may be another server's, which a page of this site cannot reach. */
export function isOwnSite({ server }: Sent): boolean {
  return HAS_SERVICE && server === location.origin;
}
