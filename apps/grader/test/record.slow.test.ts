// The folder of results over a term: what it keeps, and what it leaves alone.
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { put, read, scratch } from "../../../test/support/commands.ts";
import { HALF, RIGHT, review, suiteFiles, term, WRONG } from "./term.ts";

const RAR = "Rar!\x1a\x07\x01\x00";
const EXPORT = 'Student,ID,Section,City (8)\n Points Possible,,,10\n"One, Ada",1,A,\n"Two, Ben",2,A,\n';

describe("a sheet's decisions", () => {
  const scripts = { ada: WRONG, ben: HALF };

  test("stay without the sheet, and count once however often it is given", async () => {
    const { grade } = term();
    const adjust = "student,points,comment\nada,0.25,Seen.\nada,0.25,\n";
    for (const sheets of [{ adjust }, {}, { adjust }])
      expect((await grade(scripts, sheets)).by.ada).toMatchObject({ score: 0.5, comment: "Seen." });
  });

  test("give way to a later sheet on the same subject only, and each is named", async () => {
    const { grade } = term();
    await grade(scripts, { adjust: "student,points\nada,1\nben,0.5\n" });
    const { marks, said } = await grade(scripts, { adjust: "student,points\nada,2\n" });
    expect(marks).toEqual({ ada: 2, ben: 1.5 });
    expect(said).toMatch(/ada: 1 added was in an earlier sheet/);
    expect(said).toMatch(/Kept from earlier sheets.*ben: 0.5 added/);
    expect(said).toContain("Marks changed (the staff's decisions): ada from 1 to 2.");
  });

  test("keep the sheet's order when a score is corrected, and name what a score overrides", async () => {
    const { grade } = term();
    const sheet = (score) => `student,score,points\nada,,1\nada,${score},\nada,,0.5\n`;
    const first = await grade(scripts, { adjust: sheet(1) });
    expect([first.marks.ada, first.said]).toEqual([
      1.5,
      expect.stringMatching(/ada: 1 added does not count.*a score of 1/),
    ]);
    expect((await grade(scripts, { adjust: sheet(0.25) })).marks.ada).toBe(0.75);
  });

  test("hold a resubmission until they are kept or dropped, but an extension stays", async () => {
    const { grade } = term({ deadline: "2031-03-04 12:00Z" });
    const adjust = "student,points,extension\nada,0.5,1d\nben,0.5,\n";
    await grade(scripts, { adjust });
    const again = { ada: HALF, ben: RIGHT };
    const held = await grade(again, { adjust });
    expect(held.marks).toEqual({ ada: "needs-review", ben: "needs-review" });
    expect(held.by.ada.question).toMatchObject({
      column: "earlier",
      reason: expect.stringMatching(/this decision: 0.5 added\.$/),
    });
    const { marks, by } = await grade(again, {
      adjust: "student,earlier,handed_in\nada,keep,2031-03-05 11:00Z\nben,drop,\n",
    });
    expect(marks).toEqual({ ada: 1.5, ben: 2 });
    expect(by.ada.earlier).toMatchObject([{ score: 0.5, max: 2 }]);
    expect((await grade({ ada: RIGHT, ben: `${HALF}# Again.` })).marks).toEqual({
      ada: "needs-review",
      ben: 1,
    });
  });

  test("that arrive with a resubmission are taken to be about what the staff had seen", async () => {
    const { grade } = term();
    await grade(scripts);
    expect((await grade({ ada: RIGHT }, { adjust: "student,score\nada,1\n" })).marks.ada).toBe(
      "needs-review",
    );
  });

  test("accept only the reasons that were shown", async () => {
    const { grade, suite } = term();
    const late = { "ada_LATE_1_7_a.rar": RAR, "ben_LATE_2_8_a.sh": RIGHT, "ben_LATE_2_9_b.txt": "" };
    expect((await grade(late)).marks).toEqual({ ada: "needs-review", ben: 2 });
    expect((await grade(late, { adjust: "student,accept\nada,yes\n" })).marks.ada).toBe(0);
    put(suite, suiteFiles({ deadline: "2031-03-04 12:00" }));
    expect((await grade(late)).by.ada).toMatchObject({
      status: "late-no-time",
      question: { column: "handed_in" },
    });
  });

  test("keep an extension for someone who has yet to hand in", async () => {
    const { grade } = term({ deadline: "2031-03-04 12:00Z" });
    expect((await grade(scripts, { adjust: "student,extension\ncy,2d\n" })).said).toMatch(
      /cy: an extension of 2d is kept/,
    );
    expect(
      (await grade({ cy: RIGHT }, { adjust: "student,handed_in\ncy,2031-03-06 11:00Z\n" })).marks.cy,
    ).toBe(2);
  });

  test("reach someone in the gradebook who handed nothing in, until they do", async () => {
    const { grade, out } = term();
    await grade({ "oneada_1_7_a.sh": RIGHT }, { gradebook: EXPORT, adjust: "student,score\nBen Two,0\n" });
    expect(read(out, "gradebook.csv")).toContain('"Two, Ben",2,A,0.00');
    expect(Object.values((await grade({ "twoben_2_8_a.sh": RIGHT })).marks)).toEqual([2, "needs-review"]);
  });
});

describe("a later run", () => {
  test("with part of the class and no flags keeps the rest, the groups and the gradebook", async () => {
    const { grade, out } = term();
    const groups = "group,student,id\nred,Ada One,1\nred,Ben Two,2\nblue,Cy Three,3\n";
    await grade({ "oneada_1_7_a.sh": WRONG, "threecy_3_9_a.sh": HALF }, { groups, gradebook: EXPORT });
    const { marks, said } = await grade({ "twoben_2_8_a.sh": RIGHT }, { flags: [] });
    expect(marks).toEqual({ "Ada One": 2, "Ben Two": 2, "Cy Three": 1 });
    expect(said).toContain("Marks changed (a new submission): Ada One from 0 to 2; Ben Two from 0 to 2.");
    expect(said).toMatch(/Not in this download.*Cy Three/);
    expect(said).toContain("1 submission had not changed");
    expect(read(out, "gradebook.csv").match(/10\.00/g)).toHaveLength(2);
    expect(readdirSync(join(out, "sources"))).toEqual(["threecy_3", "twoben_2"]);
  });

  test("knows a student in a plain folder for the one in the download", async () => {
    const { grade } = term();
    await grade({ "oneada_1_7_a.sh": WRONG, "twoben_2_8_a.sh": WRONG });
    expect((await grade({ "Ada One": RIGHT, "Two Ben": RIGHT })).marks).toEqual({
      oneada: 2,
      "Two Ben": "needs-review",
      twoben: 0,
    });
  });

  test("with --only and other settings leaves the others' results, and says so", async () => {
    const { grade } = term();
    const scripts = { ada: RIGHT, ben: HALF };
    await grade(scripts);
    const { marks, said } = await grade(scripts, {}, "--only", "ada", "--run", "echo 0");
    expect(marks).toEqual({ ada: 0, ben: 1 });
    expect(said).toMatch(/the same code SCORED LOWER under other settings.*ada from 2 to 0/);
    expect(said).toContain("1 other submission not run under these settings");
  });

  test("by another suite takes neither the first one's points, its absent students nor its column", async () => {
    const { grade, out } = term();
    await grade(
      { "oneada_1_7_a.sh": RIGHT, "twoben_2_8_a.sh": RIGHT },
      { gradebook: EXPORT, adjust: "student,score\n1,1\n" },
    );
    const final = scratch({ ...suiteFiles(), "c.in": "1\n", "c.out": "2\n" });
    const { by } = await grade({ "oneada_1_7_a.sh": RIGHT }, { flags: ["--suite", final] });
    expect(by.oneada).toMatchObject({ score: null, provisional: 3, earlier: [{ score: 1, max: 2 }] });
    expect(by.twoben.question.reason).toMatch(/^No download/);
    expect(existsSync(join(out, "gradebook.csv"))).toBe(false);
  });

  test("with groups gives a folder's decisions to the group that it turns out to be", async () => {
    const { grade } = term();
    await grade({ red: HALF }, { adjust: "student,points\nred,0.5\n" });
    expect((await grade({ red: HALF }, { groups: "red,ada,ben\n" })).marks).toEqual({ ada: 1.5, ben: 1.5 });
    expect((await grade({ red: HALF }, { groups: "green,ada,ben,red\n" })).marks).toMatchObject({
      ada: 1.5,
      ben: 1.5,
    });
  });

  test("leaves out a student who is withdrawn, until that is undone", async () => {
    const { grade, out } = term();
    expect(
      (await grade({ ada: RIGHT, ben: HALF }, { adjust: "student,withdrawn\nben,yes\n" })).marks,
    ).toEqual({
      ada: 2,
    });
    expect(existsSync(join(out, "feedback/ben.txt"))).toBe(false);
    expect((await grade({ ada: RIGHT }, { adjust: "student,undo\n,1\n" })).marks).toEqual({ ada: 2, ben: 1 });
  });
});

describe("the staff's own files", () => {
  test("stay, even among a student's, and one of ours that they edited is set aside", async () => {
    const own = {
      "sources/model.c": "1",
      "sources/ada/notes.txt": "2",
      "feedback/week-3.txt": "3",
      "feedback/ada/sent": "4",
    };
    const { grade, out } = term({}, scratch(own));
    await grade({ "ada/a.sh": RIGHT, "ada/old.sh": "" });
    put(out, { "feedback/ada.txt": "Well done." });
    const { said } = await grade({ ada: HALF });
    expect(Object.keys(own).map((path) => read(out, path))).toEqual(Object.values(own));
    expect(readdirSync(join(out, "sources/ada"))).toEqual(["a.sh", "notes.txt"]);
    expect(read(/That version is now (.*)\.$/m.exec(said)[1])).toBe("Well done.");
    expect(read(out, "feedback/ada.txt")).toContain("Mark: 1 / 2");
  });

  test.each([
    "grades.csv",
    "results.json",
    "report.html",
    "feedback/ada.txt",
    "sources/ada/a.sh",
    "record/notes",
  ])("are not replaced when one is called %s", async (path) => {
    const { attempt, out } = term({}, scratch({ [path]: "{}" }));
    expect(await attempt({ ada: RIGHT })).toMatchObject({
      status: 2,
      said: expect.stringContaining("did not write"),
    });
    expect(read(out, path)).toBe("{}");
  });
});

describe("the record", () => {
  const frozen = (name) => {
    const out = scratch();
    cpSync(join(import.meta.dirname, "frozen", name), out, { recursive: true });
    return out;
  };
  const scoresOf = (marks) =>
    Object.fromEntries(Object.entries(marks).map(([name, { score, status }]) => [name, score ?? status]));

  test.each([
    ['{"format": "simplecity-class", "vers', "is damaged"],
    ['{"format": "simplecity-class", "version": 1}', "is damaged: revision is missing"],
    ['{"format": "simplecity-class", "version": 2}', "a newer version"],
  ])("is not written over when it holds %s", async (text, complaint) => {
    const { attempt, out } = term({}, scratch({ "record/class.json": text }));
    expect(await attempt({ ada: RIGHT })).toMatchObject({
      status: 2,
      said: expect.stringContaining(complaint),
    });
    expect(read(out, "record/class.json")).toBe(text);
  });

  test("runs a program again whose result is lost, and keeps its decisions", async () => {
    const { grade, out } = term();
    await grade({ ada: HALF, ben: RIGHT }, { adjust: "student,points\nada,0.5\n" });
    rmSync(join(out, "record/results"), { recursive: true });
    expect((await grade({ ben: RIGHT })).marks).toEqual({ ada: 1.5, ben: 2 });
  });

  test("of version 1 opens with every mark and decision", async () => {
    const out = frozen("out-1");
    const written = JSON.parse(read(out, "results.json")).students;
    const { marks, decisions } = await (await review(out)).look();
    expect(scoresOf(marks)).toEqual(
      Object.fromEntries(written.map(({ student, score, status }) => [student, score ?? status])),
    );
    expect(decisions).toEqual(
      JSON.parse(read(import.meta.dirname, "frozen/out-1/record/class.json")).decisions,
    );
    for (const { student, earlier = [] } of written)
      expect(marks[student].student.earlier).toMatchObject(earlier);
    expect(existsSync(join(out, "edited"))).toBe(false);
  });

  describe("made from a folder of release 0.1", () => {
    const MARKS = { ada: 1.5, ben: 1.75, cy: 1, dee: 1.8, eve: "needs-review", fay: 2 };
    const SHEET = read(import.meta.dirname, "frozen/out-0.1-sheet.csv");
    const manifest = { deadline: "2031-03-04 12:00Z" };

    test.each([true, false])(
      "has its marks, and a copy of its files (with report.html: %s)",
      async (hasReport) => {
        const out = frozen("out-0.1");
        const before = read(out, "grades.csv");
        if (!hasReport) rmSync(join(out, "report.html"));
        const { marks } = await (await review(out)).look();
        expect(scoresOf(marks)).toEqual(MARKS);
        expect(marks.ada.comment).toBe("Seen in office hours.");
        expect(read(out, "record/release-0.1/grades.csv")).toBe(before);
      },
    );

    test.each([{}, { adjust: SHEET }])(
      "keeps its decisions for unchanged work, and holds the rest (%#)",
      async (sheets) => {
        const { grade } = term(manifest, frozen("out-0.1"));
        const { marks, by } = await grade({ red: HALF, cy: RIGHT, dee: RIGHT, "fay/b.sh": RIGHT }, sheets);
        expect(marks).toEqual({ ...MARKS, cy: "needs-review" });
        expect(by.cy.earlier).toMatchObject([{ score: 1 }]);
        expect(by.ada.earlier).toBeUndefined();
      },
    );
  });
});
