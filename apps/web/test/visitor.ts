// A browser on the site, for the length of a test file.
import { createRequire } from "node:module";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { openSite } from "../../../test/support/site.ts";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

export let site: Awaited<ReturnType<typeof openSite>>;
beforeAll(async () => {
  site = await openSite(ROOT);
});
afterAll(() => site.close());

/** The test fails if the page reports an error that is not `expected`, or asks another site for anything. */
export async function visit(
  path,
  { expected = /^$/, origin = site.url, ...options } = DESKTOP,
  prepare = undefined,
) {
  const context = await site.browser.newContext({
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(15_000);
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on(
    "request",
    (request) =>
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(origin) && faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults.filter((fault) => !expected.test(fault))).toEqual([]);
  });
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(origin + path);
  if (/^\/(play|s\/\w{22})/.test(path)) await page.waitForSelector("canvas[data-camera]");
  return page;
}

export const sees = (page, selector, expected) =>
  expect.poll(() => page.locator(selector).first().textContent(), { timeout: 15_000 }).toMatch(expected);
export const click = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const said = (page, expected) => sees(page, "[role=status] > [data-tone]", expected);

export async function accessibilityFaults(page, ignored = ["minor", "moderate"]) {
  await page.evaluate(read(createRequire(import.meta.url).resolve("axe-core/axe.min.js")));
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => !ignored.includes(impact))
    .map(({ id, nodes }) => `${id} ${nodes[0].html}`);
}
