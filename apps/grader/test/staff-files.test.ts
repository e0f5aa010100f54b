// The files that staff write or keep: the sheet, the rubric file and a class's seed. Those in frozen/ never change.
import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { read, scratch } from "../../../test/support/commands.ts";
import { loadRubric } from "../src/assignment.ts";
import { checkCells } from "../src/class/check-cells.ts";
import { ClassRunner } from "../src/class/runner.ts";
import { adjustmentOf, overrideOf } from "../src/marks/adjustment.ts";
import { extensionIn } from "../src/marks/columns.ts";
import { seedOfClass, withSeed } from "../src/record/seed.ts";
import { readAdjustments } from "../src/sheets/adjustments.ts";
import { graderHere } from "./in-process.ts";

const frozen = (name) => join(import.meta.dirname, "frozen", name);
const fileOf = (text) => join(scratch({ file: text }), "file");
const assignmentOf = (choices) =>
  loadRubric({ rubric: fileOf(JSON.stringify({ game: "region", ...choices })) });

describe("the sheet", () => {
  const answersOf = (...cells) =>
    overrideOf(
      readAdjustments(fileOf(`student,answer\n${cells.map((cell) => `one,"${cell}"\n`).join("")}`)).flatMap(
        (row) => row.cells,
      ),
    ).answer;

  test("of release 0.1 still opens", () => {
    const rows = readAdjustments(frozen("sheet-0.1.csv"));
    for (const { cells } of rows) checkCells(assignmentOf({}), cells, "It");
    const meaningOf = ({ cells }) => ({
      ...adjustmentOf(cells),
      ...overrideOf(cells),
      accept: cells.find(({ column }) => column === "accept")?.text,
      extension: extensionIn(cells.find(({ column }) => column === "extension")),
    });
    expect(rows.map(meaningOf)).toMatchObject([
      {
        accept: "yes",
        award: { refresh: "all", "pollution-map": 4 },
        points: -1.5,
        comment: "Good, on the whole.",
        handedIn: Date.UTC(2031, 2, 4, 23, 59),
        extension: { days: 2 },
      },
      {
        score: 71,
        extension: { minutes: 90 },
        build: "make town",
        run: "./town {config}",
        timeout: 20,
        form: "argument x,y",
        input: "1\n{config}\n{x1},{y1}\n{x2},{y2}\n",
      },
    ]);
  });

  test("merges the answers of several rows, and the later wins", () => {
    expect(answersOf("workers=a1, goods = b2", "workers=none;final-map=c3")).toEqual({
      workers: "none",
      goods: "b2",
      "final-map": "c3",
    });
  });

  test.each(["k3f", "workers=", "workers=a=b", "workers=a workers=b"])("refuses the answer %s", (cell) => {
    expect(() => answersOf(cell)).toThrow(/row 2: answer is .* as in workers=k3f/);
  });

  test.each(["2031-03-14", "14.03.2031", "47921"])("refuses %s as a hand-in time", (day) => {
    expect(() => readAdjustments(fileOf(`student,handed_in\none,${day}\n`))).toThrow("has no time of day");
  });

  test("refuses an answer to a question that the rubric never asks", () => {
    expect(() => checkCells(assignmentOf({}), [{ column: "answer", text: "wokers=a1" }], "It")).toThrow(
      'It answers "wokers"',
    );
  });
});

describe("the rubric file", () => {
  test.each(["rubric-0.1-printed.json", "rubric-0.1-every-key.json"])("%s still opens", (name) => {
    const { outOf, seed, accept, game } = JSON.parse(read(frozen(name)));
    expect(loadRubric({ rubric: frozen(name) }).rubric).toMatchObject({
      game,
      outOf,
      seed,
      accept,
      partMarks: true,
    });
  });

  test("gives its credit and partMarks to the marking", () => {
    const choices = { credit: { "pollution-adds-up": 0.8, refresh: 0 }, partMarks: false };
    expect(assignmentOf(choices).rubric).toMatchObject(choices);
  });

  test.each([
    [{ credit: { polution: 0.5 } }, 'credit names "polution", but can name input,'],
    [{ credit: { refresh: 80 } }, "credit.refresh is 80, but must be at most 1"],
    [{ credit: { refresh: -0.1 } }, "credit.refresh is -0.1, but must be at least 0"],
    [{ credit: { refresh: "80%" } }, 'credit.refresh is "80%", but must be a number'],
    [{ partMarks: "no" }, 'partMarks is "no", but must be true or false'],
  ])("is refused with %j", (choices, complaint) => {
    expect(() => assignmentOf(choices)).toThrow(complaint);
  });

  test("is the milestone's by that name, even beside a folder of the same", async () => {
    const cwd = scratch({ "milestone/ada/main.py": "" });
    const { weights } = JSON.parse(
      (await graderHere(["rubric", "--game", "region", "--rubric", "milestone"], { cwd })).stdout,
    );
    expect([weights.input > 0, weights.stopping]).toEqual([true, 0]);
  });

  test("is printed with the staff's own choices, and no seed but theirs", async () => {
    const printed = async (...flags) =>
      JSON.parse((await graderHere(["rubric", "--game", "region", ...flags])).stdout);
    const choices = { seed: 77, credit: { refresh: 0.5 }, partMarks: false };
    expect(await printed()).not.toHaveProperty("seed");
    expect(await printed("--rubric", fileOf(JSON.stringify(choices)))).toMatchObject(choices);
  });
});

describe("a class's seed", () => {
  test("is drawn once for each folder, where other users cannot read it", () => {
    const out = scratch();
    const seed = seedOfClass(out);
    expect(seedOfClass(out)).toBe(seed);
    expect(seedOfClass(scratch())).not.toBe(seed);
    expect(statSync(join(out, "seed.json")).mode & 0o007).toBe(0);
  });

  test("is read from version 1 of its file", () => {
    expect(seedOfClass(scratch({ "seed.json": read(frozen("seed-v1.json")) }))).toBe(2718281828);
  });

  test.each([
    ["", "is damaged: it is empty"],
    ['{"format": "simplecity-seed", "vers', "is damaged: it is cut short"],
    ['{"format": "simplecity-seed", "version": 1, "seed": -4}', "is damaged: seed is -4"],
    ['{"seed": 4}', "is damaged: format is missing"],
    ['{"format": "simplecity-seed", "version": 2}', "a newer version"],
  ])("is not replaced when its file holds %j", (text, complaint) => {
    const out = scratch({ "seed.json": text });
    expect(() => seedOfClass(out)).toThrow(complaint);
    expect(read(out, "seed.json")).toBe(text);
  });

  test("gives way to the rubric file's", () => {
    const seedFor = (choices) => withSeed(assignmentOf(choices), () => 123).rubric.seed;
    expect([seedFor({}), seedFor({ seed: 0 })]).toEqual([123, 0]);
  });
});

test("a result is kept under its seed, its part marks and its answers, in whatever order", () => {
  const keyOf = (choices, answer) => {
    const course = {
      assignment: assignmentOf(choices),
      skeleton: new Map(),
      building: { sandbox: { prefix: [] } },
    };
    const cells = Object.entries(answer ?? {}).map((pair) => ({ column: "answer", text: pair.join("=") }));
    return new ClassRunner(course).keyOf({ id: "one", override: overrideOf(cells) });
  };
  const changes = [{}, { seed: 2 }, { partMarks: false }, { credit: { refresh: 0.5 } }];
  const keys = [...changes.map((choices) => keyOf(choices)), keyOf({}, { a: "1" }), keyOf({}, { a: "2" })];
  expect(new Set(keys).size).toBe(keys.length);
  expect(keyOf({}, { a: "1", b: "2" })).toBe(keyOf({}, { b: "2", a: "1" }));
});
