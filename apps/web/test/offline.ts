// What both forms of the site must do with no network.
import { expect } from "vitest";
import { button } from "./hands.ts";
import { bestCell, newZones } from "./island-play.ts";

export const shows = (page, expected) =>
  expect.poll(() => page.locator("body").innerText()).toMatch(expected);

export const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, {
    timeout: 60_000,
    polling: 100,
  });

const hasMap = async (page) => {
  await page.waitForURL(/play\/?\?city=/);
  await page.waitForSelector("canvas[data-camera]");
};

/** Opens every game, a daily and a lesson, by links, by address and by reload. */
export async function opensEverything(page, home) {
  for (const game of ["Classic", "Region", "Harbor"]) {
    await page.goto(`${home}/`);
    await page.getByRole("link", { name: /Solve it|See your result/ }).waitFor();
    await button(page, `New game of ${game}`).click();
    await hasMap(page);
    const address = page.url();
    await page.reload();
    await hasMap(page);
    expect(page.url()).toBe(address);
  }
  await page.goto(`${home}/play?game=harbor&seed=7`);
  await hasMap(page);

  await page.goto(`${home}/play?game=charter&seed=7`);
  await page.locator("[data-card]").first().click();
  await bestCell(page).click();
  await page.waitForURL(/island\/?\?id=7-/);
  await page.reload();
  await newZones(page).waitFor();

  await page.goto(`${home}/puzzle?id=2026-12-21`);
  await shows(page, /Monday 2026-12-21/);
  await page.getByRole("link", { name: "All puzzles" }).click();
  for (const id of ["region-2", "classic-1"]) {
    await page.locator(`a[href$="id=${id}"]`).first().click();
    await page.waitForSelector("[data-x]");
    const title = await page.locator("h1").textContent();
    expect(title.toLowerCase()).toContain(id.slice(0, -2));
    await page.reload();
    await page.waitForSelector("[data-x]");
    expect(await page.locator("h1").textContent()).toBe(title);
    await page.getByRole("link", { name: "All puzzles" }).click();
  }

  await page.goto(`${home}/transcript`);
  await page.getByLabel("Your program's output").fill("Please select:\n1. New game");
  await shows(page, /Line 2 differs from the reference/);
}
