// Installs and builds the site, then runs its server in this same process, so that killing the process stops the
// server.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./pnpm.mjs";
import { BUILD_SITE, INSTALL_COMMANDS, INSTALL_SITE, setUp } from "./setup.mjs";

setUp(INSTALL_COMMANDS, INSTALL_SITE, BUILD_SITE);
await import(pathToFileURL(join(root, "apps/web/dist/server.mjs")).href);
