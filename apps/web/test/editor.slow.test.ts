import { dailyPuzzle, makeCode, packPuzzle } from "@simplecity/engine/puzzles";
import { expect, test } from "vitest";
import { button, fingerOn, mouseOn } from "./hands.ts";
import { accessibilityFaults, DESKTOP, holds, PHONE, sees, site, visit } from "./visitor.ts";

const BEST = '[aria-label="The best"]';
const cell = (page, x, y) => page.locator(`[data-x="${x}"][data-y="${y}"]`);
const count = (page, name) => page.getByRole("grid").getByRole("button", { name }).count();

test.each([
  ["a finger", PHONE, fingerOn],
  ["a mouse", DESKTOP, mouseOn],
])(
  "%s makes a board, which outlasts a reload and reaches a friend with its title",
  async (_, options, on) => {
    const page = await visit("/puzzles", options);
    await page.getByRole("link", { name: "Make a board" }).click();
    await page.getByLabel("Game").selectOption("harbor");
    await sees(page, BEST, "Add a piece");
    const hand = await on(page);
    const paint = async (brush, from, to = undefined) => {
      await button(page, brush).click();
      await cell(page, 0, 0).scrollIntoViewIfNeeded();
      await (to ? hand.drag(cell(page, ...from), cell(page, ...to)) : hand.press(cell(page, ...from)));
    };
    await paint("Rock", [0, 1], [6, 1]);
    await expect.poll(() => count(page, "Rock")).toBe(7);
    await paint("Rock", [5, 1], [6, 1]);
    await expect.poll(() => count(page, "Rock")).toBe(5);
    await button(page, "Undo").click();
    await expect.poll(() => count(page, "Rock")).toBe(7);
    await paint("Mine 20", [0, 0]);
    await paint("Port", [2, 0]);
    await button(page, "Road").click();
    await button(page, "Add Road").click();
    await page.getByLabel("Title").fill("Mind the gap!");
    await sees(page, BEST, /Best possible: 20.*1 of 40 layouts/);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(options.viewport.width);

    await page.reload();
    await button(page, "Show it").click();
    await expect.poll(() => cell(page, 1, 0).textContent()).toMatch(/Road, yours/);
    const link = await page.getByLabel("Link").inputValue();
    const friend = await visit(`${link.slice(site.url.length)}!`, PHONE);
    await sees(friend, "main", /Harbor Mind the gap!(?!!).*Best possible: 20/);

    const address = page.url();
    await page.getByRole("link", { name: "Try it" }).click();
    await page.getByRole("link", { name: "Edit this board" }).click();
    await button(page, "Taller").click();
    expect(page.url()).toBe(address);
  },
);

test("keys paint a copy of a lesson, another tab follows, and the earlier board is still there", async () => {
  const page = await visit("/editor");
  await page.getByLabel("Title").fill("First");
  await button(page, "Boards").click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel("A lesson or a daily puzzle").selectOption("classic-1");
  await button(page, "Copy").click();
  await sees(page, BEST, "Best possible: 258");
  await cell(page, 0, 0).focus();
  for (const key of ["Delete", "ArrowDown", "g", "Shift+ArrowDown", "Shift+ArrowRight", "Enter"])
    await page.keyboard.press(key);
  expect([await count(page, "Gold"), await count(page, "Rock")]).toEqual([2, 1]);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect.poll(() => count(other, "Gold")).toBe(2);
  await page.keyboard.press("Control+z");
  await expect.poll(() => count(other, "Gold")).toBe(3);
  await button(page, "Boards").click();
  await page.getByRole("button", { name: /^First/ }).click();
  await holds(page.getByLabel("Title"), "First");
});

test("a long search can be stopped, a hopeless one is not begun, and today's best is not given away", async () => {
  const board = { game: "classic", rows: ["S.....", ...Array(5).fill("......")], hand: "ACEGH" };
  const time = new Date("2026-12-21T12:00");
  const page = await visit(`/editor#${packPuzzle({ board })}`, { ...DESKTOP, time });
  await sees(page, BEST, /Too large to prove.*38,955,840 layouts/);
  await button(page, "Search anyway").click();
  await expect.poll(() => page.locator("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await button(page, "Stop").click();
  await sees(page, BEST, "the best is unknown");
  await expect.poll(() => page.workers()).toEqual([]);
  await button(page, "Add Clinic").click();
  await sees(page, BEST, /^Too large to prove a bestThis board.*at most 50,000,000/);

  await page.goto(`${site.url}/editor#p1.${makeCode(dailyPuzzle("2026-12-21"))}`);
  await sees(page, BEST, "its best stays hidden");
});
