// The class report as staff use it, in Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { put, read, scratch } from "../../../test/support/commands.ts";
import { readAdjustments } from "../src/sheets/adjustments.ts";
import { assessment, exampleClass, flood, HELD, rule, TAGS, UNREAD } from "./example-class.ts";

let browser: Awaited<ReturnType<typeof chromium.launch>>;

beforeAll(async () => {
  const folders = process.env.PATH.split(delimiter);
  const found = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? found });
});
afterAll(() => browser.close());

async function open(folder) {
  const page = await browser.newPage();
  const problems = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  await page.waitForSelector(".grid tbody tr");
  return page;
}

async function download(page, folder) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  await file.saveAs(join(folder, "adjustments.csv"));
  return readAdjustments(join(folder, "adjustments.csv"));
}

test("decisions survive a reload, and settle the class when it is graded with their sheet", async () => {
  const byHand = [rule("style", "unjudged", { component: "by hand", max: 5 })];
  const students = { [TAGS]: assessment(HELD, byHand), "=two": assessment({}, byHand) };
  const folder = scratch({ "old.csv": "student,points,award,comment,extension\n'=two,-1,refresh,Old.,2d\n" });
  const adjustments = readAdjustments(join(folder, "old.csv"));
  put(folder, { "report.html": exampleClass(students, { adjustments }).page });
  const page = await open(folder);
  await page.click(".chip[data-student='0']");
  await page.check("[name=accept]");
  await page.fill("[name='award:style']", "4");
  await page.click("[data-all='award:power']");
  await page.fill("[name=comment]", '=1+1, "good"\nwork');
  expect(await page.textContent("#mark")).toBe("10.67 of 15, decided");
  expect(await page.textContent("#work")).toContain(`// ${TAGS}`);
  expect(await page.locator("#stray").count()).toBe(0);
  await page.click("#next-held");
  await expect.poll(() => page.inputValue("[name=comment]")).toBe("Old.");
  await page.fill("[name='award:style']", "2");
  await page.fill("[name=comment]", "New.");
  await page.reload();
  await page.waitForSelector(".grid tbody tr");
  expect(await page.textContent("#waiting")).toBe("0 of 2 left");

  const again = exampleClass(students, { adjustments: await download(page, folder) });
  expect(read(folder, "adjustments.csv")).toMatch(/'=two.*2d.*"'=1\+1/s);
  expect(again.marks).toMatchObject([
    { status: "graded", score: 10.67, comment: '=1+1, "good" work' },
    { status: "graded", score: 7.67, comment: "New." },
  ]);
  const sheet = readAdjustments(join(folder, "adjustments.csv"));
  put(folder, { "report.html": again.page });
  await page.reload();
  await page.waitForSelector(".grid tbody tr");
  expect(await page.textContent("#changes")).toBe("");
  expect(await download(page, folder)).toEqual(sheet);
});

test("picking a choice puts it in the sheet, beside the answers and awards given before", async () => {
  const students = {
    one: assessment({ doubts: [UNREAD] }, [rule("goods", "right")]),
    two: assessment({}, [rule("goods", "unjudged")]),
  };
  const folder = scratch({
    "old.csv": "student,answer,award\none,goods=a1,\none,final-map=b2,\ntwo,,power=1\n",
  });
  const adjustments = readAdjustments(join(folder, "old.csv"));
  put(folder, { "report.html": exampleClass(students, { adjustments }).page });
  const page = await open(folder);
  await page.click(".chip[data-student='0']");
  await page.click(".choice:has-text('Neither')");
  await page.click(".choice:has-text('k3f')");
  expect(await page.locator("[aria-pressed=true] code").allTextContents()).toEqual(["workers=k3f"]);
  expect(await page.textContent("#mark")).toContain("to grade again");
  expect(await page.locator("#stray").count()).toBe(0);
  await page.click("#next-held");
  await page.click(".choice:has-text('goods=0')");
  expect(await page.textContent("#mark")).toBe("4.33 of 13.33, decided");
  await page.click("#close");
  const sheet = await download(page, folder);
  expect(sheet.flatMap(({ answer }) => answer ?? [])).toEqual([
    { goods: "a1", "final-map": "b2", workers: "k3f" },
  ]);
  expect(exampleClass(students, { adjustments: sheet }).marks[1]).toMatchObject({
    status: "graded",
    score: 4.33,
  });
});

test("a decision can be given to a whole group", async () => {
  const groups = [{ name: "team", members: ["one", "two"].map((name) => ({ name, ids: [] })) }];
  const students = { one: assessment(HELD) };
  const folder = scratch({ "report.html": exampleClass(students, { groups }).page });
  const page = await open(folder);
  await page.click(".chip[data-student='0']");
  await page.check("[name=accept]");
  await page.click("#to-group");
  await page.click("#close");
  const { marks } = exampleClass(students, { groups, adjustments: await download(page, folder) });
  expect(marks.map(({ status }) => status)).toEqual(["graded", "graded"]);
});

test("a thousand flooding students open in under two seconds", async () => {
  const rules = Array.from({ length: 22 }, (_, i) => rule(`rule-${i}`, "right"));
  const students = Array.from({ length: 1000 }, (_, i) => [
    `student-${i}`,
    assessment(i % 10 ? {} : HELD, rules),
  ]);
  const { page: text } = exampleClass(Object.fromEntries(students), { runs: flood(3) });
  expect(text.length).toBeLessThan(26e6);
  const page = await open(scratch({ "report.html": text }));
  const opened = await page.evaluate(() => performance.getEntriesByType("navigation")[0].duration);
  expect(opened).toBeLessThan(2000);
  await page.fill("#search", "student-999");
  await page.click(".grid tbody button");
  await expect.poll(() => page.textContent("#work")).toContain("It printed too few maps.");
});
