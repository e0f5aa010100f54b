import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/commands.ts";
import { fillGradebook } from "../src/gradebooks/fill.ts";
import { statusesOf } from "../src/gradebooks/moodle-status.ts";
import { readGradebook } from "../src/gradebooks/read.ts";
import { gradebookRemarks } from "../src/gradebooks/remarks.ts";
import { readAdjustments } from "../src/sheets/adjustments.ts";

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
])("a Canvas export with %s gives only the filled cells, in its dialect", (_, encode, separator, point) => {
  const filled = fillGradebook(
    readGradebook(file(encode(canvas(separator, "", "0", `5${point}00`))), "city"),
    MARKS,
  );
  const mark = (text) => text.replace(".", point === "^" ? "," : ".");
  const rows = [
    ["Student", "ID", "Section", "City (55)"],
    ['"One, A"', 7, "A", mark("1.67")],
    ['"Two, Zoë"', 8, "A", mark("5.00")],
  ];
  expect(Buffer.from(filled.bytes)).toEqual(encode(rows.map((row) => `${row.join(separator)}\r\n`).join("")));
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

const upload = (rows, column, marks = MARKS) => {
  const filled = fillGradebook(readGradebook(file(`${rows.join("\n")}\n`), column), marks);
  const lines = Buffer.from(filled.bytes).toString().trimEnd().split("\n");
  return { lines, said: gradebookRemarks(filled).join("\n") };
};

test("Canvas gets each of its own identifying columns, and no title, note, other mark or old maximum", () => {
  const who = "LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section";
  const rows = [
    "Marks for spring",
    `${who},Notes,Name,Quiz (3),City (55)`,
    'Points Possible,,,,,,,,,,2,"1,000.00"',
  ];
  expect(upload([...rows, "One,A,7,s,l,i,r,A,keen,x,2", "Four,D,10,,,,,A,,,1,4"], "City").lines).toEqual([
    `${who},City (55)`,
    "One,A,7,s,l,i,r,A,333.33",
  ]);
});

test("columns that were moved go back into Canvas's order", () => {
  const rows = ["City (5),Section,ID,Student", "6,,,Points Possible", ",A,7,A One"];
  expect(upload(rows, "City").lines).toEqual(["Student,ID,Section,City (5)", "A One,7,A,2.00"]);
});

test("a column that Canvas will make a new assignment keeps its maximum", () => {
  const rows = ["Student,ID,Section,Quiz (3),City", "    Points Possible,,,2,6", "A One,7,A,2,"];
  expect(upload(rows, "City").lines).toEqual([
    "Student,ID,Section,City",
    "    Points Possible,,,6",
    "A One,7,A,2.00",
  ]);
});

test.each(["complete", "B+", "85%", "bestanden"])("the mark %s is left, and named", (text) => {
  const rows = ["Student,ID,Section,City (5)", "Points Possible,,,3", `A One,7,A,${text}`, "Three,9,A,-"];
  const { lines, said } = upload(rows, "City");
  expect(lines.slice(1)).toEqual(["Three,9,A,3.00"]);
  expect(said).toContain(`"${text}" for A One (7)`);
});

test("a maximum of 1,000 is not taken for 1, but Moodle's three decimals are decimals", () => {
  expect(() => upload(["Student,ID,Section,City", 'Points Possible,,,"1,000"'], "City")).toThrow(
    /1000 or 1\./,
  );
  const { lines, said } = upload(
    ["Identifier,Full name,Grade,Maximum Grade", "Participant 7,A One,1.125,30.000"],
    "Grade",
  );
  expect([lines[1], said]).toEqual([
    "Participant 7,A One,10.00,30.000",
    expect.stringMatching(/replaced: A One/),
  ]);
});

test.each([
  [
    "English",
    "Identifier,Full name,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments",
  ],
  ["Swedish", "Identifierare,Namn,Grade,Max,Senast ändrad (inlämning),Senast ändrad (betyg),Kommentarer"],
])("an old worksheet in %s undoes no other grade, and deletes no comment", (_, headings) => {
  const times = '"3 mars 2031, 09:15",-';
  const rows = (comment) => [headings, `P 7,A One,,3,${times},`, `P 10,Four,2.00,3,${times},${comment}`];
  expect(upload(rows(""), "Grade").lines).toEqual([
    headings.replace(/,[^,]*$/, ""),
    `P 7,A One,1.00,3,${times}`,
    `P 10,Four,,3,${times}`,
  ]);
  const { lines, said } = upload(rows("Good"), "Grade");
  expect([lines[2], said]).toEqual([
    `P 10,Four,,3,${times},Good`,
    expect.stringMatching(/also imports the column/),
  ]);
});

test.each([
  ["French", "Remis pour évaluation", ["Non évalué", "En cours d'évaluation"], "Oui", "Non", undefined],
  ["Japanese", "評定のため提出済み", ["未採点", "採点中"], "Yes", "No", undefined],
  ["Hungarian", "Leadva értékelésre", ["Nincs pontozva", "Kiadva"], "Igen", "Nem", /"Nem"/],
])(
  "with markers and a marking workflow in %s, only the locked row is not filled",
  (_, status, states, yes, no, doubt) => {
    const row = (id, state, lock) =>
      `P ${id},N${id} M,${status} - ${state},Some Marker,,9,${state},${lock},-,-,`;
    const rows = [
      "a,b,c,d,Mark,e,f,g,h,i,j",
      row(1, states[0], yes),
      row(2, states[0], yes),
      row(3, states[1], yes),
    ];
    const gradebook = readGradebook(file([...rows, row(4, states[0], no)].join("\n")), "Mark");
    const doubts = statusesOf(gradebook.rows).map((markers) => markers.doubt);
    expect(doubts).toEqual([undefined, undefined, undefined, doubt && expect.stringMatching(doubt)]);
    expect(gradebook.rows.map(({ maximum }) => maximum)).toEqual([9, 9, 9, doubt ? 9 : undefined]);
  },
);

test.each([
  ["a total row", (rows) => [...rows, ["Total", "", "", "2", "6"]]],
  ["its columns in another order", (rows) => rows.map((row) => row.toReversed())],
])("a worksheet with %s still gives its participants and their lateness", (_, edit) => {
  const rows = [
    ["Identifier", "Full name", "Status", "Grade", "Maximum Grade"],
    ["Participant 7", "A One", "Submitted for grading - 2 hours late", "", "3"],
    ["Participant 10", "Four", "Submitted for grading", "2", "3"],
  ];
  const gradebook = readGradebook(file(edit(rows).join("\n")), "Grade");
  expect(gradebook.rows.map(({ person }) => person.kinds)).toEqual([{ 7: "moodle" }, { 10: "moodle" }]);
  expect(statusesOf(gradebook.rows).map(({ isLate }) => isLate)).toEqual([true, false]);
  expect(gradebook.unfilledRows).toBe("blank");
});

test("filling changes neither the gradebook nor the marks", () => {
  const gradebook = readGradebook(file(canvas(",", "", "0")), "City");
  const before = JSON.stringify([gradebook, MARKS]);
  expect(fillGradebook(gradebook, MARKS)).toEqual(fillGradebook(gradebook, MARKS));
  expect(JSON.stringify([gradebook, MARKS])).toBe(before);
});

test("a sheet in UTF-16 with no byte order mark is refused for that", () => {
  const path = file(Buffer.from(canvas(",", "", "0"), "utf16le"));
  expect(() => readGradebook(path, "city")).toThrow("UTF-16 with no byte order mark");
});
