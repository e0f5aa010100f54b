// Runs the pinned pnpm on a machine that has only Node and npm.
import "./check-node.mjs";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {{ packageManager: string, name: string, version: string, bin: Record<string, string> }} */
export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** npm hands its own flags to scripts; these would make pnpm install somewhere else, or less. */
const INHERITED_FLAGS =
  /^npm_config_(global|location|prefix|local_prefix|omit|include|only|production|dry_run|force|json|call|package)$/i;

/**
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 * @returns {number} the exit status
 */
export function pnpm(args, stdio) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED_FLAGS.test(name)));
  const run = spawnSync("npx", ["--yes", manifest.packageManager, ...args], {
    cwd: root,
    stdio,
    env: {
      ...env,
      NEXT_TELEMETRY_DISABLED: "1",
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
    },
    shell: process.platform === "win32",
  });
  if (run.error) console.error(`Could not run npx: ${run.error.message}`);
  return run.status ?? 1;
}
