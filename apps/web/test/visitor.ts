// A browser on the site, for the length of a test file.

import { createRequire } from "node:module";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { closeContext, installClock, settled, watchPages } from "../../../test/support/pages.ts";
import { launchHeadlessShell, openSite } from "../../../test/support/site.ts";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

export let site: Awaited<ReturnType<typeof openSite>>;
beforeAll(async () => {
  site = await openSite(ROOT, {}, launchHeadlessShell);
});
afterAll(() => site.close());

/**
 * The test fails if the page reports an error that is not `expected`, or asks another site for anything.
 * With a `time`, the page's clock starts there and the test can move it on.
 */
export async function visit(
  path,
  { expected = /^$/, origin = site.url, time = undefined, ...options } = DESKTOP,
  prepare = undefined,
) {
  const context = await site.browser.newContext({
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  watchPages(context);
  if (time) await installClock(context, time);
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
    const unexpected = faults.filter((fault) => !expected.test(fault));
    await closeContext(context);
    expect(unexpected).toEqual([]);
  });
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(origin + path);
  if (/^\/(play|s\/\w{22})/.test(path)) await page.waitForSelector("canvas[data-camera]");
  return page;
}

export const sees = (page, selector, expected) =>
  expect.poll(() => page.locator(selector).first().textContent()).toMatch(expected);
export const click = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const holds = (field, expected) => expect.poll(() => field.inputValue()).toBe(expected);
export const said = (page, expected) => sees(page, "[role=status] > [data-tone]", expected);

const AXE = read(createRequire(import.meta.url).resolve("axe-core/axe.min.js"));

export async function accessibilityFaults(page, ignored = ["minor", "moderate"]) {
  // After a link is followed, the title can arrive later than the page.
  await expect.poll(() => page.title()).not.toBe("");
  await settled(page);
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async () => (await axe.run({ resultTypes: ["violations"] })).violations,
  );
  return violations
    .filter(({ impact }) => !ignored.includes(impact))
    .map(({ id, nodes }) => `${id} ${nodes[0].html}`);
}
