// Installs, then runs one of the workspace's tools under pnpm, which turbo needs. Building is left to turbo.
// `--web` installs the site's packages too.
import { pnpm } from "./pnpm.mjs";
import { INSTALL_COMMANDS, INSTALL_SITE, setUp } from "./setup.mjs";

const args = process.argv.slice(2);
const withWeb = args[0] === "--web";
setUp(INSTALL_COMMANDS, ...(withWeb ? [INSTALL_SITE] : []));
process.exitCode = pnpm(["exec", ...args.slice(Number(withWeb))], "inherit");
