import { expect, test } from "vitest";
import { adviceFor, windowOf, withoutRepeatedQuote } from "../src/advice.ts";

test("a note does not quote again what a rule quotes", () => {
  const rules = [{ id: "memory", evidence: "It leaks memory:\n#0 in main" }];
  const other = "It failed in 2 runs. It exited with status 1:\nNo such file";
  expect(withoutRepeatedQuote("It failed in 2 runs. It leaks memory:\n#0 in load", rules)).toBe(
    "It failed in 2 runs. It leaks memory. See memory.",
  );
  expect(withoutRepeatedQuote(other, rules)).toBe(other);
});

test("a fault that hides an earlier rule is fixed before those that follow that rule", () => {
  const rules = [
    { id: "input", verdict: "wrong" },
    { id: "growth-order", verdict: "unjudged", hiddenBy: "final-map" },
    { id: "refresh", verdict: "wrong" },
    { id: "final-map", verdict: "wrong" },
  ].map((rule) => ({ ...rule, score: 0, max: 1 }));
  expect(adviceFor({ rules }).fixes.map((fix) => fix.rules[0].id)).toEqual(["input", "final-map", "refresh"]);
});

test.each([
  [[4], [2, 3, 4, 5, 6]],
  [
    [4, 1],
    [0, 1, 2, 3, 4],
  ],
  [
    [5, 9],
    [5, 6, 7, 8, 9],
  ],
  [
    [4, 11],
    [2, 3, 4, 5, 6],
  ],
  [[11], [7, 8, 9, 10, 11]],
])("a small picture of faults in columns %j shows columns %j", (places, columns) => {
  const panels = [{ title: "Yours", rows: [Array(12).fill("R")] }];
  expect(windowOf({ panels, marked: places.map((x) => ({ x, y: 0 })) })).toEqual({ columns, rows: [0] });
});
