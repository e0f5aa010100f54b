// Starts the site and its service, and stops them without dropping a request.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import type { Service } from "../api/service.ts";
import type { Settings } from "../settings.ts";
import type { Site } from "../site.ts";
import { Painter, Verifier } from "../workers/pools.ts";
import { databaseName, openStore } from "./database.ts";
import { lanAddresses, qrCode } from "./lan.ts";
import { requestListener } from "./listener.ts";

const STOP_WITHIN_MS = 5000;

export interface Serving {
  lan?: boolean;
  dev?: boolean;
}

const LISTEN_CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use. Set PORT to another",
  EADDRNOTAVAIL: "this machine has no such address. Check HOST",
  ENOTFOUND: "there is no such host. Check HOST",
  EAI_AGAIN: "there is no such host. Check HOST",
};

async function listen(server: Server, host: string, port: number): Promise<number> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new BadInput(
      `Could not listen on ${causeOf(host)} port ${port}: ${LISTEN_CAUSES[error.code ?? ""] ?? causeOf(error)}.`,
    );
  });
  return (server.address() as AddressInfo).port;
}

function announce(settings: Settings, urls: readonly string[], lan: boolean, onNetwork: boolean): void {
  const url = settings.publicUrl ?? urls[0] ?? "";
  if (lan) console.log(`${qrCode(url, process.stdout.isTTY && !process.env.NO_COLOR)}\n`);
  console.log(`SimpleCity is at ${url}`);
  const others = urls.filter((other) => other !== url);
  if (others.length > 0) console.log(`It also answers at ${others.join(" and ")}`);
  if (lan && !onNetwork) console.log("This machine is on no network, so only it can open that address.");
  console.log(`Shared cities are kept in ${databaseName(settings)}`);
  console.log(`To share from the terminal game: SIMPLECITY_URL=${url} npm start`);
}

export async function serve(
  site: Site,
  settings: Settings,
  { lan = false, dev = false }: Serving,
): Promise<void> {
  const service: Service = {
    settings,
    store: await openStore(settings),
    verifier: new Verifier(site.workers.verify),
    painter: new Painter(site.workers.paint),
  };
  const server = createServer({
    // Longer than a proxy keeps an idle connection, so that the proxy never reuses one that is closing.
    keepAliveTimeout: 75_000,
    headersTimeout: 20_000,
    requestTimeout: 90_000,
  });
  const render = await site.preparePages({ server, port: settings.port, dev });

  const host = lan && settings.host === "127.0.0.1" ? "0.0.0.0" : settings.host;
  const port = await listen(server, host, settings.port);
  const everywhere = host === "0.0.0.0" || host === "::";
  const addresses = everywhere ? [...lanAddresses(), "127.0.0.1"] : [host];
  const urls = addresses.map((address) => `http://${isIPv6(address) ? `[${address}]` : address}:${port}`);
  const onNetwork = lan && addresses[0] !== "127.0.0.1";
  server.on("request", requestListener(service, { url: urls[0] ?? "", onNetwork }, { render, dev }));
  announce(settings, urls, lan, onNetwork);

  await Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
  setTimeout(() => process.exit(), STOP_WITHIN_MS);
  setInterval(() => server.closeIdleConnections(), 50);
  await once(server.close(), "close");
  await service.store.connection.close();
}
