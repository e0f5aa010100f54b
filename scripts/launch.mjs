// Installs and builds, then runs one of the commands in this same process, so that the command has the terminal.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { manifest, root } from "./pnpm.mjs";
import { BUILD_COMMANDS, INSTALL_COMMANDS, setUp } from "./setup.mjs";

const [command = ""] = process.argv.splice(2, 1);
setUp(INSTALL_COMMANDS, BUILD_COMMANDS);
// npm moves to the project's root, but the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(join(root, manifest.bin[command] ?? command)).href);
