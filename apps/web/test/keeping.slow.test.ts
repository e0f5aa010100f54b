// Nothing is lost or ignored in silence.
import { describe, expect, test } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { CITY_NAME, part } from "./selectors.ts";
import { accessibilityFaults, click, DESKTOP, PHONE, said, sees, site, visit } from "./visitor.ts";

const HAMLET = "/play?game=classic&starter=hamlet";
const CLASSIC_RULES = ["rules.json", read(ROOT, "examples/variants/classic.json")];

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

const onTurn = (page, turn) => sees(page, "aside h2", new RegExp(`(Turn|Step) ${turn}$`));
const cityNames = (page) => page.locator(`${part("myCities")} li b`).allTextContents();
const lists = (page, names) =>
  expect.poll(async () => (await cityNames(page)).sort(), { timeout: 15_000 }).toEqual(names);

async function ready(page) {
  await page.waitForURL(/city=/);
  await page.waitForSelector("canvas[data-camera]");
  return page;
}

async function home(options = DESKTOP, script = undefined) {
  const page = await visit("/", options, script);
  await page.waitForSelector("canvas[data-camera]");
  return page;
}

/** Reaches turn 3 of Hamlet by way of the home page. */
async function played(script = undefined, options = DESKTOP) {
  const page = await home(options, script);
  await page.getByRole("button", { name: /^Hamlet/ }).click();
  await ready(page);
  for (const key of "nn") await page.keyboard.press(key);
  await onTurn(page, 3);
  return page;
}

async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Whether the site took the drop from the browser. */
const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    return !document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, files);

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return JSON.parse(read(await download.path()));
}

async function closeAndStay(page) {
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
}

describe.each(Object.keys(FAULTS))("with storage %s", (word) => {
  test("Back, Forward, links and opening another city keep the play", async () => {
    const page = await played(FAULTS[word]);
    await sees(page, `${part("banner")}.bad`, `storage is ${word}`);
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
    const page = await played(FAULTS[word]);
    await closeAndStay(page);
    await page.goBack();
    await lists(page, ["Hamlet"]);
    await closeAndStay(page);
    await page.getByRole("link", { name: /^Hamlet/ }).click();
    await sees(await ready(page), `${part("banner")}.bad`, "Not saved");
    await page.evaluate("window.mended = true");
    await said(page, "Autosave is working again");
    expect(await page.locator(part("banner")).count()).toBe(0);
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
  expect(await page.evaluate("localStorage.length")).toBe(0);
});

test.each([
  ["Back", (page) => page.goBack()],
  ["a reload", (page) => page.reload()],
  ["another address", (page) => page.goto(`${site.url}/gallery`)],
  ["closing", (page) => Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })])],
])("a move made just before %s is kept, once", async (_, leave) => {
  const page = await played();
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
  await expect.poll(() => storedTurns(first), { timeout: 15_000 }).toEqual([2]);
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

function storedTurns(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const opening = indexedDB.open("simplecity");
    // Only the site may create the database: an empty one would stop its autosave.
    opening.onupgradeneeded = () => opening.transaction.abort();
    const database = await result(opening);
    const cities = result(database.transaction("cities").objectStore("cities").getAll());
    database.close();
    return (await cities).map(({ turn }) => turn);
  });
}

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
  const page = await visit("/gallery");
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

describe("names", () => {
  test("Enter keeps one, Esc restores one, and one that is only typed survives a reload", async () => {
    const page = await ready(await visit(HAMLET));
    await page.fill(CITY_NAME, "Entered");
    await page.keyboard.press("Enter");
    await page.keyboard.press("n");
    await onTurn(page, 2);
    await page.fill(CITY_NAME, "Regretted");
    await page.keyboard.press("Escape");
    await page.reload();
    expect(await page.inputValue(CITY_NAME)).toBe("Entered");
    await page.fill(CITY_NAME, "Typed");
    await page.reload();
    expect(await page.inputValue(CITY_NAME)).toBe("Typed");
  });

  test("My cities renames, and a tab that has the city open takes the name", async () => {
    const page = await played();
    await expect.poll(() => storedTurns(page), { timeout: 15_000 }).toEqual([3]);
    const list = await newTab(page, site.url);
    await click(list, "Rename Hamlet");
    await list.getByRole("textbox").fill("<b>Elsinore");
    await list.keyboard.press("Enter");
    await lists(list, ["<b>Elsinore"]);
    expect((await downloaded(list, "Download <b>Elsinore")).name).toBe("<b>Elsinore");
    await page.keyboard.press("n");
    await expect.poll(() => page.inputValue(CITY_NAME), { timeout: 15_000 }).toBe("<b>Elsinore");
    await page.keyboard.press("q");
    await lists(page, ["<b>Elsinore"]);
  });

  test("each tab's copy has its own, and the notice outlasts the next moves", async () => {
    const first = await ready(await visit(HAMLET));
    const tabs = [
      await ready(await newTab(first, first.url())),
      await ready(await newTab(first, first.url())),
    ];
    for (const key of "nnnnnq") await first.keyboard.press(key);
    await sees(first, `${part("myCities")} li`, "turn 6");
    for (const [index, name] of ["Hamlet (copy)", "Hamlet (copy) 2"].entries()) {
      const tab = tabs[index];
      await tab.keyboard.press("n");
      await sees(tab, part("banner"), `playing ${name}.`);
      await tab.keyboard.press("n");
      await onTurn(tab, 3);
      expect(await tab.locator(part("banner")).isVisible()).toBe(true);
      await tab.reload();
      expect(await tab.inputValue(CITY_NAME)).toBe(name);
    }
    await first.reload();
    await lists(first, ["Hamlet", "Hamlet (copy)", "Hamlet (copy) 2"]);
  });
});

describe("files", () => {
  test("rules hold for Play now and later games, through a reload, until they are stopped", async () => {
    const page = await home();
    await drop(page, [CLASSIC_RULES]);
    await sees(page, part("rulesInUse"), "rules.json");
    await click(page, "Play now");
    await sees(page, "[data-tool=house]", "Cottage");
    await page.goto(site.url);
    await sees(page, part("rulesInUse"), "rules.json");
    await click(page, "New game of Classic");
    await sees(page, "[data-tool=house]", "Cottage");
    await page.goto(site.url);
    await click(page, "Stop using your rules for Classic");
    await click(page, "New game of Classic");
    await sees(page, "[data-tool=house]", "House");
  });

  test("rules dropped during a game are kept for the next", async () => {
    const page = await ready(await visit(HAMLET));
    await drop(page, [CLASSIC_RULES]);
    await sees(page, part("banner"), /New games of Classic use.*This city keeps its own rules/);
    await page.goto(site.url + HAMLET);
    await sees(page, "[data-tool=house]", "Cottage");
  });

  test.each(["/", "/gallery", "/leaderboard", "/nowhere", "/play?game=region"])(
    "of several dropped on %s, each is opened or named",
    async (path) => {
      const page = await visit(path, { ...DESKTOP, expected: /404/ });
      const files = [
        ["bad.csv", "T,X,R"],
        ["east.csv", "T,R"],
        ["west.csv", "T,I"],
        ["empty.txt", ""],
      ];
      await expect.poll(() => drop(page, files), { timeout: 15_000 }).toBe(true);
      await sees(page, part("banner"), /bad.csv, row 1.*empty.txt is empty.*My cities: west/);
      expect(await page.inputValue(CITY_NAME)).toBe("east");
      await click(page, "Dismiss");
      await page.keyboard.press("q");
      await sees(page, `${part("myCities")} ul`, /east.*west/);
    },
  );

  test("failures dropped on the gallery are all named there", async () => {
    const page = await visit("/gallery");
    const files = [["a.txt", ""], ["b.json", "{"], CLASSIC_RULES];
    await expect.poll(() => drop(page, files), { timeout: 15_000 }).toBe(true);
    await sees(page, "dialog[open]", /b.json.*a.txt is empty.*rules.json/);
    expect(page.url()).toBe(`${site.url}/gallery`);
  });

  test("an export says what it leaves out", async () => {
    const page = await home();
    await drop(page, [
      ["town.csv", "T,R"],
      ["rules.json", read(ROOT, "examples/variants/region.json")],
    ]);
    await ready(page);
    for (const key of "ne") await page.keyboard.press(key);
    await sees(page, part("banner"), "leaves out the variant's rules and the region's people (1)");
  });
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
