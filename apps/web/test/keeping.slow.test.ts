// Nothing is lost or ignored in silence.
import { describe, expect, test } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import {
  CLASSIC_RULES,
  downloaded,
  drop,
  HAMLET,
  home,
  lists,
  newTab,
  onTurn,
  played,
  playTwoTurns,
  ready,
  storedTurns,
} from "./cities.ts";
import { part } from "./selectors.ts";
import { accessibilityFaults, click, DESKTOP, PHONE, said, sees, site, visit } from "./visitor.ts";

/** A script that makes a method throw, until `window.mended` is set. */
const failing = (method, error) => `{
  const real = ${method};
  ${method} = function (...args) {
    if (!window.mended) throw new DOMException("", "${error}");
    return real.apply(this, args);
  };
}`;
const DATABASE_FULL = failing("IDBObjectStore.prototype.put", "QuotaExceededError");
const FAULTS = {
  full: DATABASE_FULL + failing("Storage.prototype.setItem", "QuotaExceededError"),
  blocked: `${failing("IDBFactory.prototype.open", "SecurityError")}
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });`,
};

/** The same by way of the home page, which Back then leads to. */
async function playedFromHome(script = undefined, options = DESKTOP) {
  const page = await home(options, script);
  await page.getByRole("button", { name: /^Hamlet/ }).click();
  return playTwoTurns(page);
}

async function closeAndStay(page) {
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
}

describe.each(Object.keys(FAULTS))("with storage %s", (word) => {
  test("Save, Back, Forward, links and opening another city keep the play", async () => {
    const page = await playedFromHome(FAULTS[word]);
    await sees(page, `${part("banner")}.bad`, `storage is ${word}`);
    const [saved] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);
    expect(JSON.parse(read(await saved.path())).state.turn).toBe(3);
    await page.goBack();
    await sees(page, `${part("myCities")} li`, /HamletClassic, turn 3 · Not saved/);
    await page.goForward();
    await onTurn(await ready(page), 3);
    await page.keyboard.press("n");
    await drop(page, [["other.csv", "T,R"]]);
    await onTurn(page, 0);
    await page.keyboard.press("q");
    await lists(page, ["Hamlet", "other"]);
    await page.getByRole("link", { name: "Gallery" }).click();
    await page.waitForURL(/gallery/);
    await page.getByRole("link", { name: "Play", exact: true }).click();
    expect((await downloaded(page, "Download Hamlet")).state.turn).toBe(4);
  });

  test("closing asks first, on any page, until storage works again", async () => {
    const page = await home({ ...DESKTOP, time: new Date() }, FAULTS[word]);
    await page.getByRole("button", { name: /^Hamlet/ }).click();
    await said(page, `storage is ${word}`);
    await playTwoTurns(page);
    await closeAndStay(page);
    await page.goBack();
    await lists(page, ["Hamlet"]);
    await closeAndStay(page);
    await page.getByRole("link", { name: /^Hamlet/ }).click();
    await sees(await ready(page), `${part("banner")}.bad`, "Not saved");
    await page.evaluate("window.mended = true");
    await page.clock.fastForward(3000);
    await said(page, "Autosave is working again");
    await page.locator(part("banner")).waitFor({ state: "detached" });
    await page.context().addInitScript("window.mended = true");
    const asked = [];
    page.on("dialog", (dialog) => asked.push(dialog.accept()));
    await page.reload();
    await onTurn(await ready(page), 3);
    await page.keyboard.press("q");
    await lists(page, ["Hamlet"]);
    expect(asked).toEqual([]);
  });
});

test("with only the database full, a reload continues the city", async () => {
  const page = await played(DATABASE_FULL);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await onTurn(await ready(page), 3);
  await page.keyboard.press("n");
  await page.context().addInitScript("window.mended = true");
  await page.reload();
  await onTurn(await ready(page), 4);
  await page.keyboard.press("q");
  await lists(page, ["Hamlet"]);
  await expect.poll(() => page.evaluate("localStorage.length")).toBe(0);
});

test.each([
  ["Back", (page) => page.goBack()],
  ["a reload", (page) => page.reload()],
  ["another address", (page) => page.goto(`${site.url}/gallery`)],
  ["closing", (page) => Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })])],
])("a move made just before %s is kept, once", async (_, leave) => {
  const page = await playedFromHome();
  await page.keyboard.press("n");
  await leave(page);
  const tab = await newTab(page, site.url);
  await sees(tab, `${part("myCities")} li`, "HamletClassic, turn 4");
  await lists(tab, ["Hamlet"]);
});

test("the browser's history leads from one city straight to another", async () => {
  const page = await played();
  await page.keyboard.press("q");
  await click(page, "New game of Region");
  await onTurn(await ready(page), 0);
  await page.evaluate("history.go(-2)");
  await onTurn(page, 3);
});

test("a key pressed the moment that a city appears goes to that city", async () => {
  const page = await played();
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("aside h2").textContent.endsWith("Step 0")) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }));
    }).observe(document.body, { subtree: true, childList: true });
  });
  await drop(page, [["other.csv", "T,R"]]);
  await sees(page, "aside h2", "Step 1");
});

test("leaving for a page that is slow to come is not called off when autosave changes the address", async () => {
  const first = await ready(await visit(HAMLET));
  const second = await ready(await newTab(first, first.url()));
  await first.keyboard.press("n");
  await expect.poll(() => storedTurns(first)).toEqual([2]);
  const original = second.url();
  const holdUntilCopied = async (route) => {
    await second.waitForURL((url) => url.href !== original);
    await route.continue();
  };
  await second.route(/_rsc=/, holdUntilCopied, { times: 1 });
  for (const key of "nnq") await second.keyboard.press(key);
  await lists(second, ["Hamlet", "Hamlet (copy)"]);
  await second.goBack();
  await onTurn(second, 3);
});

/** Keeps the site's own connection in `window.connection`. */
const SPY_ON_CONNECTION = `{
  const real = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (names, mode) {
    if (mode === "readwrite") window.connection = this;
    return real.call(this, names, mode);
  };
}`;

test("autosave goes on when its connection is closed without a word, and writes the city back when the database is cleared", async () => {
  const page = await played(SPY_ON_CONNECTION);
  const isStored = (turn) => expect.poll(() => storedTurns(page)).toEqual([turn]);
  await isStored(3);
  await page.evaluate("connection.close()");
  await page.keyboard.press("n");
  await isStored(4);

  // These are a browser's steps. Chromium's own command for them can leave its database hung for good.
  await page.evaluate(async () => {
    connection.close();
    await new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.deleteDatabase("simplecity"), { onsuccess, onerror }),
    );
    connection.dispatchEvent(new Event("close"));
  });
  await isStored(4);
  expect(await page.locator(part("banner")).count()).toBe(0);
});

test("persistent storage is asked for after a move, and a refusal is explained", async () => {
  const script =
    "window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => !++window.asked;";
  const page = await ready(await visit(HAMLET, DESKTOP, script));
  expect(await page.evaluate("asked")).toBe(0);
  await page.keyboard.press("n");
  await page.waitForFunction(() => window.asked === 1);
  await page.keyboard.press("q");
  await sees(page, part("footnote"), "seven days");
});

test("last moves left in localStorage by version 1 are taken in, past a damaged entry", async () => {
  const page = await visit("/api/ping");
  const city = { id: "frozen", name: "Frozen town", game: "harbor", turn: 22, savedAt: 1_700_000_000_000 };
  await page.evaluate(
    (write) => {
      localStorage.setItem("simplecity-rescue-a", "{");
      localStorage.setItem("simplecity-rescue-frozen", JSON.stringify(write));
    },
    { city, save: read(ROOT, "packages/engine/test/frozen/save-v1-harbor.json") },
  );
  await page.goto(site.url);
  await sees(page, "dialog[open]", /unsaved city "a" is damaged/);
  await click(page, "Close");
  await page.getByRole("link", { name: "Frozen town" }).click();
  await click(page, "Redo");
  await said(page, "Redone");
});

test.each([
  ["working", undefined],
  ["blocked", FAULTS.blocked],
])("a page that throws leads back to the city, with storage %s", async (_, script) => {
  const page = await played(script, { ...DESKTOP, expected: /broken on purpose/ });
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error("broken on purpose");
    };
  });
  for (const key of "n?") await page.keyboard.press(key);
  await sees(page, "main", "Hamlet is still here");
  expect((await downloaded(page, "Download it")).state.turn).toBe(4);
  await page.getByRole("link", { name: "Back to my city" }).click();
  await onTurn(page, 4);
});

test("on a phone the banners and My cities fit, suit a finger and pass axe", async () => {
  const page = await played(FAULTS.full, PHONE);
  await drop(page, [CLASSIC_RULES]);
  await page.getByRole("button", { name: "Dismiss" }).waitFor();
  for (const controls of [
    `${part("banner")} button`,
    `${part("myCities")} button, ${part("rulesInUse")} button`,
  ]) {
    await page.waitForSelector(controls);
    for (const control of await page.locator(controls).all()) {
      const { x, width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);
    }
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press("q");
  }
});
