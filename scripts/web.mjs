// Sets up and builds the site, then becomes its server, so that ending this process ends it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./pnpm.mjs";
import { BUILD_SITE, INSTALL_COMMANDS, INSTALL_SITE, setUp } from "./setup.mjs";

setUp(INSTALL_COMMANDS, INSTALL_SITE, BUILD_SITE);
await import(pathToFileURL(join(root, "apps/web/dist/server.mjs")).href);
