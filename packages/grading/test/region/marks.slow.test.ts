// What a region program is given, and when the staff are asked. generated.slow.test.ts tries many more.
import { decodeText, encodeText } from "@simplecity/common/encoding";
import { STANDARD_REGION } from "@simplecity/engine/region/settings";
import { describe, expect, test } from "vitest";
import { openQuestions } from "../../src/holds.ts";
import { markProgram } from "../../src/mark.ts";
import { probesOf } from "../../src/region/probes/probes.ts";
import { programOf } from "./converse/programs.ts";
import { idsOf, marked, range, rubricWith, ruleOf, textAt } from "./marking.ts";
import { studentProgram } from "./student/program.ts";
import { styleOf } from "./student/style.ts";

/** Labelled in Spanish, and in English. */
const SPANISH = 1;
const ENGLISH = 4;

test("homes that are right at every level but the last keep most of their rule", async () => {
  const { report } = await marked(ENGLISH, ["homes-stop-one-short"]);
  const { score, parts, causes } = ruleOf(report, "residential-neighbors");
  expect([idsOf(report, "wrong"), causes]).toEqual([["residential-neighbors"], ["residential-needs"]]);
  expect(parts.filter(({ verdict }) => verdict === "broken")).toEqual([
    { name: "growing from 4 to 5", verdict: "broken" },
  ]);
  expect(score / 7).toBeGreaterThan(0.7);
});

test("four neighbors for eight costs two rules, and no more", async () => {
  const { report } = await marked(ENGLISH, ["four-neighbors"]);
  expect(idsOf(report, "wrong", "unjudged")).toEqual(["residential-power", "residential-neighbors"]);
  expect(report.mistakes).toEqual(["four-neighbors"]);
});

test("the staff's credit sets what a cause keeps", async () => {
  const { report } = await marked(ENGLISH, ["pollution-adds-up"], { credit: { "pollution-adds-up": 0.8 } });
  expect(report.score).toBe(98.4);
});

describe("a figure that is wrong, in words that the grader does not know,", () => {
  const faults = ["prints-residents-as-workers"];
  const answering = (workers) => marked(SPANISH, faults, { hints: { answers: { workers } } });

  test("is asked about with a run that shows it, and marked once it has been pointed at", async () => {
    const held = await marked(SPANISH, faults);
    expect(ruleOf(held.report, "workers").verdict).toBe("unjudged");
    const [{ column, choices, run }] = held.questions;
    const slot = held.slots.find(({ name }) => choices[0].answer === `workers=${name}`);
    expect([slot.canBe[0], slot.takenAs]).toEqual(["workers", undefined]);
    const shown = slot.places.filter((place) => place.run === run).map((place) => textAt(held.runs, place));
    expect(shown).toContain(choices[0].meaning.split(" ")[0]);
    expect([column, choices[0].meaning]).toEqual(["answer", expect.stringContaining("Trabajadores")]);
    const { report, questions } = await answering(choices[0].answer.replace("workers=", ""));
    expect([questions, idsOf(report, "wrong"), report.mistakes]).toEqual([
      [],
      ["workers"],
      ["workers-never-used-up"],
    ]);
  });

  test("is missing only once the staff say so", async () => {
    const { report, questions } = await answering("none");
    expect([questions, idsOf(report, "missing")]).toEqual([[], ["workers"]]);
  });

  test("stays held if the answer points at nothing", async () => {
    expect((await answering("zz9")).questions[0].reason).toContain("workers=zz9 names nothing");
  });
});

test("more than a tenth unjudged holds the mark, until those rules are awarded", async () => {
  const { report, questions, doubts } = await marked(ENGLISH, ["shops-never-grow"], {
    hints: { answers: { commercial: "none", "area-commercial": "none" } },
  });
  expect(questions).toMatchObject([{ column: "award", reason: expect.stringContaining("commercial-power") }]);
  const awarded = report.rules.map((rule) =>
    rule.verdict === "unjudged" ? { ...rule, byStaff: true } : rule,
  );
  expect(openQuestions(awarded, doubts)).toEqual([]);
});

describe("a right program is held", () => {
  const right = studentProgram(styleOf(ENGLISH));
  const isProbe = ({ files }) => !files.has("map50.txt");

  test.each([
    ["crashes", { verdict: "crash", message: "It ended with a segmentation fault." }],
    ["prints nothing", undefined],
  ])("if it %s in one run of three", async (_, fault) => {
    let runs = 0;
    const { questions } = await markProgram(rubricWith(), async (request) =>
      isProbe(request) && ++runs % 3 === 0
        ? { stdout: new Uint8Array(), left: new Map(), fault }
        : right(request),
    );
    expect(questions.map(({ reason }) => reason).join()).toMatch(/It fails in \d+ of \d+ runs/);
  });

  test("if the same input gives other figures", async () => {
    const seen = new Set();
    const faulty = studentProgram(styleOf(ENGLISH), ["pollution-adds-up"]);
    const { questions } = await markProgram(rubricWith(), (request) => {
      const input = [...request.files.values()].map((bytes) => decodeText(bytes)).join();
      const program = isProbe(request) && seen.has(input) ? faulty : right;
      seen.add(input);
      return program(request);
    });
    expect(questions[0].reason).toContain("The same input gave different");
  });
});

test("pollution that is listed cell by cell is asked about, and not called missing", async () => {
  const program = studentProgram(styleOf(ENGLISH), ["no-pollution-map"]);
  const list = range(0, 11)
    .map((x) => `Cell ${x},0 has ${x % 3}\n`)
    .join("");
  const { report, questions } = await markProgram(rubricWith(), async (request) => {
    const outcome = await program({ ...request, answer: undefined });
    if (request.answer) return { ...outcome, cannotConverse: true };
    return { ...outcome, stdout: encodeText(decodeText(outcome.stdout) + list) };
  });
  expect([ruleOf(report, "pollution-map").verdict, questions[0]?.column]).toEqual(["unjudged", "answer"]);
});

test("most regions differ between two seeds", () => {
  const [one, other] = [1, 2].map((seed) =>
    probesOf(STANDARD_REGION, seed, { side: 12, timeLimit: 40 }, false).map(({ plan }) => String(plan.grid)),
  );
  // A few regions have only one form, such as the one with no power.
  expect(one.filter((grid) => other.includes(grid)).length).toBeLessThan(one.length / 2);
});

test("a right program with room for only 8 by 8 is judged on small regions", async () => {
  const right = studentProgram(styleOf(ENGLISH));
  const isLarge = (bytes) => {
    const rows = decodeText(bytes).trimEnd().split("\n");
    return rows.length > 8 || rows[0].split(",").length > 8;
  };
  const fault = { verdict: "crash", message: "It ended with a segmentation fault." };
  const { report, questions } = await markProgram(rubricWith(), async (request) =>
    [...request.files].some(([name, bytes]) => name.endsWith(".csv") && isLarge(bytes))
      ? { stdout: new Uint8Array(), left: new Map(), fault }
      : right(request),
  );
  expect([idsOf(report, "wrong", "missing", "unjudged"), questions]).toEqual([["any-rectangle"], []]);
});

describe("a right program whose output is changed", () => {
  const changed = (faults, change) => {
    const program = studentProgram(styleOf(ENGLISH), faults);
    return markProgram(rubricWith(), async (request) => {
      if (request.answer) return { stdout: new Uint8Array(), left: new Map(), cannotConverse: true };
      const outcome = await program(request);
      return { ...outcome, stdout: encodeText(change(decodeText(outcome.stdout))) };
    });
  };

  test.each([
    ["The city's total pollution: 7", "wrong"],
    ["Pollution rate: 7", "unjudged"],
  ])("to say %j is not said to print no total", async (line, verdict) => {
    const { report } = await changed(["no-pollution-total"], (text) =>
      text.replace("Pick a", `${line}\nPick a`),
    );
    expect(ruleOf(report, "pollution-total").verdict).toBe(verdict);
  });
});

test("a map that was taken for the final one can be set aside", async () => {
  const program = programOf((kit) => {
    kit.load(kit.line("File: "));
    kit.report();
    kit.map("Forecast", (lot) => (lot.people ? lot.people + 1 : lot.letter));
    kit.area();
  });
  const markedWith = (answers) =>
    markProgram(rubricWith({ only: ["final-map", "zone-totals"] }), program, { answers });
  const { report, slots, runs } = await markedWith({});
  const headed = (heading) =>
    slots.find(
      ({ kind, places: [{ run, line }] }) =>
        kind === "map" && runs[run].output.split("\n")[line - 1] === heading,
    );
  expect([report.score < 100, headed("Forecast").takenAs]).toEqual([true, "final-map"]);
  const answered = await markedWith({ "final-map": headed("Final state").name });
  expect([answered.report.score, answered.questions]).toEqual([100, []]);
  const without = await markedWith({ "final-map": "none" });
  expect(without.slots.map(({ takenAs }) => takenAs)).not.toContain("final-map");
});

describe("a map in symbols that cannot be read holds the mark", () => {
  const drawn = (symbols, isUnreadable) =>
    markProgram(
      rubricWith(),
      programOf((kit) => {
        const map = kit.map.bind(kit);
        kit.map = (heading, cell) =>
          map(heading, isUnreadable(heading) ? ({ x, y }) => [...symbols][(x + y) % 3] : cell);
        kit.load(kit.line("File: "));
        kit.report();
        kit.area();
      }),
    );

  test.each([
    ["initial-map", "hfs", "Initial", "the first map"],
    ["initial-map", "🏠🏭🏪", "Initial", "the first map"],
    ["refresh", "hfs", "Time step", "the map of a step"],
  ])("if it could be what %s asks for, drawn in %s", async (rule, symbols, heading, what) => {
    const { report, questions } = await drawn(symbols, (each) => each.startsWith(heading));
    expect(ruleOf(report, rule).verdict).not.toBe("right");
    expect(questions).toContainEqual(
      expect.objectContaining({ column: "award", rules: [rule], text: `Is that ${what}, and right?` }),
    );
  });
});
