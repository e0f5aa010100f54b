// The built site on a port of its own, and Debian's Chromium to visit it with.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export async function openSite(root: string) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as { port: number };
  await once(probe.close(), "close");
  const server = spawn(process.execPath, [join(root, "scripts/web.mjs")], {
    env: { ...process.env, PORT: String(port), HOST: "127.0.0.1" },
    stdio: "ignore",
  });
  const url = `http://127.0.0.1:${port}`;
  for (let tries = 0; !(await fetch(url).catch(() => undefined))?.ok; tries++) {
    if (tries > 600 || server.exitCode !== null) throw new Error("The site did not start. Try npm run web.");
    await sleep(250);
  }
  const executablePath =
    process.env.CHROMIUM ??
    process.env.PATH?.split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync);
  const browser = await chromium.launch({ executablePath });
  return {
    url,
    browser,
    async close(): Promise<void> {
      await browser.close();
      server.kill();
    },
  };
}
