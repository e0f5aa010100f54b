// Sets up, builds and serves the site.
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "./pnpm.mjs";
import { setUp, WEB_STAGES } from "./setup.mjs";

setUp(WEB_STAGES);
const site = join(root, "apps/web");
const next = createRequire(join(site, "package.json")).resolve("next/dist/bin/next");
process.env.NEXT_TELEMETRY_DISABLED = "1";
// Next runs in this process, so that ending this one ends the server.
process.argv = [
  process.execPath,
  next,
  "start",
  site,
  "--hostname",
  process.env.HOST ?? "127.0.0.1",
  ...process.argv.slice(2),
];
createRequire(next)(next);
