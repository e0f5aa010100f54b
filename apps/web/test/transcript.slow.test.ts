import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { part } from "./selectors.ts";
import { accessibilityFaults, click, DESKTOP, PHONE, sees, site, visit } from "./visitor.ts";

const OUTPUT = "Your program's output";
const STATUS = "[aria-label=Findings] [role=status]";
const RIVERSIDE = read(ROOT, "examples/region/suite/riverside/stdout.txt");
const CASE = ["stdin.txt", "stdout.txt", "files/riverside.txt", "files/riverside.csv"].map(
  (name) => `region/suite/riverside/${name}`,
);

const add = (page, paths) =>
  page.setInputFiles(
    "input[type=file]",
    paths.map((path) => join(ROOT, "examples", path)),
  );
const addRules = (page, text) =>
  page.setInputFiles("input[type=file]", {
    name: "rules.json",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });

test("a student steps through the reference, and is shown the line that differs", async () => {
  const page = await visit("/transcript");
  await page.waitForSelector("canvas[data-camera]");
  expect(page.workers()).toEqual([]);
  await page.getByLabel(OUTPUT).fill("Please select:\n1. New game");
  await sees(
    page,
    "[aria-label=Findings]",
    /Line 2 differs from the reference, in: New Game.*expected \| 1\. New Game/s,
  );
  await sees(page, part("caveat"), "a run of the example input");
  await sees(page, `${part("gutter")} ${part("marked")}`, "2");
  await click(page, "Show line 2");
  expect(
    await page.getByLabel(OUTPUT).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toBe("1. New game");
  await add(page, ["region/riverside.csv", "region/riverside.txt"]);
  await sees(page, `${part("reference")} h2`, "Initial state");
  await sees(page, part("filledIn"), "add the X1, Y1, X2 and Y2");
  await page.getByRole("slider").fill("1");
  await sees(page, `${part("reference")} h2`, "Time step 1");
});

test.each([
  ["a light desktop", DESKTOP],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
])("on %s, a wrong rule is shown with its cells and its step", async (_, options) => {
  const page = await visit("/transcript", options);
  await add(page, CASE);
  await sees(page, STATUS, "matches the reference");
  await page.getByLabel(OUTPUT).fill(RIVERSIDE.replaceAll("Time Step:", "Step"));
  await sees(page, STATUS, "Only the wording differs");
  await addRules(page, '{"game":"region","zones":{"industrial":{"needs":[1,8,8]}}}');
  await sees(page, STATUS, "to fix");
  await page.waitForSelector("td mark");
  await sees(page, part("reference"), /Time step \d.*Your output goes wrong here/);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(
    options.viewport.width,
  );
});

test("rules with a mistake stop the check, and good ones outlast a switch and a reload", async () => {
  const page = await visit("/transcript");
  await add(page, CASE);
  await addRules(page, '{"game":"region","zones":3}');
  await sees(page, STATUS, /^.?rules\.json.*Nothing is checked[^.]*\.$/);
  await add(page, ["variants/region.json"]);
  await page.getByLabel("Game").selectOption("classic");
  await page.getByLabel("Game").selectOption("region");
  await sees(page, "[aria-label=Files]", "region.json These rules are in force.");
  await page.reload();
  await sees(page, "[aria-label=Files]", "region.json These rules are in force.");
  await click(page, "Remove region.json");
  await sees(page, STATUS, "matches the reference");
});

test("each tab keeps its own input through a reload, and a new one has each game's latest", async () => {
  const TYPED = "What is typed";
  const first = await visit("/transcript");
  const another = async () => {
    const page = await first.context().newPage();
    await page.goto(first.url());
    return page;
  };
  const typedIn = (page) => page.getByLabel(TYPED).inputValue();
  const type = async (page, text) => {
    await page.getByLabel(TYPED).fill(text);
    const fresh = await another();
    await expect.poll(() => fresh.reload().then(() => typedIn(fresh))).toBe(text);
    await fresh.close();
  };
  await type(first, "1 10 9");
  const second = await another();
  const third = await another();
  await type(second, "1 11 9");
  await third.getByLabel("Game").selectOption("region");
  await type(third, "town.txt");

  const tabs = [first, second, third];
  for (const page of tabs) await page.reload();
  await expect.poll(() => Promise.all(tabs.map(typedIn))).toEqual(["1 10 9", "1 11 9", "town.txt"]);
  const fourth = await another();
  await fourth.getByLabel("Game").selectOption("classic");
  await expect.poll(() => typedIn(fourth)).toBe("1 11 9");
});

test("what release 0.1.0 stored opens, without the corners that it made up", async () => {
  const page = await visit("/api/ping");
  const typed = "town.txt\n0\n0\n0\n0\n";
  const region = {
    typed,
    output: "Hello",
    files: [],
    filledIn: { typed, note: "The corners are filled in." },
  };
  await page.evaluate(
    (forms) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("simplecity-transcript", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("forms").put(forms, "all");
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    { game: "region", byGame: { region } },
  );
  await page.goto(`${site.url}/transcript`);
  expect(await page.getByLabel(OUTPUT).inputValue()).toBe("Hello");
  expect(await page.getByLabel("What is typed").inputValue()).toBe("town.txt\n");
});
