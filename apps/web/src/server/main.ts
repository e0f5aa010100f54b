// The server's entry point. It starts the sharing service with this site's pages and pictures, and is bundled into
// `dist`.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { runService } from "@simplecity/service/command";
import { pageRequests } from "./page-requests.ts";

await runService({
  dataFolder: fileURLToPath(new URL("../../../data", import.meta.url)),
  workers: {
    verify: new URL("./verify.mjs", import.meta.url),
    paint: new URL("./paint.mjs", import.meta.url),
  },
  async preparePages({ server, port, dev }) {
    Object.assign(process.env, {
      NEXT_TELEMETRY_DISABLED: "1",
      NODE_ENV: dev ? "development" : "production",
    });
    const { default: next } = await import("next");
    const site = next({
      dir: fileURLToPath(new URL("..", import.meta.url)),
      dev,
      // Next captures every Upgrade request on the server that it is given, and answers only those for hot
      // reloading. So in production it gets an unused server.
      httpServer: dev ? server : createServer(),
      hostname: "127.0.0.1",
      port,
    });
    await site.prepare();
    const handle = site.getRequestHandler();
    return (request, response, page) => pageRequests.run(page, () => handle(request, response));
  },
});
process.exit();
