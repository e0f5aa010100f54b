import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAME, grader, ROOT, read, run, scratch } from "../../../test/support/commands.ts";
import { graded, zipOf } from "./support.ts";

const RIGHT = 'print("bye after turn 0 (coal 700, score 0)")';
const suiteWith = (manifest = {}) =>
  scratch({
    "a.in": "quit\n",
    "a.out": "bye after turn 0 (coal 700, score 0)\n",
    "suite.json": JSON.stringify({ game: "harbor", cases: { a: { points: 100 } }, ...manifest }),
  });
const scores = ({ students }) => Object.fromEntries(students.map(({ student, score }) => [student, score]));

const download = async (files) => join(scratch({ "all.zip": await zipOf(files) }), "all.zip");

test("the example class gets the marks and diagnoses that its names promise", () => {
  const examples = join(ROOT, "examples/class");
  const suite = join(scratch(), "suite");
  const out = scratch();
  grader(["generate", "--out", suite, "--cases", "12"]);
  const flags = [
    "--explain",
    "--skeleton",
    `${examples}/skeleton`,
    "--adjust",
    `${examples}/adjust.csv`,
    "--gradebook",
    `${examples}/gradebook.csv`,
    "--column",
    "City",
  ];
  const { by, stdout } = graded(`${examples}/submissions`, suite, out, ...flags);
  expect(
    Object.values(by)
      .filter(({ earned }) => earned === 12)
      .map(({ student }) => student),
  ).toEqual(["leaks", "missing-compiler", "right", "untidy"]);
  expect([by["rounds-down"].mistakes, by["two-mistakes"].mistakes]).toEqual([
    ["floor-division"],
    ["divide-before-multiply", "gold-mines-ignored"],
  ]);
  expect(read(out, "gradebook.csv")).toContain("right,1,A,20.00\n");
  expect(stdout).toContain("with no submission: absent (12)");
});

describe("a download", () => {
  test("from Canvas has its suffixes undone only with evidence, and lateness flagged", async () => {
    const zip = await download({
      "one_11_501_main-2.py": "import words",
      "one_11_502_words-1.py": RIGHT,
      "two_LATE_12_503_part_1_2.zip": await zipOf({
        "work/inner.zip": await zipOf({ "x/main.py": RIGHT }),
        "__MACOSX/._a.py": "",
      }),
      "anon_k3F_504_main.py": "print()",
      "three_13_text.html": "<p>",
    });
    const { by, students } = graded(
      zip,
      suiteWith({ deadline: "2031-03-03 23:59", submit: ["main.py", "words.py"] }),
      scratch(),
    );
    expect(scores({ students })).toEqual({ one: 100, two: 100, anon_k3F: 0, three: 0 });
    expect([by.one.ids, by.two.status]).toEqual([["11"], "late-no-time"]);
  });

  test("from Moodle is read in each of its forms, inside a wrapper folder", async () => {
    const zip = await download({
      "CS1/A One_71_assignsubmission_file/main.py": RIGHT,
      "CS1/B Two_72_assignsubmission_file_/src/main.py": RIGHT,
      "CS1/C Three_73_assignsubmission_file_main.py": RIGHT,
    });
    expect(scores(graded(zip, suiteWith(), scratch()))).toEqual({
      "A One": 100,
      "B Two": 100,
      "C Three": 100,
    });
  });

  test("from Gradescope gives every submitter the mark, less 1% for each started minute", async () => {
    const index =
      "submission_5:\n  :submitters:\n  - :name: A\n    :sid: '01'\n  - :name: B\n  :created_at: 2031-03-04 01:00:00.000000000 Z\n";
    const zip = await download({
      "export/submission_5/main.py": RIGHT,
      "export/submission_metadata.yml": index,
    });
    expect(scores(graded(zip, suiteWith({ deadline: "2031-03-03T23:59:00Z" }), scratch()))).toEqual({
      A: 39,
      B: 39,
    });
  });
});

test("an entry that points outside, or unpacks past the limit, is refused by name", async () => {
  const escaping = Buffer.from(
    (await zipOf({ "xx/out.py": RIGHT })).toString("latin1").replaceAll("xx/out", "../out"),
    "latin1",
  );
  const submissions = scratch({
    "escapes.zip": escaping,
    "swells.zip": await zipOf({ "big.py": Buffer.alloc(2 ** 21) }),
    "fine/main.py": RIGHT,
  });
  run("tar", ["-czf", "tarred.tar.gz", "fine"], { cwd: submissions });
  const { by } = graded(submissions, suiteWith({ limits: { unpackedMb: 1 } }), scratch());
  expect([by.escapes.notes[0], by.swells.notes[0]]).toEqual([
    expect.stringContaining("../out.py points outside"),
    expect.stringContaining("big.py unpacks past the limit of 1 MB"),
  ]);
  expect([by.fine.score, by.tarred.score, existsSync(join(submissions, "out.py"))]).toEqual([
    100,
    100,
    false,
  ]);
});

test("names and output stay text in every report", () => {
  const out = scratch();
  graded(
    scratch({ "=1+1/a.py": RIGHT, "<script>/a.py": 'print("</script><script>alert(1)")' }),
    suiteWith(),
    out,
  );
  expect(read(out, "grades.csv")).toContain("\n'=1+1,100,100,graded");
  for (const text of ["<script>alert", '"<script>"']) expect(read(out, "report.html")).not.toContain(text);
  expect(read(out, "report.html")).toContain(String.raw`"\u003cscript>"`);
  expect(grader(["check", suiteWith(), "--format", "junit", "--", "printf", "<\\033&"]).stdout).toContain(
    "got | &lt;\\x1b&amp;",
  );
});

test("groups share a mark, and adjustments go to a group or to one student", () => {
  const sheets = scratch({
    "groups.csv": "group;student\nRed;a\nRed;b\nBlue;c\nGreen;d\n",
    "adjust.csv":
      "Student,Handed in,Extension,Points,Comment\nRed,2031-03-04 00:29,20,,\nb,,,-2.5,Absent\nnobody,,,1,\n",
  });
  const flags = ["--groups", `${sheets}/groups.csv`, "--adjust", `${sheets}/adjust.csv`];
  const result = graded(
    scratch({ "a/a.py": RIGHT, "Blue/a.py": RIGHT }),
    suiteWith({ deadline: "2031-03-03 23:59" }),
    scratch(),
    ...flags,
  );
  expect([scores(result), result.by.d.status]).toEqual([
    { a: 90, b: 87.5, c: 100, d: null },
    "no-submission",
  ]);
  expect(result.stderr).toContain("nobody matches nobody");
});

test("a region program with a menu of its own waits for review, then runs on the staff's template", () => {
  const program = `#!/bin/sh\necho Menu; read choice; [ "$choice" = 1 ] || exit 0; exec node "$SUBMISSION/game/simplecity.mjs" --game region\n`;
  const submissions = scratch({
    "menu/town.sh": program,
    "adjust.csv": "student,input\nmenu,1\\n{config}\\n{x1} {y1} {x2} {y2}",
  });
  const out = scratch();
  run("cp", ["-r", join(GAME, ".."), join(submissions, "menu/game")]);
  const grade = (...flags) =>
    graded(
      submissions,
      join(ROOT, "examples/region/suite"),
      out,
      "--compare",
      "facts",
      "--run",
      "./town.sh",
      ...flags,
    ).by.menu;
  expect(grade()).toMatchObject({ status: "needs-review", score: null });
  expect(grade("--adjust", join(submissions, "adjust.csv"))).toMatchObject({ status: "graded", score: 2 });
});

test("a doubtful submission waits for the staff, and the gradebook's ids and lateness count", async () => {
  const main = '#include <cstdio>\nint main(){puts("bye after turn 0 (coal 700, score 0)");}';
  const submissions = scratch({
    "copy/a.cpp": main,
    "copy/a - Copy.cpp": main,
    "zipped/work.zip": await zipOf({ "a.cpp": main }),
    "zipped/test.py": "print(1)",
    "late/a.py": RIGHT,
  });
  const sheets = scratch({
    "book.csv":
      "Identifier,Full name,Email address,Status,Grade,Maximum Grade\nParticipant 1,zipped,z@example.edu,Submitted,5,100\nParticipant 2,late,,Submitted - 1 hour late,,100\n",
    "adjust.csv": "student,points\nz@example.edu,-1\n",
  });
  const flags = [
    "--gradebook",
    `${sheets}/book.csv`,
    "--column",
    "Grade",
    "--adjust",
    `${sheets}/adjust.csv`,
  ];
  const { by, stdout } = graded(
    submissions,
    suiteWith({ deadline: "2031-03-03 23:59" }),
    scratch(),
    ...flags,
  );
  expect([by.copy.status, by.zipped.score, by.late.status]).toEqual(["needs-review", 99, "late-no-time"]);
  expect(stdout).toContain("now replaced: zipped");
});

test("a region program that wants a fixed file name is not given a zero", () => {
  const submissions = scratch({ "fixed/a.py": 'open("config.txt")' });
  expect(graded(submissions, join(ROOT, "examples/region/suite"), scratch()).by.fixed.status).toBe(
    "needs-review",
  );
});
