// Sets up and builds the site, then becomes its server, so that ending this process ends it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./pnpm.mjs";
import { setUp, WEB_STAGES } from "./setup.mjs";

setUp(WEB_STAGES);
await import(pathToFileURL(join(root, "apps/web/dist/server.mjs")).href);
