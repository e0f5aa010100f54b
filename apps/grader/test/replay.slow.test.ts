import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GRADER, game, grader, read, run, scratch } from "../../../test/support/commands.ts";
import { graderHere } from "./in-process.ts";

test("it prints what the game prints, from a file or from standard input", () => {
  const input = "1 10 1 5 2 3 8 saved.txt 6 9";
  const cwd = scratch({ "moves.txt": input });
  const expected = { status: 0, stdout: game([], { cwd: scratch(), input }).stdout, stderr: "" };
  expect(grader(["replay", "moves.txt"], { cwd })).toMatchObject(expected);
  expect(grader(["replay", "-"], { cwd, input })).toMatchObject(expected);
  expect(read(cwd, "saved.txt")).toMatch(/^10\n100\n1\n/);
});

test("--echo shows the input", () => {
  expect(grader(["replay", "--echo", "-"], { input: "1\n10\n9\n" }).stdout).toContain(
    "> 1\nPlease enter grid size",
  );
});

test("a transcript cannot reach outside the working folder", () => {
  const outer = scratch({ "city.txt": "1 0 1 0", "work/sub/x": "" });
  const cwd = join(outer, "work");
  symlinkSync(outer, join(cwd, "up"));
  symlinkSync(join(outer, "city.txt"), join(cwd, "link"));
  symlinkSync(join(outer, "new.txt"), join(cwd, "dangling"));
  for (const path of [
    "../city.txt",
    join(outer, "city.txt"),
    "up/city.txt",
    "link",
    "dangling",
    "sub/../../new.txt",
  ]) {
    const stderr = expect.stringContaining("outside the working folder");
    expect(grader(["replay", "-"], { cwd, input: `2 ${path} 9` })).toMatchObject({ status: 2, stderr });
    expect(grader(["replay", "-"], { cwd, input: `1 10 8 ${path} 9` })).toMatchObject({ status: 0, stderr });
  }
  expect([read(outer, "city.txt"), existsSync(join(outer, "new.txt"))]).toEqual(["1 0 1 0", false]);
});

test("it warns once about a figure past 32 bits", () => {
  const { stderr } = grader(["replay", "-"], { cwd: scratch({ c: "1 3000000000 1 0" }), input: "2 c 7 7 9" });
  expect(stderr).toMatch(/^Warning: the budget passes 32 bits.*\n$/);
});

test.each([
  [["replay", "nowhere.txt"], "Could not read nowhere.txt: there is no such file."],
  [["replay", "."], "it is a folder"],
  [["replay"], "missing required argument"],
  [["rewind"], "unknown command"],
  [[], "Usage:"],
])("%j is a bad call", (args, message) => {
  expect(grader(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a closed pipe ends it quietly", () => {
  expect(run("sh", ["-c", `yes 3 | "${process.execPath}" "${GRADER}" replay - | head -n 1`]).stderr).toBe("");
});

test("--rules and --save give a save that exports as the course's file", () => {
  const cwd = scratch({ "v.json": '{"buildings": {"house": {"cost": 60}}}' });
  const input = "1 10 1 5 0 0 7 8 course.txt 9";
  expect(grader(["replay", "-", "--rules", "v.json", "--save", "s.json"], { cwd, input }).status).toBe(0);
  expect(JSON.parse(read(cwd, "s.json"))).toMatchObject({
    state: { budget: 90 },
    history: [expect.anything(), [{ type: "turn" }]],
  });
  expect(game(["export", "s.json"], { cwd }).stdout).toBe(read(cwd, "course.txt"));
  expect(JSON.parse(grader(["rules", "--rules", "v.json"], { cwd }).stdout).buildings.house).toMatchObject({
    cost: 60,
    capacity: 50,
  });
});

test("a harbor save has no course file", () => {
  const cwd = scratch();
  grader(["replay", "-", "--game", "harbor", "--save", "s.json"], { cwd, input: "turn" });
  expect(game(["export", "s.json"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no course file"),
  });
});

test("a suite's case is replayed under its game and rules, with its own files", async () => {
  const cwd = scratch({ "v.json": '{"game": "region", "zones": {"industrial": {"letter": "W"}}}' });
  expect((await graderHere(["generate", "--rules", "v.json", "--out", "s"], { cwd })).stdout).toMatch(
    /standard rules would pass \d+ of them/,
  );
  const folder = join(
    cwd,
    "s",
    readdirSync(join(cwd, "s")).find((name) => name.endsWith("play-1")),
  );
  expect(grader(["replay", join(folder, "stdin.txt")], { cwd })).toMatchObject({
    status: 0,
    stdout: read(folder, "stdout.txt"),
  });
  expect(grader(["replay", "--game", "harbor", join(folder, "stdin.txt")], { cwd }).status).toBe(0);
});

test("a variant that cannot be won is warned of", async () => {
  const cwd = scratch({ "v.json": '{"startingBudget": 140}' });
  expect(
    (await graderHere(["generate", "--rules", "v.json", "--cases", "8", "--out", "s"], { cwd })).stderr,
  ).toMatch(/cannot be won.*\$10 short/);
});

test.each(["utf8", "latin1", "utf16le"])(
  "the built command reads a file with accents saved as %s",
  (encoding) => {
    const bom = encoding === "utf16le" ? "\ufeff" : "";
    const cwd = scratch({
      "config.txt": Buffer.from(`${bom}Region Layout:région.csv\nTime Limit:2\nRefresh Rate:1\n`, encoding),
      "région.csv": "P,R\nT,R\n",
    });
    expect(
      grader(["replay", "--game", "region", "-"], { cwd, input: "config.txt\n0 0 1 1\n" }),
    ).toMatchObject({
      status: 0,
      stderr: "",
    });
  },
);
