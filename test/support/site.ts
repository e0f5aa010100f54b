// The built site, and Debian's Chromium to visit it with.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { startServer } from "./server.ts";

/** A name for the site that is not localhost, so that pages get only what browsers allow on plain HTTP. */
export const CLASSROOM_HOST = "classroom.test";

const onPath = (name: string): string | undefined =>
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium");
export const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");

/** Chromium without its window, which it would otherwise build for each visitor. It needs a third less CPU time. */
const HEADLESS_SHELL = process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? CHROMIUM;

export function launchHeadlessShell() {
  const args = [`--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`, "--no-proxy-server"];
  return chromium.launch({ executablePath: HEADLESS_SHELL, args });
}

export function launchChromium(...args: string[]) {
  return chromium.launch({ executablePath: CHROMIUM, args: [...args, "--no-proxy-server"] });
}

export async function openSite(root: string, env: Record<string, string> = {}, launch = launchChromium) {
  const [server, browser] = await Promise.all([startServer(root, env), launch()]);
  return {
    url: server.url,
    browser,
    async close(): Promise<void> {
      await browser.close();
      await server.stop();
    },
  };
}
