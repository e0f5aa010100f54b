// Sets up, then runs one of the workspace's tools under pnpm, which turbo needs. `--web` sets the site up too.
import { pnpm } from "./pnpm.mjs";
import { setUp, WEB_STAGES } from "./setup.mjs";

const args = process.argv.slice(2);
const withWeb = args[0] === "--web";
setUp(withWeb ? WEB_STAGES : []);
process.exitCode = pnpm(["exec", ...args.slice(Number(withWeb))], "inherit");
