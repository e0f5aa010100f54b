// Which pages need the service, and which any form of the site has.
import { readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));

/** The folders of src/app that plain files leave out. */
export const SERVED_ONLY = ["gallery", "leaderboard", "s", "p", "offline", "[...unknown]"];

/** @returns {string[]} the routes that work with no server, such as `/` and `/play` */
export function standaloneRoutes() {
  return readdirSync(join(WEB, "src/app"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.split(sep).at(-1) === "page.tsx")
    .map((path) => dirname(path).split(sep))
    .filter(([top = ""]) => !SERVED_ONLY.includes(top))
    .map((parts) => (parts[0] === "." ? "/" : `/${parts.join("/")}`))
    .sort();
}
