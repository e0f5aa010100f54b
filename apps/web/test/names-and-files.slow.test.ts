// Cities' names, and files that are dropped on the site.
import { expect, test } from "vitest";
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
  ready,
  storedTurns,
} from "./cities.ts";
import { CITY_NAME, part } from "./selectors.ts";
import { click, DESKTOP, holds, said, sees, site, visit } from "./visitor.ts";

test("Enter keeps a name, Esc restores one, and one that is only typed survives a reload", async () => {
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
  await expect.poll(() => storedTurns(page)).toEqual([3]);
  const list = await newTab(page, site.url);
  await click(list, "Rename Hamlet");
  await list.getByRole("textbox").fill("<b>Elsinore");
  await list.keyboard.press("Enter");
  await lists(list, ["<b>Elsinore"]);
  expect((await downloaded(list, "Download <b>Elsinore")).name).toBe("<b>Elsinore");
  await page.keyboard.press("n");
  await holds(page.locator(CITY_NAME), "<b>Elsinore");
  await page.keyboard.press("q");
  await lists(page, ["<b>Elsinore"]);
});

test("each tab's copy has its own name, and the notice outlasts the next moves", async () => {
  const first = await ready(await visit(HAMLET));
  const tabs = [await ready(await newTab(first, first.url())), await ready(await newTab(first, first.url()))];
  for (const key of "nnnnnq") await first.keyboard.press(key);
  await sees(first, `${part("myCities")} li`, "turn 6");
  for (const [index, name] of ["Hamlet (copy)", "Hamlet (copy) 2"].entries()) {
    const tab = tabs[index];
    await tab.keyboard.press("n");
    await sees(tab, part("banner"), `playing ${name}.`);
    await said(tab, "Another tab");
    await tab.keyboard.press("n");
    await onTurn(tab, 3);
    expect(await tab.locator(part("banner")).isVisible()).toBe(true);
    await tab.reload();
    expect(await tab.inputValue(CITY_NAME)).toBe(name);
  }
  await first.reload();
  await lists(first, ["Hamlet", "Hamlet (copy)", "Hamlet (copy) 2"]);
  await sees(first, part("cities"), /Hamlet \(copy\)Classic, turn 3.*HamletClassic, turn 6/);
});

test("rules hold for Play now and later games, through a reload, until they are stopped", async () => {
  const page = await home();
  await drop(page, [CLASSIC_RULES]);
  await sees(page, "main > [role=status]", "use your rules");
  await sees(page, part("rulesInUse"), "rules.json");
  await click(page, "Play now");
  await sees(page, "[data-tool=house]", "Cottage");
  await page.goto(site.url);
  await sees(page, part("rulesInUse"), "rules.json");
  await click(page, "New game of Classic");
  await sees(page, "[data-tool=house]", "Cottage$70");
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
  "of several files dropped on %s, each is opened or named",
  async (path) => {
    const page = await visit(path, { ...DESKTOP, expected: /404/ });
    const files = [
      ["bad.csv", "T,X,R"],
      ["east.csv", "T,R"],
      ["west.csv", "T,I"],
      ["empty.txt", ""],
    ];
    expect(await drop(page, files)).toBe(true);
    await sees(page, part("banner"), /bad.csv, row 1.*empty.txt is empty.*My cities: west/);
    await holds(page.locator(CITY_NAME), "east");
    await click(page, "Dismiss");
    await page.keyboard.press("q");
    await sees(page, `${part("myCities")} ul`, /east.*west/);
  },
);

test("failures dropped on the gallery are all named there", async () => {
  const page = await visit("/gallery");
  const files = [["a.txt", ""], ["b.json", "{"], CLASSIC_RULES];
  expect(await drop(page, files)).toBe(true);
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
