// The main paths in Debian's Firefox and Chromium. Playwright cannot drive that Firefox, so puppeteer does.
import { dailyPuzzle } from "@simplecity/engine/puzzles";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../../test/support/commands.ts";
import { awayFromMidnight } from "../../../test/support/midnight.ts";
import { startServer } from "../../../test/support/server.ts";
import { CHROMIUM, FIREFOX } from "../../../test/support/site.ts";
import { groundOf, spot } from "./hands.ts";

/** Takes away what the oldest supported browsers lack, so that using any of it fails here. */
function pretendToBeOld() {
  for (const [owner, names] of [
    [URL, "canParse parse"],
    [AbortSignal, "any"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Promise, "withResolvers try"],
    [Array, "fromAsync"],
    [Intl, "Segmenter"],
    [RegExp, "escape"],
    [Uint8Array, "fromBase64 fromHex"],
    [Uint8Array.prototype, "toBase64 toHex"],
    [Set.prototype, "union intersection difference isSubsetOf"],
    [Blob.prototype, "bytes"],
    [Response.prototype, "bytes"],
    [Element.prototype, "checkVisibility"],
    [HTMLElement.prototype, "popover showPopover hidePopover togglePopover"],
    [Document.prototype, "startViewTransition"],
    [window, "requestIdleCallback cancelIdleCallback navigation"],
  ])
    for (const name of names.split(" ")) delete owner[name];
  for (const [owner, name] of [
    [Document.prototype, "querySelector"],
    [Element.prototype, "matches"],
    [Element.prototype, "closest"],
  ]) {
    const find = owner[name];
    owner[name] = function (selector) {
      return find.call(this, selector.replace(/:(popover-open|open)\b/, ":unknown"));
    };
  }
}

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(ROOT);
});
afterAll(() => server.stop());

const sees = (page, selector, expected) =>
  expect.poll(() => page.$eval(selector, (each) => each.textContent)).toMatch(expected);
const press = (page, text) =>
  page.locator(`::-p-xpath(//*[self::a or self::button][normalize-space()="${text}"])`).click();

describe.each([
  { browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox: { "network.proxy.type": 0 } },
  { browser: "chrome", executablePath: CHROMIUM, args: ["--no-sandbox", "--no-proxy-server"] },
])("in $browser", (options) => {
  let browser: Awaited<ReturnType<typeof puppeteer.launch>>;
  beforeAll(async () => {
    browser = await puppeteer.launch({ ...options, defaultViewport: { width: 1280, height: 800 } });
  });
  afterAll(() => browser?.close());

  /** Each visit has storage of its own. The test fails if the page throws. */
  async function visit(address) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.evaluateOnNewDocument(pretendToBeOld);
    await page.goto(new URL(address, server.url).href);
    return page;
  }

  test("the home page leads to today's puzzle, and its best answer to three stars", async () => {
    await awayFromMidnight();
    const page = await visit("/");
    await press(page, "Solve it");
    await page.waitForSelector("[role=grid]");
    expect(await (await page.$("::-p-text(too old)")).isVisible()).toBe(false);
    const [date] = /\d{4}-\d\d-\d\d/.exec(await page.$eval("h1", (each) => each.textContent));
    for (const [, x, y] of dailyPuzzle(date).rating.answer)
      await page.click(`[data-x="${x}"][data-y="${y}"]`);
    await press(page, "Hand in");
    await press(page, "Yes, hand it in");
    await page.waitForSelector('[aria-label="3 of 3 stars"]');
    await sees(page, "main", /Streak: 1 day.*How everyone did/);
  });

  test("a move in open play survives a reload, and its link plays for a friend", async () => {
    const page = await visit("/play?game=harbor&seed=1");
    await page.waitForSelector("canvas[data-camera]");
    const west = await spot(page, 0.1, 15.9);
    expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).tagName, west)).toBe("CANVAS");
    await page.click("[data-tool=mine]");
    await page.mouse.click(...(await groundOf(page, 3, 7)));
    await press(page, "File");
    await press(page, "Instructions ?");
    await sees(page, "dialog[open]", "How to play");
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => !document.querySelector("dialog[open]"));
    await page.keyboard.press("n");
    await page.waitForFunction(() => location.search.includes("city="));
    await page.reload();
    await sees(page, "aside h2", "Turn 1");
    await sees(page, "[data-stat=coal] b", "600");

    await press(page, "Share");
    await press(page, "Get a link");
    const field = await page.waitForSelector("dialog[open] [aria-label=Link]");
    const friend = await visit(await field.evaluate((each) => each.value));
    await sees(friend, "aside h2", "Turn 1");
    await press(friend, "Continue from here");
    await friend.waitForSelector("[data-tool=mine]");
    await friend.keyboard.press("n");
    await sees(friend, "aside h2", "Turn 2");
  });
});
