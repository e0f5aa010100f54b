// The review server, driven as its page drives it.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { put, read, scratch } from "../../../test/support/commands.ts";
import { graderHere } from "./in-process.ts";
import { gate, ISOLATION, startGrader } from "./support.ts";
import { HALF, RIGHT, review, term, WRONG } from "./term.ts";

const EXPORT = "Student,ID,Section,City (8)\n Points Possible,,,10\nada,1,A,\nben,2,A,\n";
const PATIENT = { limits: { timeout: 300 } };
const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

async function reviewed(scripts = { ada: WRONG, ben: HALF }, sheets = {}) {
  const own = term(PATIENT);
  await own.grade(scripts, sheets);
  return { ...own, page: await review(own.out) };
}

test("the marks, the feedback, the gradebook and the reports follow a decision and its undoing", async () => {
  const { out, page, results } = await reviewed(undefined, { gradebook: EXPORT });
  const { decisions } = await page.decide("ada", { points: "1,5", comment: "=On appeal" });
  await soon(() => expect(results().marks.ada).toBe(1.5));
  expect(read(out, "grades.csv")).toMatch(/^ada,1.5,.*,'=On appeal,/m);
  expect(read(out, "feedback/ada_1.txt")).toContain("Mark: 1.5 / 2");
  expect(read(out, "gradebook.csv")).toContain("ada,1,A,7.50");
  await page.decide("ada", {}, { undo: [decisions[0].id] });
  await page.stop("SIGINT");
  expect([results().marks.ada, read(out, "gradebook.csv")]).toEqual([
    0,
    expect.stringContaining("ada,1,A,0.00"),
  ]);
});

test("a decision on how to run a program runs it, from the record alone", async () => {
  const { page } = await reviewed({ "ada/a.sh": WRONG, "ada/b.sh": RIGHT });
  await page.decide("ada", { run: "sh b.sh" });
  await soon(async () => expect((await page.look()).marks.ada.score).toBe(2));
});

test("a value that cannot be used is refused with its cause, and nothing of it is saved", async () => {
  const { page } = await reviewed();
  expect(await page.decide("ada", { comment: "Hello", score: "most" })).toEqual({
    status: 400,
    error: 'score is "most", but must be a number.',
  });
  expect((await page.decide("ada", { award: "style=2" })).error).toMatch(/not possible with a suite/);
  expect((await page.look()).decisions).toEqual([]);
});

test("it answers only its own page", async () => {
  const { page } = await reviewed();
  const { port, pathname } = new URL(page.address);
  const statusOf = async (path, headers = {}, method = "GET") => {
    const [response] = await once(
      request({ host: "127.0.0.1", port, path, headers, method }).end(),
      "response",
    );
    return response.resume().statusCode;
  };
  const other = pathname.replace(/.\/$/, (last) => (last === "0/" ? "1/" : "0/"));
  expect(await statusOf(`${pathname}class`, { origin: `http://127.0.0.1:${port}` })).toBe(200);
  expect(
    await Promise.all(["/", "/class", other, `${other}class`, "//class"].map((path) => statusOf(path))),
  ).toEqual(Array(5).fill(403));
  expect(await statusOf(pathname, { host: `marks.example:${port}` })).toBe(403);
  for (const origin of ["http://marks.example", "http://127.0.0.1:1", "null"])
    expect(await statusOf(`${pathname}change`, { origin }, "POST")).toBe(403);
  expect(await statusOf(`${pathname}change`, {}, "POST")).toBe(400);
  expect(await statusOf(`${pathname}work/constructor`)).toBe(404);
});

test("a tab that has not seen another's decision cannot overwrite it, in one review or in two", async () => {
  const { out, page } = await reviewed();
  const second = await review(out);
  const seen = await page.look();
  await page.decide("ada", { score: "1" });
  for (const tab of [page, second])
    expect((await tab.decide("ada", { score: "2" }, { seen })).error).toMatch(/another tab.*a score of 1/);
  expect((await second.decide("ben", { score: "2" }, { seen })).status).toBe(200);
  expect((await page.look()).marks).toMatchObject({ ada: { score: 1 }, ben: { score: 2 } });
});

test("a run beside the page keeps what is decided meanwhile, and the page cannot decide on what it replaced", async () => {
  const { page, argsFor, results } = await reviewed();
  const seen = await page.look();
  const { script, flags, reached, open } = gate();
  const adjust = "student,comment\nada,From the sheet.\n";
  const run = startGrader(argsFor({ ada: WRONG, ben: script + RIGHT }, { adjust }, flags));
  onTestFinished(() => void run.kill());
  const ended = once(run, "exit");
  await reached();
  await soon(async () => expect((await page.decide("ada", { points: "1" })).status).toBe(200));
  open();
  expect(await ended).toEqual([0, null]);
  expect((await page.decide("ben", { score: "0" }, { seen })).error).toMatch(/another submission/);
  await page.stop("SIGINT");
  expect(results().by).toMatchObject({ ada: { score: 1, comment: "From the sheet." }, ben: { score: 2 } });
});

test("kill -9, of the review or of a run, loses no decision that was called saved", async () => {
  const { out, grade, argsFor } = term(PATIENT);
  const scripts = { ada: WRONG, ben: HALF };
  await grade(scripts);
  let saved = 0;
  for (const pause of [0, 7, 15]) {
    const page = await review(out);
    expect((await page.look()).marks.ada.points).toBeGreaterThanOrEqual(saved);
    saved = (await page.decide("ada", { points: "1" })).decisions.length;
    const unanswered = page.decide("ada", { points: "1" }).catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, pause));
    await page.stop("SIGKILL");
    saved = (await unanswered)?.decisions.length ?? saved;
  }
  const { script, flags, reached } = gate();
  const run = startGrader(argsFor({ ben: script + RIGHT }, {}, flags));
  await reached();
  run.kill("SIGKILL");
  await once(run, "exit");
  expect((await grade(scripts)).marks.ada).toBeGreaterThanOrEqual(saved);
  expect(existsSync(join(out, "edited"))).toBe(false);
});

test("a result that cannot be written is said, and the decision is saved all the same", async () => {
  const { out, page } = await reviewed(undefined, { adjust: "student,withdrawn\nada,yes\n" });
  put(out, { "feedback/ada.txt": "My own." });
  expect((await page.decide("ada", { withdrawn: "no" })).status).toBe(200);
  await soon(async () => expect((await page.look()).problem).toMatch(/is saved, but.*ada\.txt/));
  expect(read(out, "feedback/ada.txt")).toBe("My own.");
});

test("a folder with no class, or a port in use, is refused", async () => {
  const { out, page } = await reviewed();
  expect(await graderHere(["review", scratch()])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no class to review"),
  });
  expect(await graderHere(["review", out, ...ISOLATION, "--port", new URL(page.address).port])).toMatchObject(
    {
      status: 2,
      stderr: expect.stringContaining("another program is using it"),
    },
  );
});
