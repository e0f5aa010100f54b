import { describe, expect, test } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { groundOf, mouseOn, spot } from "./hands.ts";
import { CITY_NAME, part } from "./selectors.ts";
import { click, DESKTOP, PHONE, said, sees, site, visit } from "./visitor.ts";

const GAMES = [
  { game: "classic", query: "", tool: "house", key: "5", name: "House", middle: [5, 5] },
  { game: "region", query: "", tool: "industrial", key: "2", name: "Industrial", middle: [8, 8] },
  { game: "harbor", query: "&seed=1", tool: "condos", key: "5", name: "Condos", middle: [8, 8] },
];

const HANDS = {
  async pointer(page, { tool }, [x, y]) {
    await mouseOn(page).press(page.locator(`[data-tool=${tool}]`));
    await mouseOn(page).press(await groundOf(page, x, y));
  },
  async keyboard(page, { game, key }, [x, y]) {
    const keys = [
      ..."HHKK",
      ..."l".repeat(x),
      ..."j".repeat(y),
      key,
      "Enter",
      ...(game === "region" ? ["Enter"] : []),
    ];
    for (const each of keys) await page.keyboard.press(each);
  },
  async touch(page, { tool }, [x, y]) {
    await page.tap(`[data-tool=${tool}]`);
    const at = await spot(page, x + 0.5, y + 0.5);
    await page.touchscreen.tap(...at);
    await sees(page, "[aria-label=Inspector]", "Empty land");
    await page.touchscreen.tap(...at);
  },
};

describe.each(GAMES)("$game", (about) => {
  const { game, query, name, middle } = about;

  test.each(Object.keys(HANDS))(
    "by %s: build, undo, reload and continue, export and import",
    async (hand) => {
      const page = await visit(`/play?game=${game}${query}`, hand === "touch" ? PHONE : DESKTOP);
      const command = (label, key) => (hand === "keyboard" ? page.keyboard.press(key) : click(page, label));
      const cell = middle;
      await HANDS[hand](page, about, cell);
      await sees(page, "[data-cursor]", `${cell.join(", ")}. ${name}`);
      await command("Undo", "u");
      await sees(page, "[aria-label=Inspector]", "Empty land");
      await command("Redo", "U");
      await page.waitForURL(/city=/);
      await page.reload();
      await page.waitForSelector("canvas[data-camera]");
      await expect.poll(() => page.getByRole("button", { name: "Undo" }).first().isEnabled()).toBe(true);

      for (const [label, key] of [
        ["Save", "s"],
        ...(game === "harbor" ? [] : [["Export the course's file", "e"]]),
      ]) {
        if (hand !== "keyboard") await click(page, "File");
        const [download] = await Promise.all([page.waitForEvent("download"), command(label, key)]);
        const before = page.url();
        await page.setInputFiles("input[type=file]", await download.path());
        await page.waitForURL((url) => url.href !== before);
        await page.waitForSelector("canvas[data-camera]");
        await page.locator("canvas[data-camera]").focus();
        for (const each of [..."HHKK", ..."l".repeat(cell[0]), ..."j".repeat(cell[1])])
          await page.keyboard.press(each);
        await sees(page, "[aria-label=Inspector]", name);
      }
    },
  );

  test("the pointer hits the right tile at several zooms, in both views", async () => {
    const page = await visit(`/play?game=${game}${query}`);
    for (const key of ["-", "+", "+", "+", "v", "+"]) {
      await page.keyboard.press(key);
      for (const [dx, dy] of [
        [0.12, 0.12],
        [-0.12, 0.88],
        [0.88, -0.12],
      ]) {
        await page.mouse.move(...(await spot(page, middle[0] + dx, middle[1] + dy)));
        await sees(
          page,
          "[data-cursor]",
          new RegExp(`^${Math.floor(middle[0] + dx)}, ${Math.floor(middle[1] + dy)}\\.`),
        );
      }
    }
  });
});

test("the chart scrubs, and a win is celebrated", async () => {
  const page = await visit("/play?game=region&starter=metropolis");
  for (const key of "nnn") await page.keyboard.press(key);
  await page.getByRole("slider").fill("1");
  await sees(page, "aside h2", "Step 1");
  await click(page, "Back to now");
  for (const key of ">>p") await page.keyboard.press(key);
  await sees(page, "dialog[open]", "A living region");
});

describe("nothing is lost to", () => {
  test("a bad file", async () => {
    const page = await visit("/play?game=classic&starter=hamlet");
    await page.setInputFiles("input[type=file]", {
      name: "r.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("T,X,R"),
    });
    await said(page, 'r.csv, row 1, column 2: "X" is not a cell');
    expect(await page.inputValue(CITY_NAME)).toBe("Hamlet");
  });

  test.each([
    ["blocked", 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }'],
    ["full", 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }'],
  ])("%s storage", async (word, script) => {
    const page = await visit("/play?game=classic&starter=hamlet", DESKTOP, script);
    await said(page, `storage is ${word}`);
    await page.keyboard.press("n");
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("s")]);
    expect(JSON.parse(read(await download.path())).state.turn).toBe(2);
  });

  test("a second tab", async () => {
    const first = await visit("/play?game=classic&starter=hamlet");
    await first.waitForURL(/city=/);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.waitForSelector("canvas[data-camera]");
    for (const key of "nnq") await first.keyboard.press(key);
    await first.waitForSelector(part("cities"));
    await second.keyboard.press("n");
    await said(second, "Another tab");
    await second.keyboard.press("q");
    await sees(second, part("cities"), /Hamlet \(copy\)Classic, turn 2.*HamletClassic, turn 3/);
  });
});

test("a dropped rules file changes new games", async () => {
  const page = await visit("/");
  await page.waitForSelector("canvas[data-camera]");
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "rules.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    read(ROOT, "examples/variants/classic.json"),
  );
  await sees(page, "header [role=status]", "use your rules");
  await click(page, "New game of Classic");
  await sees(page, "[data-tool=house]", "Cottage$70");
});

test("smoke and carts move, unless less motion was asked for", async () => {
  const count =
    "const ask = requestAnimationFrame; window.frames_ = 0; window.requestAnimationFrame = (f) => (frames_++, ask(f));";
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await visit("/play?game=harbor&starter=boom-town", { ...DESKTOP, reducedMotion }, count);
    await page.waitForTimeout(500);
    const before = await page.evaluate("frames_");
    await page.waitForTimeout(1000);
    expect((await page.evaluate("frames_")) > before).toBe(reducedMotion === "no-preference");
  }
});

test("a city kept in version 1 of the browser's database opens whole", async () => {
  const page = await visit("/transcript");
  const city = { id: "frozen", name: "Frozen town", game: "harbor", turn: 22, savedAt: 1_800_000_000_000 };
  await page.evaluate(
    ([city, save]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("simplecity", 1);
        opening.onupgradeneeded = () => {
          opening.result.createObjectStore("cities").put(city, city.id);
          opening.result.createObjectStore("saves").put(save, city.id);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [city, read(ROOT, "packages/engine/test/frozen/save-v1-harbor.json")],
  );
  await page.goto(site.url);
  await page.getByRole("link", { name: "Frozen town" }).click();
  await click(page, "Redo");
  await said(page, "Redone");
});
