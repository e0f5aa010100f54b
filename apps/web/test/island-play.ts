// Plays the island page from what it shows, as a player does.
import { button } from "./hands.ts";

/** The cells whose label, which a screen reader says, has these words. */
const cellsSaying = (page, words) => page.locator(`[role=gridcell][aria-label*="${words}"]`);

export const cell = (page, name) => cellsSaying(page, `${name}:`);
export const bestCell = (page) => cellsSaying(page, "the most").first();
export const newZones = (page) => cellsSaying(page, ": New ");

/** Loses the first round, by putting every piece where it adds nothing. */
export async function loseAtOnce(page) {
  await page.locator("[data-card]").first().click();
  for (let placed = 0; placed < 6; placed++) {
    await cellsSaying(page, "here: +0").first().click();
    await newZones(page).nth(placed).waitFor();
  }
  await button(page, "Build").click();
  await button(page, "Build anyway").click();
  await button(page, "Continue").click();
  await page.getByRole("heading", { name: "15 short in round 1" }).waitFor();
}
