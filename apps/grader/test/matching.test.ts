import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { statusesOf } from "../src/gradebooks/moodle-status.ts";
import { readGradebook } from "../src/gradebooks/read.ts";
import { Directory } from "../src/people/directory.ts";
import { personWith } from "../src/people/person.ts";
import { graderHere } from "./in-process.ts";
import { DOUBLE, doublingSuite, graded } from "./support.ts";

const WRONG = "echo 0\n";
const sheetOf = (rows) => join(scratch({ "sheet.csv": `${rows.join("\n")}\n` }), "sheet.csv");
const moodle = (folders) =>
  Object.fromEntries(
    Object.entries(folders).map(([name, code]) => [`${name}_assignsubmission_file/a.sh`, code]),
  );

/** Grades a class into a sheet, and gives the column as it was filled. */
function filled(files, rows, column, manifest = {}) {
  const out = scratch();
  const suite = doublingSuite({ run: "sh a.sh", ...manifest });
  const result = graded(scratch(files), suite, out, "--gradebook", sheetOf(rows), "--column", column);
  const cells = readGradebook(join(out, "gradebook.csv"), column).rows.map(({ cell }) => cell.value);
  return { ...result, cells };
}

describe("an id", () => {
  const found = (listed, wanted) => {
    const directory = new Directory();
    directory.add("row", listed);
    return directory.find(wanted).length > 0;
  };

  test.each([
    ["with the name run together", ["First, Student", "canvas"], ["firststudent", "canvas"], true],
    ["with a middle name left out", ["Student A First", "moodle"], ["Student First", "moodle"], true],
    ["against another name", ["Student First", "canvas"], ["otherperson", "canvas"], false],
    ["for a team that shares a word", ["Student First", "moodle"], ["First Team", "moodle"], false],
    ["from another column", ["Student First", "student"], ["Student Second", "canvas"], false],
  ])("%s", (_, listed, wanted, counts) => {
    const person = ([name, kind]) => personWith(name, [["31", kind]]);
    expect(found(person(listed), person(wanted))).toBe(counts);
  });

  test("of a Moodle team is not a participant's", () => {
    const rows = [
      "Identifier,Full name,Status,Group,Grade,Maximum Grade",
      "Participant 4,A One,Submitted for grading,Blue,,8",
      "Participant 5,B Two,Submitted for grading,Red,,8",
      "Participant 6,C Three,Submitted for grading,Red,,8",
    ];
    expect(filled(moodle({ Red_4: DOUBLE.shell, Blue_5: WRONG }), rows, "Grade").cells).toEqual([
      "0.00",
      "8.00",
      "8.00",
    ]);
  });

  test("of a team that the worksheet does not name fills nothing, and says so", () => {
    const rows = ["Identifier,Full name,Grade,Maximum Grade", "Participant 4,A One,,8"];
    const { cells, stdout } = filled(moodle({ Red_4: DOUBLE.shell }), rows, "Grade");
    expect([cells, stdout]).toEqual([[""], expect.stringMatching(/id is another name's.*Red \(4\)/)]);
  });
});

describe("a worksheet's markers", () => {
  const ORDINARY = { status: "Submitted for grading", canChange: "Yes" };

  test.each(["Submitted for grading - 2 days LATE", "Remis pour évaluation - 3 heures en retard"])(
    "%s is late",
    (status) => {
      expect(statusesOf([{ ...ORDINARY, status }])).toEqual([{ isLate: true, doubt: undefined }]);
    },
  );

  test.each([
    [{ status: "Draft (not submitted)" }, /draft/],
    [{ status: "Brouillon (non remis)" }, /draft/],
    [{ status: "Piszkozat" }, /status.*cannot read/],
    [{ canChange: "Nem" }, /changed.*cannot read/],
  ])("%j is held", (cells, reason) => {
    const doubts = statusesOf([ORDINARY, ORDINARY, { ...ORDINARY, ...cells }]).map(({ doubt }) => doubt);
    expect(doubts).toEqual([undefined, undefined, expect.stringMatching(reason)]);
  });

  test("in an unknown language hold the rows that differ, and fill the rest", () => {
    const rows = [
      "Azonosító,Teljes név,Állapot,Pont,Maximális pont,A pont módosítható",
      "Résztvevő 1,A One,Leadva értékelésre,,8,Igen",
      "Résztvevő 2,B Two,Leadva értékelésre,,8,Igen",
      "Résztvevő 3,C Three,Leadva értékelésre - 2 nap késés,,8,Igen",
      "Résztvevő 4,D Four,Leadva értékelésre,,8,Nem",
    ];
    const names = ["A One_1", "B Two_2", "C Three_3", "D Four_4"];
    const files = moodle(Object.fromEntries(names.map((name) => [name, DOUBLE.shell])));
    const { cells, stdout } = filled(files, rows, "Pont", { deadline: "2031-05-01 12:00" });
    expect(cells).toEqual(["8.00", "8.00", "", ""]);
    expect(stdout).toMatch(/C Three .*: needs-review\n.*cannot read/);
    expect(stdout).toContain("The deadline could not be applied to 4 submissions");
  });
});

test("a column worth 0 points is refused before anything is written", async () => {
  const out = join(scratch(), "out");
  const sheet = sheetOf(["Student,ID,Bonus", "Points Possible,,0", "A One,1,"]);
  const flags = ["--suite", doublingSuite(), "--out", out, "--gradebook", sheet, "--column", "Bonus"];
  expect(await graderHere(["grade", scratch({ "A One/a.py": DOUBLE.python }), ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("worth 0 points"),
  });
  expect(existsSync(out)).toBe(false);
});
