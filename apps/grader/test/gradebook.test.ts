import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { readAdjustments } from "../src/sheets/adjustments.ts";
import { fillGradebook } from "../src/sheets/fill-gradebook.ts";
import { readGradebook } from "../src/sheets/gradebook.ts";

const file = (content) => join(scratch({ "sheet.csv": content }), "sheet.csv");
const mark = (name, ids, score, status = "graded") => ({ person: { name, ids }, score, max: 3, status });
const MARKS = [
  mark("onea", ["7"], 1),
  mark("Zoë Two", [], 4),
  mark("three", ["9"], 3),
  mark("four", ["10"], undefined, "needs-review"),
  mark("stranger", ["99"], 3),
];

const canvas = (s, one, two, max = "5.00") =>
  [
    "Student,ID,Section,City (55),Total",
    ",,,Manual Posting,",
    `    Points Possible,,,${max},(read only)`,
    `"One# A",7,A,${one},1`,
    `"Two# Zoë",8,A,${two},`,
    "Three,9,A,EX,",
    "Four,10,A,2,",
    "Five,11,A,,",
    "",
  ]
    .map((row) => row.replaceAll(",", s).replace("#", ",").replaceAll("^", ","))
    .join("\r\n");

test.each([
  ["commas", (text) => Buffer.from(text), ",", "."],
  ["a BOM", (text) => Buffer.from(`\ufeff${text}`), ",", "."],
  ["semicolons, decimal commas and Windows-1252", (text) => Buffer.from(text, "latin1"), ";", "^"],
  ["tabs and UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le"), "\t", "."],
])("a Canvas export with %s differs only in the one column", (_, encode, separator, point) => {
  const filled = fillGradebook(
    readGradebook(file(encode(canvas(separator, "", "0", `5${point}00`))), "city"),
    MARKS,
  );
  expect(Buffer.from(filled.bytes)).toEqual(
    encode(canvas(separator, `1${point}67`, `5${point}00`, `5${point}00`)),
  );
  expect(
    [filled.unmatched, filled.absent, filled.untouched].map((people) => people.map(({ name }) => name)),
  ).toEqual([["stranger"], ["Five"], ["Three"]]);
});

test("a Moodle worksheet is joined on its identifier, in any language", () => {
  const sheet = (grade) =>
    `Kennung,Voller Name,Bewertung,Bestwertung\n"Teilnehmer/in 7",A One,${grade},"30,00"\n`;
  expect(
    Buffer.from(fillGradebook(readGradebook(file(sheet("")), "Bewertung"), MARKS).bytes).toString(),
  ).toBe(sheet('"10,00"'));
});

test("namesakes are not guessed between", () => {
  const gradebook = readGradebook(file("Student,ID,City\nPoints Possible,,5\nA B,1,\nA B,2,\n"), "City");
  expect(fillGradebook(gradebook, [mark("A B", [], 3)])).toMatchObject({
    filled: 0,
    unmatched: [{ name: "A B" }],
  });
});

test.each([
  [() => readGradebook(file(canvas(",", "", "")), "Town"), /no column called "Town". It has .*"City \(55\)"/],
  [() => readGradebook(file("Student,City\nA,\n"), "City"), /gives no maximum/],
  [
    () => readAdjustments(file("student,handed_in\nA,3/4/2031 9:00")),
    /row 2: handed_in is "3\/4\/2031 9:00"/,
  ],
  [() => readAdjustments(file("student,bonus\nA,1")), /the column "bonus" is not known/],
])("a sheet that cannot be used says why (%#)", (read, message) => {
  expect(read).toThrow(message);
});
