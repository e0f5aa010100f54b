// The step after `next build` for the site that runs with the service. Next serves public/ as it is.
import { join } from "node:path";
import { WEB } from "./routes.mjs";
import { makeInstallable } from "./worker.mjs";

await makeInstallable({ built: join(WEB, ".next"), into: join(WEB, "public"), hasService: true });
