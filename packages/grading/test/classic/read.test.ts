import { encodeText } from "@simplecity/common/encoding";
import { describe, expect, test } from "vitest";
import { simulate } from "../../src/core/program.ts";
import { markOutput } from "../../src/mark.ts";
import { dialogueWith, idsWith, marked, programWith, rubricFor, WORDINGS } from "./programs.ts";

const CITY = "3\n900\n7\n5 20\n1\n3\n6 9\n5 11\n4\n0\n2\n0\n";
const TYPED = "2 city.txt 5 6 3 0 0 4 1 1 4 0 1 4 0 2 4 1 2 3 2 2 12 oops\n1 5 2 0 5 2 0 1 5 7 5 4 0 0 9\n";
const inputOf = (typed) => ({ stdin: encodeText(typed), files: new Map([["city.txt", encodeText(CITY)]]) });
const pasted = (options, typed = TYPED) =>
  markOutput(rubricFor(), inputOf(typed), simulate(dialogueWith(options), inputOf(typed)).output);

describe.each(Object.entries(WORDINGS))("rewording %s", (_, reword) => {
  test("costs exact-text and nothing else", async () => {
    const { faults, questions } = await marked(programWith({ reword }));
    expect([faults, questions]).toEqual([{ "exact-text": "wrong" }, []]);
  });

  test("breaks only exact-text in one output", () => {
    expect(idsWith("wrong", pasted({ reword }))).toEqual(["exact-text"]);
  });
});

test("a figure that is wrong is found in another language too", async () => {
  const reword = WORDINGS["Spanish, with the status upside down"];
  const { mistakes } = await marked(
    programWith({ reword, mistakes: ["health-not-shared", "gold-mines-ignored"] }),
  );
  expect(mistakes).toEqual(["health-not-shared", "gold-mines-ignored"]);
});

test.each([
  ["\n\n", 'an extra blank line before "Please select:"'],
  ["", 'no blank line before "Please select:"'],
])("a blank line too many or too few is called that (%#)", async (blank, words) => {
  const { faults, rule } = await marked(programWith({ reword: (text) => (text === "\n" ? blank : text) }));
  expect(faults).toEqual({ "exact-text": "wrong" });
  expect(rule("exact-text").evidence).toContain(words);
});

test("a figure that cannot be placed is asked about, and the answer is used", async () => {
  const program = programWith({
    reword: (text) => text.replace(/Population Change: .*/, "Newcomers: 1234567\nMayors: 1"),
  });
  const { questions, faults } = await marked(program);
  expect(faults.status).toBe("unjudged");
  expect(questions[0].choices.map(({ answer }) => answer)).toEqual([
    "change=newcomers",
    "change=mayors",
    "change=none",
  ]);
  const answered = await marked(program, rubricFor(), { answers: { change: "newcomers" } });
  expect([answered.faults.status, answered.questions]).toEqual(["wrong", []]);
  const mistyped = await marked(program, rubricFor(), { answers: { change: "newcomer" } });
  expect(mistyped.questions[0].reason).toContain("change=newcomer names nothing");
});

/** Draws each map again, from its rows of cells. */
const redrawing = (draw) => (text) => {
  const rows = [...text.matchAll(/^[ \d]+\|(.*)\|$/gm)].map(([, row]) => [...row]);
  return rows.length > 0 ? `${draw(rows).join("\n")}\n` : text;
};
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
  ["no bars", (text) => text.replaceAll("|", "").replace(/ +$/gm, "")],
  ["spaces", redrawing(separated(" ", " "))],
  ["tabs", redrawing(separated("\t", "0"))],
  ["commas", redrawing(separated(",", ""))],
  ["boxes", redrawing(boxed)],
])("a map with %s costs exact-text and nothing else", async (_, reword) => {
  const { faults, questions } = await marked(programWith({ reword }));
  expect([faults, questions]).toEqual([{ "exact-text": "wrong" }, []]);
});

test.each([
  ["between bars", (rows) => [[...rows.keys()].join(""), ...rows.map((row, y) => `${y}|${row.join("")}|`)]],
  ["with spaces", separated(" ", ".")],
])("a map %s that swaps x and y is the map's fault alone", async (_, draw) => {
  const swapped = (rows) => draw(rows.map((_, x) => rows.map((row) => row[x])));
  const { faults, questions } = await marked(programWith({ reword: redrawing(swapped) }));
  expect([faults, questions]).toEqual([{ map: "wrong" }, []]);
});

test("a map with no numbers loses only that part", () => {
  const reword = redrawing((rows) => rows.map((row) => row.join("").replaceAll(" ", ".")));
  const { parts } = pasted({ reword }).find(({ id }) => id === "map");
  expect(parts.map(({ verdict }) => verdict)).toEqual(["holds", "broken"]);
});

test("a map that cannot be read is asked about, and can be awarded", async () => {
  const reword = redrawing((rows) => [`Buildings: ${rows.flat().join("")}`]);
  const { questions, faults } = await marked(programWith({ reword }));
  expect(faults.map).toBe("unjudged");
  expect([questions[0].column, questions[0].choices[1].answer]).toEqual(["award", "map=0"]);
});

test("one output shows a wrong rule, and a right one shows none", () => {
  expect(idsWith("wrong", pasted({}))).toEqual([]);
  expect(idsWith("wrong", pasted({ mistakes: ["gold-mines-ignored"] }))).toEqual(["growth"]);
  expect(idsWith("wrong", pasted({ mistakes: ["demolish-refunds"] }))).toEqual(["demolish"]);
});

test("one output is not taken to show rules that it never reaches", () => {
  expect(idsWith("right", pasted({}, "1 10 5 6 7 5 9"))).toEqual(["exact-text"]);
  const shown = idsWith("right", pasted({}));
  expect(shown).toEqual(expect.arrayContaining(["map", "status", "long-info"]));
  for (const id of ["neighbors", "growth", "turn-growth", "save", "construct"])
    expect(shown).not.toContain(id);
});

test("a fault in one output does not excuse the parts of other rules that it leaves unseen", () => {
  const rules = pasted(
    { reword: (text) => text.replace("\n60 /", "\n6 /") },
    "2 city.txt 4 0 0 4 0 1 4 1 2 4 2 1 9",
  );
  expect(idsWith("wrong", rules)).toEqual(["long-info"]);
  expect(idsWith("right", rules)).not.toContain("health");
});

test("output with no menu is not a run of this game", () => {
  expect(markOutput(rubricFor(), inputOf(TYPED), "Hello.\n")).toBeUndefined();
});

const rewordingStatus = (change) =>
  programWith({ reword: (text) => (text.startsWith("Turn") ? change(text) : text) });
const RATE = /Population Growth Rate: .*\n/;

test.each([
  ["first", (text) => `Buildings: 7\n${text.replace(RATE, "")}`],
  ["in its place", (text) => text.replace(RATE, "Buildings: 7\n")],
])("a spare number that is printed %s is not taken for a figure that is lacking", async (_, change) => {
  const { questions, rule } = await marked(rewordingStatus(change));
  expect(rule("status").verdict).toBe("unjudged");
  expect(questions[0].choices.map(({ answer }) => answer)).toEqual(["rate=buildings", "rate=none"]);
});

test("a wrong figure with a like label is placed by the course's order", async () => {
  const { questions, rule } = await marked(rewordingStatus((text) => text.replace(RATE, "Growth: 7\n")));
  expect(rule("status").evidence).toContain("Rate: 7");
  expect(questions).toEqual([]);
});

test("the staff's answer overrides a label", async () => {
  const program = rewordingStatus((text) => text.replace("Revenue:", "Revenue: 7\nIncome:"));
  const { faults } = await marked(program, rubricFor(), { answers: { revenue: "income" } });
  expect(faults).toEqual({ "exact-text": "wrong" });
});

test("each figure can be pointed at where it was printed, behind colors and on a prompt's line", async () => {
  const reword = (text) =>
    WORDINGS["one prompt"](text).replace(
      /Population Change: .*/,
      "\x1b[31mNewcomers:\x1b[0m 1234567\nMayors: 1",
    );
  const { slots, runs, questions } = await marked(programWith({ reword }));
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
