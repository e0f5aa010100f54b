import { encodeText } from "@simplecity/common/encoding";
import { expect, test } from "vitest";
import { simulate } from "../../src/core/program.ts";
import { markOutput } from "../../src/mark.ts";
import { dialogueWith, idsWith, redrawing, rubricFor, WORDINGS } from "./programs.ts";

const CITY = "3\n900\n7\n5 20\n1\n3\n6 9\n5 11\n4\n0\n2\n0\n";
const TYPED = "2 city.txt 5 6 3 0 0 4 1 1 4 0 1 4 0 2 4 1 2 3 2 2 12 oops\n1 5 2 0 5 2 0 1 5 7 5 4 0 0 9\n";
const inputOf = (typed) => ({ stdin: encodeText(typed), files: new Map([["city.txt", encodeText(CITY)]]) });
const pasted = (options, typed = TYPED) =>
  markOutput(rubricFor(), inputOf(typed), simulate(dialogueWith(options), inputOf(typed)).output);

test.each(Object.entries(WORDINGS))("rewording %s breaks only exact-text in one output", (_, reword) => {
  expect(idsWith("wrong", pasted({ reword }))).toEqual(["exact-text"]);
});

test.each([
  ["\n\n", 'an extra blank line before "Please select:"'],
  ["", 'no blank line before "Please select:"'],
])("a blank line too many or too few is called that (%#)", (blank, words) => {
  const rules = pasted({ reword: (text) => (text === "\n" ? blank : text) });
  expect(idsWith("wrong", rules)).toEqual(["exact-text"]);
  expect(rules.find(({ id }) => id === "exact-text").evidence).toContain(words);
});

test("a map with no numbers loses only that part", () => {
  const reword = redrawing((rows) => rows.map((row) => row.join("").replaceAll(" ", ".")));
  const { parts } = pasted({ reword }).find(({ id }) => id === "map");
  expect(parts.map(({ verdict }) => verdict)).toEqual(["holds", "broken"]);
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
