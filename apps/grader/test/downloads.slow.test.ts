// One class over several downloads: who is who, and which submission counts.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { put, read, scratch } from "../../../test/support/commands.ts";
import { HALF, RIGHT, suiteFiles, term, WRONG } from "./term.ts";

const moodle = (scripts) =>
  Object.fromEntries(
    Object.entries(scripts).map(([name, text]) => [`${name}_assignsubmission_file/a.sh`, text]),
  );
const worksheet = (...rows) =>
  `Identifier,Full name,Email address,Status,City,Maximum Grade\n${rows.map((row) => `Participant ${row},,2\n`).join("")}`;
const gradescope = (script, time, ...names) => ({
  "submission_1/a.sh": script,
  "submission_metadata.yml": `submission_1:\n  :created_at: ${time}\n  :submitters:\n${names.map((name) => `  - :name: ${name}\n    :sid: s-${name}\n`).join("")}`,
});
const everyone = (out) =>
  JSON.parse(read(out, "results.json")).students.map(({ student, ids, score }) => [student, ids[0], score]);

describe("older work", () => {
  test("does not take the place of newer, unless the staff ask or the download itself has changed back", async () => {
    const { grade } = term();
    const first = scratch({ "ada/a.sh": WRONG, "ben/a.sh": HALF });
    await grade(first);
    await grade({ ada: RIGHT });
    expect(await grade(first)).toMatchObject({
      marks: { ada: 2, ben: 1 },
      said: expect.stringMatching(/older work.*: ada\./),
    });
    expect((await grade(first, {}, "--revert")).marks.ada).toBe(0);
    put(first, { "ada/a.sh": RIGHT });
    expect((await grade(first)).marks.ada).toBe(2);
  });

  test("is known by its time, though it was never graded", async () => {
    const { grade } = term();
    await grade(gradescope(RIGHT, "2031-03-03 10:00:00 Z", "ada"));
    expect((await grade(gradescope(WRONG, "2031-03-01 10:00:00 Z", "ada"))).marks).toEqual({ ada: 2 });
  });

  test("does not undo a resubmission after the staff have gone back to the milestone for an appeal", async () => {
    const { grade } = term();
    const milestone = scratch({ "ada/a.sh": WRONG, "ben/a.sh": HALF, "cy/a.sh": HALF });
    const handIn = scratch({ "ada/a.sh": HALF, "ben/a.sh": RIGHT });
    const final = { flags: ["--suite", scratch({ ...suiteFiles(), "c.in": "1\n", "c.out": "2\n" })] };
    await grade(milestone);
    await grade(handIn, final);
    const { marks } = await grade({ ada: RIGHT, cy: RIGHT }, final);
    expect(marks).toEqual({ ada: 3, ben: 3, cy: 3 });
    for (let appeal = 0; appeal < 2; appeal++) {
      expect((await grade(milestone)).marks).toEqual({ ada: 0, ben: 1, cy: 1 });
      expect(await grade(handIn, final)).toMatchObject({
        marks,
        said: expect.stringMatching(/older work.*: ada\./),
      });
    }
  });

  test("of a milestone is refused under the final's suite, and comes back with its decisions under its own", async () => {
    const { grade, attempt } = term();
    const milestone = scratch({ "ada/a.sh": HALF });
    const final = { flags: ["--suite", scratch({ ...suiteFiles(), "c.in": "1\n", "c.out": "2\n" })] };
    await grade(milestone, { adjust: "student,points\nada,0.5\n" });
    await grade({ ada: RIGHT }, final);
    await grade({ ada: RIGHT }, { ...final, adjust: "student,earlier\nada,drop\n" });
    expect(await attempt(milestone, { flags: [] })).toMatchObject({
      status: 2,
      said: expect.stringContaining("handed in again since"),
    });
    expect((await grade(milestone)).marks).toEqual({ ada: 1.5 });
    expect((await grade({ ada: RIGHT }, final)).marks).toEqual({ ada: 3 });
  });
});

describe("Moodle's students", () => {
  test("with one name and another number are not merged: the newcomer is held, unless a worksheet tells them apart", async () => {
    const [plain, listed] = [term(), term()];
    const gradebook = worksheet("1,Sam Lee,a@x.example,Submitted", "2,Sam Lee,b@x.example,Submitted");
    for (const [{ grade }, sheets] of [
      [plain, {}],
      [listed, { gradebook }],
    ]) {
      await grade(moodle({ "Sam Lee_1": RIGHT }), sheets);
      await grade(moodle({ "Sam Lee_2": HALF }));
    }
    expect(everyone(plain.out).toSorted()).toEqual([
      ["Sam Lee", "1", 2],
      ["Sam Lee", "2", null],
    ]);
    expect(everyone(listed.out).toSorted()).toEqual([
      ["Sam Lee", "1", 2],
      ["Sam Lee", "2", 1],
    ]);
  });

  test("keep their decisions when their names are revealed, and when a new assignment numbers them afresh", async () => {
    const { grade, out } = term();
    await grade(moodle({ Participant_1: HALF, Participant_2: WRONG }), { adjust: "student,points\n1,0.5\n" });
    await grade(moodle({ "Ada One_1": HALF, "Ben Two_2": WRONG }));
    await grade(moodle({ "Ada One_8": HALF, "Ben Two_9": RIGHT }));
    expect(everyone(out)).toEqual([
      ["Ada One", "8", 1.5],
      ["Ben Two", "9", 2],
    ]);
  });

  test("are held for work that came after the worksheet, until there is a new one", async () => {
    const { grade, out } = term({ deadline: "2031-03-04 12:00Z" });
    const sheet = (status) => ({ gradebook: worksheet(`1,Ada One,,${status}`, "2,Ben Two,,Submitted") });
    expect((await grade(moodle({ "Ada One_1": HALF, "Ben Two_2": HALF }), sheet("Draft"))).marks).toEqual({
      "Ada One": "needs-review",
      "Ben Two": 1,
    });
    for (let again = 0; again < 2; again++)
      expect((await grade(moodle({ "Ben Two_2": RIGHT }))).marks["Ben Two"]).toBe("needs-review");
    expect((await grade(undefined, sheet("Submitted"))).marks).toEqual({ "Ada One": 1, "Ben Two": 2 });
    expect(read(join(out, "gradebook.csv"))).toContain("Ben Two,,Submitted,2.00");
  });
});

test("a folder that is only like someone's name is held, and one named as their sources are is theirs", async () => {
  const { grade } = term();
  await grade({ "José Núñez": WRONG, "Ada Lane": WRONG });
  const { marks, said } = await grade({ "Jose Nunez": RIGHT, Ada_Lane: RIGHT, "Cy New": RIGHT });
  expect(marks).toEqual({ "Ada Lane": 2, "Cy New": 2, "Jose Nunez": "needs-review", "José Núñez": 0 });
  expect(said).toContain("New to the class: Cy New; Jose Nunez.");
});

test("one member's folder is the team's resubmission, and is late if the one before it was", async () => {
  const { grade } = term({ deadline: "2031-03-04 12:00Z" });
  await grade(gradescope(HALF, "2031-03-04 12:10:00 Z", "ada", "ben"));
  for (let again = 0; again < 2; again++)
    expect(Object.values((await grade({ ada: RIGHT })).by)).toMatchObject(
      Array(2).fill({ status: "late-no-time", provisional: 2 }),
    );
});

test("a member who moves keeps their extension, is told of what they lose, and leaves their group whole", async () => {
  const { grade } = term({ deadline: "2031-03-04 12:00Z" });
  const adjust = "group,extension,handed_in,points\nred,1d,,0.5\nblue,,2031-03-05 11:00Z,\n";
  await grade({ red: HALF, blue: RIGHT }, { groups: "red,ada,ben\nblue,cy\n", adjust });
  const { marks, said } = await grade(undefined, { groups: "blue,cy,ben\n" });
  expect(marks).toEqual({ ada: 1.5, ben: 2, cy: 2 });
  expect(said).toContain("red: 0.5 added no longer reaches ben");
});

test("points count once when a group is renamed, or when a kept decision is corrected", async () => {
  const { grade } = term();
  const sheets = (name, points) => ({
    groups: `${name},ada,ben\n`,
    adjust: `group,points\n${name},${points}\n`,
  });
  await grade({ ada: WRONG }, sheets("red", 0.5));
  expect((await grade({ ada: WRONG }, sheets("green", 0.5))).marks).toEqual({ ada: 0.5, ben: 0.5 });
  expect((await grade({ ada: HALF }, sheets("green", 0.5))).said).toMatch(
    /0.5 added is in the sheet, but was decided about an earlier/,
  );
  await grade(undefined, { adjust: "group,earlier\ngreen,keep\n" });
  expect((await grade(undefined, sheets("green", 0.75))).marks).toEqual({ ada: 1.75, ben: 1.75 });
});
