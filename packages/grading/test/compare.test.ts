import { expect, test } from "vitest";
import { firstDifference } from "../src/suite/compare.ts";

const differ = (expected, actual, mode = "exact") =>
  firstDifference(Buffer.from(expected), Buffer.from(actual), mode);

test.each([
  ["a\nb\n", "a\nc\n", { line: 2, column: 1, before: ["a"], expected: "b", actual: "c" }],
  ["a\n", "a", { expected: "a\\n", actual: "a", onlySpacing: true }],
  ["a\nb\n", "a\n", { line: 2, expected: "b", actual: null }],
  ["a\n", "a\nb\n", { line: 2, expected: null, actual: "b" }],
  ["a b\n", "a\u00a0b\x1b[0m\n", { actual: "a\\u00a0b\\x1b[0m", caret: 1 }],
  ["é\n", [0xe9, 10], { expected: "é", actual: "\\xe9" }],
])("%j against %j", (expected, actual, difference) => {
  expect(differ(expected, actual)).toMatchObject(difference);
});

test("a long line is cut to the part that differs", () => {
  const { actual, caret } = differ("x".repeat(999), `${"x".repeat(500)}y${"x".repeat(498)}`);
  expect([actual.replace(/x+/g, "x"), actual.length, actual[caret]]).toEqual(["[…cut…]xyx[…cut…]", 114, "y"]);
});

test("loose forgives line endings, trailing spaces and blank lines, and nothing else", () => {
  expect(differ("a\n\nb \n", "\r\na\t\rb", "loose")).toBeUndefined();
  expect(differ("a\nb\n", "a\n b\n", "loose")).toMatchObject({ line: 2 });
});
