import { expect, test } from "vitest";
import { adviceFor, commandsFor, windowOf } from "../src/advice.ts";

test("the commands that show a fault write only the files that its input needs", () => {
  const run = { args: [], stdin: "2\ncity\n8\ncopy\n9\n", files: { city: "1", copy: "old" } };
  expect(commandsFor({ run })).toHaveLength(3);
  expect(commandsFor({ run, shortInput: "2\ncity\n9\n" })).toEqual([
    "printf 1 > city",
    String.raw`printf '2\ncity\n9\n' | ./program`,
  ]);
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
