// Sets up, then runs one of the workspace's tools under pnpm, which turbo needs.
import { pnpm } from "./pnpm.mjs";
import { setUp } from "./setup.mjs";

setUp();
process.exitCode = pnpm(["exec", ...process.argv.slice(2)], "inherit");
