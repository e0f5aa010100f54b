// A class's marks from its decisions, with no program run.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { finishImport, importSheet } from "../src/class/import-sheet.ts";
import { resolveRows } from "../src/class/resolve-rows.ts";
import { summaryOf } from "../src/class/summary.ts";
import { applyChange, changeFor } from "../src/marks/change.ts";
import { Marker } from "../src/marks/class-marks.ts";
import { buildHelpQuestion } from "../src/marks/questions.ts";
import { sheetRows } from "../src/marks/sheet-rows.ts";
import { alikeIn, feedbackFiles } from "../src/reports/class-files.ts";
import { readAdjustments } from "../src/sheets/adjustments.ts";
import { csvText } from "../src/sheets/csv-text.ts";

const AT = "2031-03-05T00:00:00.000Z";
const DAY = 86_400_000;
const rule = (id, component, score, max, more = {}) => ({
  ...{ id, component, score, max, evidence: "", handout: "" },
  verdict: score === max ? "right" : "wrong",
  ...more,
});
const RULES = [rule("homes", "residential", 60, 60), rule("smoke", "pollution", 10, 40)];
const assessed = (rules = RULES, more = {}) => ({
  status: "graded",
  wasMarked: true,
  notes: [],
  report: {
    game: "region",
    score: rules.reduce((sum, { score }) => sum + score, 0),
    max: 100,
    rules,
    cases: [],
  },
  ...more,
});

/** `students` are by name. Each has the submission "one" unless they say otherwise. */
function classOf(students, assessments = { one: assessed() }, { handIn, ...terms } = {}) {
  const ran = { givenFor: "s", ranUnder: { scheme: "s", override: "{}" }, ...handIn };
  return {
    revision: 1,
    terms: {
      game: "region",
      scheme: "s",
      title: "region",
      max: 100,
      ownShare: 0.5,
      credit: {},
      partMarks: true,
      ...terms,
    },
    students: Object.entries(students).map(([key, more]) => ({
      key,
      person: { name: key, ids: [] },
      submissions: ["one"],
      earlier: [],
      ...more,
    })),
    submissions: Object.fromEntries(
      Object.keys(assessments).map((id) => [id, { digest: id, result: id, ...ran }]),
    ),
    assessments,
    decisions: [],
  };
}

const marksOf = (state) => new Marker(state).markAll();
const scoresOf = (state) => marksOf(state).map(({ score, status }) => score ?? status);
function decide(state, names, cells, undo = []) {
  const change = changeFor(
    state,
    marksOf(state).filter(({ person }) => names.includes(person.name)),
  );
  const typed = Object.entries(cells).map(([column, text]) => ({ column, text }));
  const changed = applyChange(state, { ...change, cells: typed, undo }, AT);
  expect(changed.error).toBeUndefined();
  return changed.value;
}

describe("a member's own mark", () => {
  const team = {
    a: { components: ["residential"] },
    b: { components: ["pollution"] },
    c: { components: [] },
  };

  test("weighs the group's mark and their own components, and one with none is held", () => {
    expect(scoresOf(classOf(team))).toEqual([85, 47.5, "needs-review"]);
    expect(scoresOf(classOf(team, undefined, { ownShare: 0.2 })).slice(0, 2)).toEqual([76, 61]);
    expect(scoresOf(decide(classOf(team), ["c"], { accept: "yes" }))[2]).toBe(70);
  });

  test("is the group's where their components do not count", () => {
    expect(scoresOf(classOf({ a: { components: ["analysis"] } }))).toEqual([70]);
  });

  test("is shown as a sum, with their components first", () => {
    const [[, text], [, page]] = feedbackFiles(marksOf(classOf(team))[1]);
    for (const feedback of [text, page]) {
      expect(feedback).toContain("50% of 70 and 50% of 25 make 47.5.");
      expect(feedback.split("come first")[1]).toMatch(/pollution.*residential/s);
    }
  });
});

describe("one submission", () => {
  const late = () =>
    classOf({ a: {}, b: {} }, undefined, {
      deadline: { due: 0, percentPerMinute: 1 },
      handIn: { handedIn: DAY },
    });

  test("has one lateness, by the longest of its members' extensions", () => {
    const extended = decide(late(), ["a"], { extension: "2d" });
    expect([late(), extended, decide(extended, ["b"], { extension: "1h" })].map(scoresOf)).toEqual([
      [0, 0],
      [70, 70],
      [70, 70],
    ]);
    expect(scoresOf(decide(extended, ["a"], { extension: "1430" }))).toEqual([60, 60]);
    expect(scoresOf(decide(late(), ["b"], { handed_in: "1970-01-01 00:05Z" }))).toEqual([65, 65]);
  });

  test("gives points only to the member who is named", () => {
    expect(scoresOf(decide(classOf({ a: {}, b: {} }), ["b"], { points: "-5", award: "smoke=20" }))).toEqual([
      70, 75,
    ]);
  });

  test("is held for all its members until it has been run as one of them was to be", () => {
    expect(marksOf(decide(classOf({ a: {}, b: {} }), ["a"], { timeout: "9", accept: "yes" }))).toMatchObject(
      Array(2).fill({ status: "needs-review", needsRun: true }),
    );
  });
});

test("a group has no mark while the machine failed on one of its submissions, and is asked if they differ", () => {
  const both = { a: { submissions: ["one", "two"] } };
  const failed = assessed(RULES, { status: "grader-error", machineFault: "No disk." });
  const accepted = (two) =>
    scoresOf(decide(classOf(both, { one: assessed(), two }), ["a"], { accept: "yes" }));
  expect(scoresOf(classOf(both, { one: assessed(), two: assessed(RULES.slice(1)) }))).toEqual([
    "needs-review",
  ]);
  expect([accepted(failed), accepted(assessed(RULES.slice(1)))]).toEqual([["grader-error"], [70]]);
});

test("accepting unjudged rules holds when some are then awarded, but not when another joins them", () => {
  const unjudged = (id) => rule(id, "steps", 0, 20, { verdict: "unjudged" });
  const accepted = decide(
    classOf({ a: {} }, { one: assessed([RULES[0], unjudged("x"), unjudged("y")]) }),
    ["a"],
    { accept: "yes" },
  );
  expect(scoresOf(decide(accepted, ["a"], { award: "x" }))).toEqual([80]);
  const worse = { one: assessed([unjudged("homes"), unjudged("x"), unjudged("y")]) };
  expect(scoresOf({ ...accepted, assessments: worse })).toEqual(["needs-review"]);
});

test("a cause's credit changes the marks of all who have it, short of an award, until it is undone", () => {
  const faults = { mistakes: [{ id: "adds-up", credit: 0.25, isNamed: true }], holding: 0 };
  const caused = assessed([RULES[0], { ...RULES[1], faults }]);
  const state = decide(
    classOf({ a: {}, b: {}, c: { submissions: ["two"] } }, { one: caused, two: assessed() }),
    ["b"],
    { award: "smoke=5" },
  );
  const credited = decide(state, [], { credit: "adds-up=75%" });
  expect(scoresOf(credited)).toEqual([90, 65, 70]);
  expect(scoresOf(decide(credited, [], {}, [2]))).toEqual([70, 65, 70]);
});

test("what is decided in report.html comes to the same through its sheet, however often that is given", () => {
  const give = (state, text) => {
    const rows = resolveRows(readAdjustments(join(scratch({ sheet: text }), "sheet")), state.students);
    const next = { ...state, revision: state.revision + 1 };
    return { ...next, decisions: finishImport(importSheet(rows, next, state, AT), next, state).decisions };
  };
  const held = assessed(RULES, { doubts: [{ question: buildHelpQuestion("It needed a header.") }] });
  const students = { a: { group: "red" }, b: { group: "red" }, "=c": { submissions: ["two"] } };
  const start = give(classOf(students, { one: assessed(), two: held }), "student,points\na,1\nb,3\n");
  const steps = [
    [["a"], { points: "-2", comment: '-1, "for style"' }],
    [["a", "b"], { award: "smoke=12.5" }],
    [["b"], {}, [2]],
    [["=c"], { accept: "yes" }],
  ];
  const onPage = steps.reduce((state, step) => decide(state, ...step), start);
  const sheet = csvText(sheetRows(onPage, start.revision));
  const once = give(start, sheet);
  for (const state of [onPage, once, give(once, sheet)]) {
    expect(scoresOf(state)).toEqual([71.5, 72.5, 70]);
    expect(marksOf(state)[0].comment).toBe('-1, "for style"');
  }
});

test("submissions are alike by their fingerprints, unless one group handed them all in", () => {
  const printing = (fingerprint) => assessed(RULES, { fingerprint });
  const assessments = {
    one: printing("x"),
    two: printing("x"),
    three: printing("y"),
    four: printing("y"),
    five: assessed(),
    six: assessed(),
  };
  const students = { a: {}, b: { submissions: ["two"] }, c: { submissions: ["three", "four"] } };
  expect(alikeIn(classOf(students, assessments))).toEqual([["one", "two"]]);
});

test("the summary gives the mark, the question and each cell to write, and the student gets none of them", () => {
  const choices = [{ answer: "workers=k3f", meaning: "Free: 4\n\x1b[2J" }];
  const question = { reason: "Two could be the workers.", text: "Which?", column: "answer", choices };
  const marks = marksOf(classOf({ one: {} }, { one: assessed(RULES, { doubts: [{ question }] }) }));
  expect(summaryOf(marks, 0, "my marks").slice(3, 11)).toEqual([
    "  one (would get 70): needs-review",
    "    Two could be the workers.",
    "    Which?",
    `    In the sheet's "answer" column, write:`,
    "      workers=k3f   Free: 4",
    String.raw`                    \x1b[2J`,
    "",
    "To answer: simplecity-grader review 'my marks'",
  ]);
  expect(feedbackFiles(marks[0])[0][1]).not.toMatch(/workers|sheet/);
});

test("a question about a build is asked before the compiler's lines that it quotes", () => {
  const help = ["Building with make failed:\na.c:1: error\n    ^~~", "It was built with cc."];
  expect(buildHelpQuestion("It needed a header.", help).text.split("\n")).toEqual([
    "It was built with cc. Does its mark stand, built in that way?",
    "Building with make failed:",
    "a.c:1: error",
    "    ^~~",
  ]);
});
