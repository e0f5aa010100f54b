// The links that this player has made, with the tokens that delete them: a file each, which only they can read.
import { join } from "node:path";
import { Links } from "@simplecity/sharing/links";
import { recordsIn } from "./records.ts";

export function linksIn(stateFolder: string): Links {
  return new Links(recordsIn(join(stateFolder, "links")), recordsIn(join(stateFolder, "unfinished")));
}
