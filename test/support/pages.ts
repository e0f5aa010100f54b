// Waits for a page of the site to be ready, so that a test never acts before the page can hear it.
import type { BrowserContext, Page, Request } from "playwright-core";
import { expect, vi } from "vitest";

/** Long enough for a busy machine. Only a test that fails waits this long. */
export const WAIT_MS = 30_000;

// Nothing else limits a script that a test runs in a page, and the slow tests' own limit is made for compilers.
vi.setConfig({ testTimeout: 240_000 });

/** Runs in the page. The server's HTML shows its buttons before React has given them their handlers. */
function isHydrated(): boolean {
  const isSitePage = "__next_f" in window;
  // The layout cancels this event from its first commit on.
  const hasCommitted = !dispatchEvent(new Event("dragover", { cancelable: true }));
  const controls = [...document.querySelectorAll("button, input, select, textarea")];
  const hasHandlers = (control) => Object.keys(control).some((key) => key.startsWith("__reactProps"));
  // A font that arrives late would move what a test has measured.
  return !isSitePage || (hasCommitted && controls.every(hasHandlers) && document.fonts.status === "loaded");
}

const traffic = new WeakMap<Page, { open: Set<Request>; begun: number }>();

/** Makes `goto` and `reload` wait for hydration in every tab, and follows their requests for `settled`. */
export function watchPages(context: BrowserContext): void {
  context.setDefaultTimeout(WAIT_MS);
  context.on("page", (page) => {
    for (const method of ["goto", "reload"]) {
      const load = page[method].bind(page);
      page[method] = async (...args) => {
        const response = await load(...args);
        await expect.poll(() => page.evaluate(isHydrated), { interval: 20 }).toBe(true);
        return response;
      };
    }
    const requests = { open: new Set<Request>(), begun: 0 };
    traffic.set(page, requests);
    page.on("request", (request) => {
      // The last page's requests may never be reported as ended.
      if (request.isNavigationRequest()) requests.open.clear();
      if (request.resourceType() !== "script" && request.resourceType() !== "stylesheet") return;
      requests.open.add(request);
      requests.begun++;
    });
    for (const end of ["requestfinished", "requestfailed"])
      page.on(end, (request) => requests.open.delete(request));
  });
}

/** Starts the pages' clock at `time`, from where it runs, and lets the test move it on. */
export async function installClock(context: BrowserContext, time: Date): Promise<void> {
  // Playwright's clock stamps an event when a handler reads it, so a busy machine would split a tap from its click.
  await context.addInitScript(() => {
    window.realTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  });
  await context.clock.install({ time });
  await context.addInitScript(() => Object.defineProperty(Event.prototype, "timeStamp", realTimeStamp));
}

/** Closes a context without the errors of route handlers that are still at work. */
export async function closeContext(context: BrowserContext): Promise<void> {
  await Promise.all(context.pages().map((page) => page.unrouteAll({ behavior: "ignoreErrors" })));
  await context.close();
}

/**
 * Records each text that `selector` shows from now on, and returns a function that reads the list.
 * It is for text that goes away by itself, which a poll can miss.
 */
export async function recordTexts(page: Page, selector: string): Promise<() => Promise<string[]>> {
  const record = (selector) => {
    window.recordedTexts = new Set();
    new MutationObserver(() => {
      for (const each of document.querySelectorAll(selector)) recordedTexts.add(each.textContent.trim());
    }).observe(document, { subtree: true, childList: true, characterData: true });
  };
  await page.addInitScript(record, selector);
  await page.evaluate(record, selector);
  return () => page.evaluate(() => [...recordedTexts]);
}

/** Waits until the page has heard all input so far, and has drawn the result. */
export const drawn = (page: Page): Promise<unknown> =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Waits until the page has the code that it loads late, and has drawn with it. */
export async function settled(page: Page): Promise<void> {
  const requests = traffic.get(page);
  const isQuiet = async (): Promise<boolean> => {
    const { begun } = requests;
    if (requests.open.size > 0) return false;
    await drawn(page);
    return requests.begun === begun;
  };
  await expect.poll(isQuiet, { interval: 20 }).toBe(true);
}
