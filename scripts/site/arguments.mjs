import { resolve } from "node:path";
import { parseArgs } from "node:util";

export const USAGE = `Usage: npm run site -- DIR [--base /PATH]

Writes the site into DIR as plain files, for any static host.

  --base /PATH  the path that it will be under, such as /city for https://you.github.io/city/`;

/**
 * @param {string} typed
 * @returns {string} empty for the root, and otherwise with a slash before it and none after
 */
function parseBase(typed) {
  const parts = typed.replace(/^\/|\/$/g, "").split("/");
  if (typed === "" || typed === "/") return "";
  if (parts.every((part) => /^[\w.~-]+$/.test(part) && !/^\.\.?$/.test(part))) return `/${parts.join("/")}`;
  throw new Error(
    `--base takes only the path of the site's address, such as /city, in letters, digits and . _ ~ -. It was given ${JSON.stringify(typed)}.`,
  );
}

/**
 * @param {string[]} args
 * @param {string} cwd
 * @returns {{ folder: string, basePath: string } | undefined} nothing if help was asked for
 */
export function parseArguments(args, cwd) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { base: { type: "string", default: "" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return undefined;
  const [folder] = positionals;
  if (!folder || positionals.length > 1) throw new Error(`Name one folder to write the site to.\n\n${USAGE}`);
  // Without `--`, npm takes the flag for itself, and the site would be built for the wrong path.
  if (process.env.npm_config_base) throw new Error(`Put -- before the folder.\n\n${USAGE}`);
  return { folder: resolve(cwd, folder), basePath: parseBase(values.base) };
}
