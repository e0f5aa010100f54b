// Whom a row of the sheet reaches.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { TargetFinder } from "../src/class/targets.ts";
import { Directory } from "../src/people/directory.ts";
import { personWith } from "../src/people/person.ts";
import { readAdjustments } from "../src/sheets/adjustments.ts";
import { readGroups } from "../src/sheets/groups.ts";

const file = (text) => join(scratch({ "sheet.csv": text }), "sheet.csv");
const student = (key, name, ids = [], group = undefined) => ({ key, person: personWith(name, ids), group });
const CLASS = [
  student("a", "Lê Tuấn", [], "Team 1.1"),
  student("b", "Mei Lin", [["7", "moodle"]], "Team 1.1"),
  student("c", "firstsam", [["0031", "canvas"]], "7"),
  student("d", "Kim Same", [["41", "student"]]),
  student("e", "Kim Same", [["42", "student"]]),
  student("f", "pupil10"),
];
const reached = (headings, cells) => {
  const whom = new TargetFinder(CLASS).find(readAdjustments(file(`${headings},points\n${cells},1\n`))[0]);
  return whom?.students?.join() ?? whom?.group;
};

test.each([
  ["student", "Lê Tuấn".normalize("NFD"), "a"],
  ["student", "mei_lin", "b"],
  ["student", '"Lin, Mei"', "b"],
  ["student", "Sam First", "c"],
  ["student", "31", "c"],
  ["student", "team 1.1", "Team 1.1"],
  ["group", "7", "7"],
  ["student,id", "Kim Same,42", "e"],
  ["group,student", "Team 1.1,Mei Lin", "b"],
  ["student", "pupil11", undefined],
  ["student", "Nobody Here", undefined],
])("under %s, %s reaches %s", (headings, cells, expected) => {
  expect(reached(headings, cells)).toBe(expected);
});

test.each([
  ["student", "Lê Tuân", /Did you mean Lê Tuấn\?/],
  ["student", "Le Tuan", /Did you mean Lê Tuấn\?/],
  ["student", "Lin Mei", /Did you mean Mei Lin \(7\)/],
  ["student", "Mei Lim", /Did you mean Mei Lin/],
  ["student", "Mei", /Did you mean Mei Lin/],
  ["group", "Team 11", /Did you mean the group Team 1\.1/],
  ["student", "7", /could be that group, or the student Mei Lin/],
  ["student", "Kim Same", /more than one student: Kim Same \(41\) or Kim Same \(42\)/],
  ["student,id", "Mei Lin,42", /no one student/],
  ["group,student", "7,Mei Lin", /no one student/],
  ["student,key", "Mei Lin,a", /not that student's/],
])("under %s, %s is refused", (headings, cells, complaint) => {
  expect(() => reached(headings, cells)).toThrow(complaint);
});

test("a gradebook's row takes a name without its accents, but not one with others", () => {
  const directory = new Directory();
  directory.add("row", personWith("Lê Tuấn", []));
  expect(["Le Tuan", "Lê Tuân"].map((name) => directory.find(personWith(name, [])))).toEqual([["row"], []]);
});

describe("the groups' components", () => {
  const groupsOf = (text, known = ["residential", "pollution"]) => readGroups(file(text), known);

  test("are read in any case and over several rows, as the group's name is", () => {
    const [{ members }] = groupsOf(
      'group,student,Components\nred,A,"Residential, pollution"\nRED,B,\nRed.,C,pollution\nred,C,residential\n',
    );
    expect(members.map(({ components }) => components)).toEqual([
      ["residential", "pollution"],
      undefined,
      ["pollution", "residential"],
    ]);
  });

  test.each([
    [
      "group,student,components\nred,A,polution\n",
      /"polution" is not a component. They are residential and pollution/,
    ],
    ["group,student,compnents\nred,A,pollution\n", /Did you mean "components"/],
    ["group,student,components\nred,A,residential,pollution\n", /"pollution" is under no heading/],
    ["group,member1,member2,components\nred,A,B,pollution\n", /one member/],
  ])("are refused in %j", (text, complaint) => {
    expect(() => groupsOf(text)).toThrow(complaint);
  });
});
