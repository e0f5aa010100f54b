// Links that hold what they share, on the served site and in the terminal.
import { expect, test } from "vitest";
import frozen from "../../../packages/engine/test/frozen/links-v1.json";
import { openTerminal } from "../../../test/support/terminal.ts";
import { button } from "./hands.ts";
import { CITY_NAME } from "./selectors.ts";
import { accessibilityFaults, PHONE, sees, site, visit } from "./visitor.ts";

const hashOf = (link) => link.slice(link.indexOf("#"));

test("an open tab follows its hash from city to city to puzzle, and a city can be played on", async () => {
  const page = await visit(`/watch?turn=2${hashOf(frozen.classic)}! 12:45`, PHONE);
  const go = (hash) => page.evaluate((next) => Object.assign(location, { hash: next }).hash, hash);
  await sees(page, "header", /Zoë's town.*Classic/);
  await expect.poll(() => page.url()).toBe(`${site.url}/watch?turn=2${hashOf(frozen.classic)}`);
  expect(await accessibilityFaults(page)).toEqual([]);
  await go(hashOf(frozen.harbor).slice(0, 200));
  await sees(page, "main [role=alert]", /cut short/);
  await go(hashOf(frozen.board));
  await sees(page, "h1", "Zoë's (hard!) pier");
  await go(hashOf(frozen.harbor));
  await sees(page, "header", /Zoë's town.*Harbor/);
  await page.getByTitle("Play on with a copy").tap();
  expect(await page.locator(CITY_NAME).inputValue()).toBe("Zoë's town");
});

test("the paste box opens each kind of link, and keeps what it could not open", async () => {
  const page = await visit("/puzzles");
  const box = page.getByLabel("A puzzle's code, link or date");
  for (const [pasted, heading] of [
    [`${frozen.region} look!`, "Zoë's town"],
    [frozen.board, "Zoë's (hard!) pier"],
    ["Beat it: http://old.example/p/POfMjMZABxKXbUpG2?title=x 12:45", /^Classic/],
    [`${site.url}/puzzle?id=region-2`, /^Region/],
    [`${site.url}/transcript`, "Check a transcript"],
  ]) {
    await box.fill(pasted);
    await button(page, "Open").click();
    await sees(page, "h1", heading);
    await page.goto(`${site.url}/puzzles`);
  }
  await box.fill(frozen.region.slice(0, -9));
  await button(page, "Open").click();
  await sees(page, "form [role=alert]", /cut short: 9 of/);
  expect(await box.inputValue()).toBe(frozen.region.slice(0, -9));
});

test("the terminal opens a city and a board from their links, though their site does not exist", async () => {
  await openTerminal().launch(`'${frozen.harbor}'`, /Zoë's town/);
  await openTerminal().launch(`'${frozen.board}'`, /Harbor: Zoë's \(hard!\) pier/);
});
