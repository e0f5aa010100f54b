// Whole markings of classic programs that print in their own way. read.test.ts judges single outputs.
import { describe, expect, test } from "vitest";
import { markedFaulty, programWith, redrawing, rubricFor, WORDINGS } from "./programs.ts";

test("a figure that is wrong is found in another language too", async () => {
  const reword = WORDINGS["Spanish, with the status upside down"];
  const { mistakes } = await markedFaulty(
    programWith({ reword, mistakes: ["health-not-shared", "gold-mines-ignored"] }),
  );
  expect(mistakes).toEqual(["health-not-shared", "gold-mines-ignored"]);
});

const separated = (separator, filler) => (rows) => [
  "City map",
  ["", ...rows.keys()].join(separator),
  ...rows.map((row, y) => [y, ...row.map((cell) => cell.trim() || filler)].join(separator)),
];
const boxed = (rows) =>
  [["", ...rows.keys()], ...rows.map((row, y) => [y, ...row])].flatMap((cells) => [
    `║${cells.map((cell) => `${cell} `.padStart(3)).join("│")}║`,
    `╟${cells.map(() => "───").join("┼")}╢`,
  ]);

test.each([
  ["bars", "colors and dots", (text) => text],
  ["no bars", "one prompt", (text) => text.replaceAll("|", "").replace(/ +$/gm, "")],
  ["spaces", "the last choice", redrawing(separated(" ", " "))],
  ["tabs", "menus on one line", redrawing(separated("\t", "0"))],
  ["commas", "messages", redrawing(separated(",", ""))],
  ["boxes", "Spanish, with the status upside down", redrawing(boxed)],
])("a map with %s, and rewording %s, cost exact-text and nothing else", async (_, wording, redraw) => {
  const reword = (text) => WORDINGS[wording](redraw(text));
  const { faults, questions } = await markedFaulty(programWith({ reword }));
  expect([faults, questions]).toEqual([{ "exact-text": "wrong" }, []]);
});

test.each([
  ["between bars", (rows) => [[...rows.keys()].join(""), ...rows.map((row, y) => `${y}|${row.join("")}|`)]],
  ["with spaces", separated(" ", ".")],
])("a map %s that swaps x and y is the map's fault alone", async (_, draw) => {
  const swapped = (rows) => draw(rows.map((_, x) => rows.map((row) => row[x])));
  const { faults, questions } = await markedFaulty(programWith({ reword: redrawing(swapped) }));
  expect([faults, questions]).toEqual([{ map: "wrong" }, []]);
});

test("a map that cannot be read is asked about, and can be awarded", async () => {
  const reword = redrawing((rows) => [`Buildings: ${rows.flat().join("")}`]);
  const { questions, faults } = await markedFaulty(programWith({ reword }));
  expect(faults.map).toBe("unjudged");
  expect([questions[0].column, questions[0].choices[1].answer]).toEqual(["award", "map=0"]);
});

const rewordingStatus = (change) =>
  programWith({ reword: (text) => (text.startsWith("Turn") ? change(text) : text) });
const RATE = /Population Growth Rate: .*\n/;

test.each([
  ["first", (text) => `Buildings: 7\n${text.replace(RATE, "")}`],
  ["in its place", (text) => text.replace(RATE, "Buildings: 7\n")],
])("a spare number that is printed %s is not taken for a figure that is lacking", async (_, change) => {
  const { questions, rule } = await markedFaulty(rewordingStatus(change));
  expect(rule("status").verdict).toBe("unjudged");
  expect(questions[0].choices.map(({ answer }) => answer)).toEqual(["rate=buildings", "rate=none"]);
});

test("a wrong figure with a like label is placed by the course's order", async () => {
  const { questions, rule } = await markedFaulty(
    rewordingStatus((text) => text.replace(RATE, "Growth: 7\n")),
  );
  expect(rule("status").evidence).toContain("Rate: 7");
  expect(questions).toEqual([]);
});

test("the staff's answer overrides a label", async () => {
  const program = rewordingStatus((text) => text.replace("Revenue:", "Revenue: 7\nIncome:"));
  const { faults } = await markedFaulty(program, rubricFor(), { answers: { revenue: "income" } });
  expect(faults).toEqual({ "exact-text": "wrong" });
});

describe("a figure that cannot be placed", () => {
  const reword = (text) =>
    WORDINGS["one prompt"](text).replace(
      /Population Change: .*/,
      "\x1b[31mNewcomers:\x1b[0m 1234567\nMayors: 1",
    );
  const program = programWith({ reword });

  test("is asked about, and each figure can be pointed at, behind colors and on a prompt's line", async () => {
    const { slots, runs, questions, faults } = await markedFaulty(program);
    expect(faults.status).toBe("unjudged");
    expect(questions[0].choices.map(({ answer }) => answer)).toEqual([
      "change=newcomers",
      "change=mayors",
      "change=none",
    ]);
    const lineOf = ({ run, line }) => runs[run].output.split("\n")[line];
    const textOf = (place) => lineOf(place).slice(place.start, place.end);
    const named = (name) => slots.find((slot) => slot.name === name);
    for (const { places } of slots) for (const place of places) expect(textOf(place)).toMatch(/^-?\$?-?\d+$/);
    expect(named("turn").takenAs).toBe("turn");
    for (const place of named("turn").places) expect(lineOf(place).slice(0, place.start)).toMatch(/Turn: $/);
    const { canBe, takenAs, places } = named("newcomers");
    expect([canBe.includes("change"), takenAs]).toEqual([true, undefined]);
    expect(textOf(places.find(({ run }) => run === questions[0].run))).toBe("1234567");
  });

  test("is judged once the staff point at it, and stays held if their answer names nothing", async () => {
    const answered = await markedFaulty(program, rubricFor(), { answers: { change: "newcomers" } });
    expect([answered.faults.status, answered.questions]).toEqual(["wrong", []]);
    const mistyped = await markedFaulty(program, rubricFor(), { answers: { change: "newcomer" } });
    expect(mistyped.questions[0].reason).toContain("change=newcomer names nothing");
  });
});
