// How soon a new player on a phone can play today's puzzle, in each form of the site.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { dailyPuzzle, todayAt } from "@simplecity/engine/puzzles";
import type { Browser } from "playwright-core";
import { listFiles } from "../../apps/web/scripts/files.mjs";
import { writePlainSite } from "../../test/support/plain-site.ts";
import { openSite } from "../../test/support/site.ts";
import { type Figure, median, ROOT, scratchFolder } from "./measure.ts";

/** Lighthouse's slow 4G, and its phone, which is four times slower than the machine. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const SLOWDOWN = 4;
const VISITS = 5;

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Static hosts compress what they send, which Python's server does not. */
async function serveGzipped(folder: string): Promise<Server> {
  const files = new Map(
    listFiles(folder).map((path) => [`/${path}`, gzipSync(readFileSync(join(folder, path)))]),
  );
  const server = createServer(({ url = "" }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const type = TYPES[extname(path)] ?? "text/plain";
    if (!files.has(path)) response.writeHead(404).end();
    else response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(files.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Records when the board is first painted. Only React draws it, so by then it responds to taps. */
const WATCH_FOR_BOARD = `
  window.playable = new Promise((resolve) =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-x]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true }));`;

async function firstVisit(browser: Browser, url: string): Promise<{ ms: number; bytes: number }> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 720 },
    hasTouch: true,
    isMobile: true,
  });
  try {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_4G);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const scripts: Promise<Buffer>[] = [];
    page.on("response", (each) => each.request().resourceType() === "script" && scripts.push(each.body()));
    await page.addInitScript(WATCH_FOR_BOARD);
    await page.goto(url);
    const ms = await page.evaluate<number>("playable");
    if (page.context().serviceWorkers().length > 0)
      throw new Error("The worker began before the board showed.");
    // A script that arrives later would still be being read when the page closes.
    page.removeAllListeners("response");
    const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
    const [, x, y] = dailyPuzzle(todayAt(new Date())).rating.answer[0] ?? [];
    await page.tap(`[data-x="${x}"][data-y="${y}"]`);
    await page.getByRole("button", { name: "Undo", disabled: false }).waitFor();
    return { ms, bytes };
  } finally {
    await page.close();
  }
}

export async function firstPlay(): Promise<Figure[]> {
  const folder = scratchFolder();
  await writePlainSite(ROOT, join(folder, "city"), "/city");
  const site = await openSite(ROOT);
  const files = await serveGzipped(folder);
  try {
    const forms = {
      "plain files": `http://127.0.0.1:${(files.address() as AddressInfo).port}/city/puzzle/`,
      served: `${site.url}/puzzle`,
    };
    const figures: Figure[] = [];
    for (const [form, url] of Object.entries(forms)) {
      const visits = [];
      for (let count = 0; count < VISITS; count++) visits.push(await firstVisit(site.browser, url));
      const seconds = median(visits.map(({ ms }) => ms)) / 1000;
      const kilobytes = Math.max(...visits.map(({ bytes }) => bytes)) / 1000;
      figures.push(
        { work: `until today's puzzle can be played, ${form}`, value: seconds, unit: "s", most: 3 },
        { work: `its JavaScript, gzipped, ${form}`, value: kilobytes, unit: "kB", most: 200 },
      );
    }
    return figures;
  } finally {
    await site.close();
    files.close();
  }
}
