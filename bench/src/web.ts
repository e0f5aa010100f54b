import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { openSite } from "../../test/support/site.ts";
import { fullClassicCity, mixedBlocks, spreadingRegion } from "./cities.ts";
import { type Figure, median, ROOT } from "./measure.ts";

/** Times the script of every animation frame, and how late a 10 ms timer runs. */
const INSTRUMENTS = `
  const ask = requestAnimationFrame;
  Object.assign(window, { drawn: [], waits: [] });
  window.requestAnimationFrame = (draw) => ask((now) => { const start = performance.now(); draw(now); drawn.push(performance.now() - start); });
  let last = performance.now();
  setInterval(() => { waits.push(performance.now() - last - 10); last = performance.now(); }, 10);`;

async function load(page: Page, text: string, keys: string): Promise<void> {
  const before = page.url();
  await page.setInputFiles("input[type=file]", {
    name: "city",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  await page.waitForURL((url) => url.href !== before);
  await page.waitForSelector("canvas[data-camera]");
  for (const key of keys) await page.keyboard.press(key);
}

async function panning(page: Page, work: string, most: number): Promise<Figure> {
  await page.evaluate("drawn.length = 0");
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(600, 380, { steps: 40 });
  await page.mouse.up();
  return {
    work: `a frame's script, panning ${work}`,
    value: median(await page.evaluate<number[]>("drawn")),
    unit: "ms",
    most,
  };
}

export async function web(): Promise<Figure[]> {
  const site = await openSite(ROOT);
  try {
    const page = await site.browser.newPage({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: "block",
    });
    const scripts: Promise<Buffer>[] = [];
    page.on(
      "response",
      (response) => response.request().resourceType() === "script" && scripts.push(response.body()),
    );
    await page.addInitScript(INSTRUMENTS);
    await page.goto(`${site.url}/play`);
    await page.waitForURL(/city=/);
    const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
    const figures: Figure[] = [
      { work: "the play page's JavaScript, gzipped", value: bytes / 1000, unit: "kB", most: 249 },
    ];
    await load(page, fullClassicCity(20), "");
    figures.push(await panning(page, "a full 20 by 20 city", 8));
    await load(page, mixedBlocks(256), "nnnnnn++");
    figures.push(await panning(page, "a 256 by 256 region from above", 16));
    await page.keyboard.press("v");
    figures.push(await panning(page, "a 256 by 256 region as a slab", 16));
    await load(page, spreadingRegion(1024), "n>>p");
    await page.evaluate("waits.length = 0");
    await page.waitForTimeout(4000);
    const value = Math.max(...(await page.evaluate<number[]>("waits")));
    return [
      ...figures,
      { work: "the longest wait for input while a 1024 by 1024 region runs", value, unit: "ms", most: 200 },
    ];
  } finally {
    await site.close();
  }
}
