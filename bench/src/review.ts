// The class's page with 500 students, served by `review` and as report.html.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../../test/support/site.ts";
import { ownClass } from "./marking-class.ts";
import { type Figure, GRADER, median, PLAIN_ENV, scratchFolder, timeNode } from "./measure.ts";

const PROGRAMS = 12;
const STUDENTS = 500;
const HELD_EVERY = 5;
const OPENINGS = 5;
/**
 * Pauses between decisions, in milliseconds. They vary so that some decisions arrive while the server is writing
 * results.
 */
const PAUSES = [0, 200, 400, 600, 800, 900, 1000, 1100, 1200, 1400, 1700, 2000, 3000];

/** Times the frames that first show the source, and after each Enter a new mark and "Saved". */
const INSTRUMENTS = `
  const textOf = (selector) => document.querySelector(selector)?.textContent;
  const frameWhen = (isSo) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The page never showed it.")), 30000);
    const check = () => requestAnimationFrame(() => (isSo() ? setTimeout(() => resolve(performance.now())) : check()));
    check();
  });
  window.opened = frameWhen(() => textOf(".source .code") && textOf(".mark"));
  addEventListener("keydown", ({ key, timeStamp }) => {
    if (key !== "Enter") return;
    const before = textOf(".mark");
    const isNew = () => textOf(".mark") !== before;
    window.decided = Promise.all([frameWhen(isNew), frameWhen(() => isNew() && textOf(".save-state") === "Saved")])
      .then((times) => times.map((time) => time - timeStamp));
  }, true);`;

/** Grading 500 programs takes half an hour. So a few are graded, and each student gets their own copy of one's result. */
function largeFolder(): string {
  const out = join(scratchFolder(), "marks");
  timeNode(
    [GRADER, "grade", ownClass("region", PROGRAMS), "--game", "region", "--out", out],
    scratchFolder(),
  );
  const path = join(out, "record/class.json");
  const record = JSON.parse(readFileSync(path, "utf8"));
  const graded = Object.values<{ result: string }>(record.submissions);
  Object.assign(record, { students: [], submissions: {} });
  for (let i = 0; i < STUDENTS; i++) {
    const name = `student-${i}`;
    const person = { name, ids: [] };
    const handIn = graded[i % graded.length] as { result: string };
    const result = `${i}${handIn.result}`;
    for (const ending of [".gz", ".details.gz"])
      copyFileSync(
        join(out, "record/results", handIn.result + ending),
        join(out, "record/results", result + ending),
      );
    const doubt = i % HELD_EVERY === 1 ? "Its row is a draft." : undefined;
    record.submissions[name] = { ...handIn, source: name, folder: name, people: [person], result, doubt };
    record.students.push({ key: name, person, submissions: [name], earlier: [] });
  }
  writeFileSync(path, JSON.stringify(record));
  return out;
}

async function open(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(INSTRUMENTS);
  await page.goto(address);
  return page;
}

async function opening(browser: Browser, address: string, work: string): Promise<Figure> {
  const times: number[] = [];
  for (let i = 0; i < OPENINGS; i++) {
    const page = await open(browser, address);
    times.push(await page.evaluate<number>("opened"));
    await page.close();
  }
  return { work, value: median(times) / 1000, unit: "s", most: 2 };
}

/** `fill` leaves the keyboard in a field, where Enter changes the mark that is shown. */
async function deciding(page: Page, work: string, fill: (turn: number) => Promise<void>): Promise<Figure[]> {
  const times: number[][] = [];
  for (const [turn, pause] of PAUSES.entries()) {
    await Promise.all([fill(turn), page.waitForTimeout(pause)]);
    await page.keyboard.press("Enter");
    times.push(await page.evaluate<number[]>("decided"));
  }
  return ["shows", 'says "Saved"'].map((what, i) => {
    const own = times.map((each) => each[i] as number);
    const basis = `the slowest ${Math.max(...own).toFixed(0)} ms`;
    return { work: `${work}, until it ${what}`, value: median(own), unit: "ms", most: 200, basis };
  });
}

async function measure(browser: Browser, address: string, out: string): Promise<Figure[]> {
  const openings = [
    await opening(browser, address, `opening the page, ${STUDENTS} students`),
    await opening(browser, pathToFileURL(join(out, "report.html")).href, "opening report.html"),
  ];
  const page = await open(browser, address);
  await page.evaluate("opened");
  const credits = await deciding(page, "a cause's credit for the class", (turn) =>
    page
      .locator(".credit input")
      .first()
      .fill(String(turn % 2 === 0 ? 11 : 89)),
  );
  const points = await deciding(page, "points for one student", async () => {
    for (const key of ["j", "p", "1"]) await page.keyboard.press(key);
  });
  return [...openings, ...points, ...credits];
}

export async function review(): Promise<Figure[]> {
  const out = largeFolder();
  const browser = await launchChromium();
  const server = spawn(process.execPath, [GRADER, "review", out], {
    env: PLAIN_ENV,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    for await (const line of createInterface(server.stdout))
      if (line.trim().startsWith("http")) return await measure(browser, line.trim(), out);
    throw new Error("review ended before it printed an address.");
  } finally {
    await browser.close();
    server.kill("SIGINT");
    await exited;
  }
}
