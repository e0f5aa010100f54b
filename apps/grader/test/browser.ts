// The class's page in Chromium, as staff use it.
import { once } from "node:events";
import { createRequire } from "node:module";
import { expect, onTestFinished } from "vitest";
import { read } from "../../../test/support/commands.ts";
import { launchChromium } from "../../../test/support/site.ts";
import { startGrader } from "./support.ts";

const AXE = read(createRequire(import.meta.url).resolve("axe-core/axe.min.js"));

/** Its tabs share their storage. Any error of a page's, or any breach of its policy, fails the test. */
export async function openBrowser() {
  const browser = await launchChromium();
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const problems = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => problems.push(error.error().stack));
  context.on("console", (message) => /^Failed to load/.test(message.text()) || problems.push(message.text()));
  onTestFinished(async () => {
    await browser.close();
    expect(problems).toEqual([]);
  });
  return async (address) => {
    const page = await context.newPage();
    await page.goto(address);
    await page.waitForSelector("main.student, main.overview");
    return page;
  };
}

export async function startReview(out) {
  const child = startGrader(["review", out]);
  const exited = once(child, "exit");
  const stop = () => child.kill("SIGINT") && exited;
  onTestFinished(stop);
  let printed = "";
  const address = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        printed += chunk;
        const found = /(http:\S+)\s/.exec(printed);
        if (found) resolve(found[1]);
      });
    exited.then(() => reject(new Error(printed)));
  });
  return { address, stop };
}

export const eventually = (get) => expect.poll(get, { timeout: 60_000 });
export const textOf = (page, selector) =>
  eventually(async () => (await page.locator(selector).allTextContents()).join("\n"));
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const saved = (page) => textOf(page, ".save-state").toBe("Saved");

export async function goTo(page, name) {
  await page.keyboard.press("g");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

/** Opens a field with its key, fills it in and saves it. */
export async function decide(page, key, text) {
  await page.keyboard.press(key);
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

/** Nothing is markup that should be text, axe finds nothing, and the page is no wider than its window. */
export async function expectSound(page) {
  expect(await page.locator("#stray").count()).toBe(0);
  await page.evaluate(AXE);
  const { violations } = await page.evaluate("axe.run()");
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBe(0);
}
