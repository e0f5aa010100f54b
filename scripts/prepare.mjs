// Builds the commands when npm packs the project or installs it from git.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { manifest, root } from "./pnpm.mjs";
import { BUILD_COMMANDS, INSTALL_COMMANDS, setUp } from "./setup.mjs";

/**
 * `npm install -g` from git first runs an inner install, which leaves the global folder as a link to
 * npm's temporary clone. Left so, npm would unpack into the clone, delete it, and report success.
 */
function turnGlobalLinkIntoFolder() {
  const prefix = process.env.npm_config_global_prefix ?? process.env.npm_config_prefix;
  if (prefix === undefined) return;
  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", manifest.name);
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(folder) !== realpathSync(root)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

// Set-up itself runs pnpm, which calls this script again.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  setUp(INSTALL_COMMANDS, BUILD_COMMANDS);
  if (process.env._PACOTE_NO_PREPARE_) turnGlobalLinkIntoFolder();
}
