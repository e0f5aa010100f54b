import { describe, expect, test } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { groundOf, mouseOn, spot } from "./hands.ts";
import { CITY_NAME } from "./selectors.ts";
import { click, DESKTOP, PHONE, said, sees, site, visit } from "./visitor.ts";

const GAMES = [
  { game: "classic", query: "", tool: "house", key: "5", name: "House", middle: [5, 5], savesBy: "pointer" },
  {
    game: "region",
    query: "",
    tool: "industrial",
    key: "2",
    name: "Industrial",
    middle: [8, 8],
    savesBy: "keyboard",
  },
  {
    game: "harbor",
    query: "&seed=1",
    tool: "condos",
    key: "5",
    name: "Condos",
    middle: [8, 8],
    savesBy: "touch",
  },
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
  const { game, query, name, middle, savesBy } = about;

  async function reloadsAndSaves(page, hand, command) {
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
      await page.locator("canvas[data-camera]").focus();
      for (const each of [..."HHKK", ..."l".repeat(middle[0]), ..."j".repeat(middle[1])])
        await page.keyboard.press(each);
      await sees(page, "[aria-label=Inspector]", name);
    }
  }

  test.each(Object.keys(HANDS))(
    `by %s: build, undo and redo (by ${savesBy}, also reload, export and import)`,
    async (hand) => {
      const page = await visit(`/play?game=${game}${query}`, hand === "touch" ? PHONE : DESKTOP);
      const command = (label, key) => (hand === "keyboard" ? page.keyboard.press(key) : click(page, label));
      await HANDS[hand](page, about, middle);
      await sees(page, "[data-cursor]", `${middle.join(", ")}. ${name}`);
      await command("Undo", "u");
      await sees(page, "[aria-label=Inspector]", "Empty land");
      await command("Redo", "U");
      await sees(page, "[aria-label=Inspector]", name);
      if (hand === savesBy) await reloadsAndSaves(page, hand, command);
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
        const [x, y] = [middle[0] + dx, middle[1] + dy];
        await page.mouse.move(...(await spot(page, x, y)));
        await sees(page, "[data-cursor]", new RegExp(`^${Math.floor(x)}, ${Math.floor(y)}\\.`));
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

test("a bad file is named, and the city stays", async () => {
  const page = await visit("/play?game=classic&starter=hamlet");
  const file = { name: "r.csv", mimeType: "text/csv", buffer: Buffer.from("T,X,R") };
  await page.setInputFiles("input[type=file]", file);
  await said(page, 'r.csv, row 1, column 2: "X" is not a cell');
  expect(await page.inputValue(CITY_NAME)).toBe("Hamlet");
});

test("smoke and carts move, unless less motion was asked for", async () => {
  const page = await visit("/play?game=harbor&starter=boom-town");
  /** How many frames the site asks for while the browser draws ten. */
  const framesAsked = () =>
    page.evaluate(async () => {
      const ask = requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (draw) => {
        asked++;
        return ask(draw);
      };
      for (let frame = 0; frame < 10; frame++) await new Promise(ask);
      window.requestAnimationFrame = ask;
      return asked;
    });
  const keepsTo = async (isMoving) => {
    let inARow = 0;
    const count = async () => {
      inARow = (await framesAsked()) > 0 === isMoving ? inARow + 1 : 0;
      return inARow;
    };
    await expect.poll(count, { interval: 0 }).toBe(3);
  };
  await keepsTo(false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await keepsTo(true);
});

test("a city kept in version 1 of the browser's database opens whole", async () => {
  const page = await visit("/api/ping");
  const city = { id: "frozen", name: "Frozen town", game: "harbor", turn: 22, savedAt: 1_800_000_000_000 };
  await page.evaluate(
    ([city, save]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("simplecity", 1);
        opening.onupgradeneeded = () => {
          opening.result.createObjectStore("cities").put(city, city.id);
          opening.result.createObjectStore("saves").put(save, city.id);
        };
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [city, read(ROOT, "packages/engine/test/frozen/save-v1-harbor.json")],
  );
  await page.goto(site.url);
  await page.getByRole("link", { name: "Frozen town" }).click();
  await click(page, "Redo");
  await said(page, "Redone");
});
