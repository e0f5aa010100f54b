import { encodeText } from "@simplecity/common/encoding";
import { expect, test } from "vitest";
import { exportWarning, makeSave, openTogether } from "../src/play.ts";

const open = (files, standing = []) =>
  openTogether(
    files.map(([name, text]) => ({ name, bytes: encodeText(text) })),
    standing,
  );
const WORKS = '{"game": "region", "zones": {"industrial": {"letter": "W"}}}';
const names = ({ cities }) => cities.map(({ fileName }) => fileName);

test("a configuration and its layout make one city, in either order", () => {
  const files = [
    ["r.csv", "T,R"],
    ["c.txt", "maps/r.csv\n5\n1"],
  ];
  for (const order of [files, files.toReversed()]) {
    const opened = open(order);
    expect([names(opened), opened.problems]).toEqual([["c.txt"], []]);
  }
});

test("every file is opened or named, even two of one name", () => {
  const opened = open([
    ["a.csv", "T,R"],
    ["a.csv", "T,C"],
    ["bad.csv", "T,X,R"],
    ["one.json", WORKS],
    ["two.json", WORKS],
    ["typo.json", '{"startingBudget": "lots"}'],
    ["c.txt", "gone.csv\n5\n1"],
  ]);
  expect(names(opened)).toEqual(["a.csv", "a.csv"]);
  expect(opened.rules.map(({ fileName }) => fileName)).toEqual(["one.json"]);
  expect(opened.problems).toEqual(
    [
      /^two.json was not used: one.json/,
      /^typo.json: startingBudget/,
      /^bad.csv, row 1/,
      /gone.csv.*together/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("a course's file is read under the rules beside it, or the standing ones", () => {
  const { rules } = open([["rules.json", WORKS]]);
  expect(names(open([["w.csv", "T,W,R"]]))).toEqual([]);
  expect(names(open([["w.csv", "T,W,R"]], rules))).toEqual(["w.csv"]);
  expect(
    names(
      open([
        ["w.csv", "T,W,R"],
        ["rules.json", WORKS],
      ]),
    ),
  ).toEqual(["w.csv"]);
});

test("a save that is cut short is called damaged, not a bad rules file", () => {
  const save = makeSave(open([["a.csv", "T,R"]]).cities[0].history);
  expect(open([["s.json", save.slice(0, 70)]]).problems).toEqual([
    expect.stringContaining("s.json is damaged"),
  ]);
});

test.each([
  [false, 0, undefined],
  [false, 1, "the region's people (1)"],
  [true, 0, "the variant's rules"],
  [true, 1, "the variant's rules and the region's people (1)"],
])("an export with variant %s after %i steps leaves out %s", (isVariant, steps, missing) => {
  const [{ history }] = open([["a.csv", "T,R"], ...(isVariant ? [["r.json", WORKS]] : [])]).cities;
  if (steps) history.performWithinLimits([history.game.nextTurn]);
  expect(exportWarning(history)).toBe(
    missing && `The course's file leaves out ${missing}. A save keeps them.`,
  );
});
