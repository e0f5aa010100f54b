// The server: the sharing service, handed this site's pages and pictures. Its bundle lies in the site's `dist`.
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
      // Next takes over the requests with an Upgrade header on the server that it is given, and answers only its reloader's.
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
