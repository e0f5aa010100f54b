import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * @param {string} folder
 * @returns {string[]} every file under it, with `/` between folders as in an address
 */
export function listFiles(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}
