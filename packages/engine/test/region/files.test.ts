import { decodeText } from "@simplecity/common/encoding";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeConfig, parseConfig } from "../../src/region/config-file.ts";
import { makeLayout, parseLayout } from "../../src/region/layout-file.ts";
import { regionRules } from "../../src/region/rules.ts";
import { STANDARD_REGION } from "../../src/region/settings.ts";
import { startRegion } from "../../src/region/state.ts";
import { holds } from "../support/properties.ts";
import { bytes, utf16, valueIn } from "../support/talk.ts";
import { layoutFrom, layouts } from "./random.ts";

const layout = (content, maxSide = 8) =>
  parseLayout(decodeText(bytes(content)), "r.csv", STANDARD_REGION, maxSide);

describe("a layout", () => {
  test("written and read again is the same, with no warning", () => {
    holds(
      fc.property(layouts, (rows) => {
        const text = makeLayout(startRegion(layoutFrom(rows), regionRules(STANDARD_REGION)));
        expect(valueIn(layout(text))).toEqual({ content: layoutFrom(rows), warnings: [] });
      }),
      500,
    );
  });

  test.each([
    ["CRLF", "R,-, \r\n ,T,I\r\n\r\n"],
    ["CR", "R,-, \r ,T,I"],
    ["a BOM", "\ufeffR,-,\n,T,I"],
    ["UTF-16", utf16("R\t-\t\r\n\tT\tI\r\n")],
    ["Windows-1252", Buffer.from("R,\x96,\xa0\n,T,I", "latin1")],
    ["semicolons", "R;-;\n;T;I"],
    ["quotes", '"R", "-" ,""\n" ","T","I"'],
    ["spaces, tabs and lower case", " r ,\t- , \n , t,i "],
    ["other dashes", "R,\u2212, \n ,T,I"],
    ["blank lines", "\n\nR,-, \n  \n ,T,I\n\t\n"],
  ])("with %s reads as a clean one", (_, content) => {
    expect(valueIn(layout(content))).toEqual({ content: layoutFrom(["R- ", " TI"]), warnings: [] });
  });

  test.each([
    ["Our town, version 2\nR;T", ["RT"], "title"],
    ['"Plan, R",,\nR,T', ["RT"], "title"],
    ["R,T,\nI, ,\n", ["RT", "I "], "adds no column"],
    ["R,T,C\nI", ["RTC", "I  "], "row 2 is short"],
  ])("%j is read with a warning", (text, rows, warning) => {
    expect(valueIn(layout(text))).toEqual({
      content: layoutFrom(rows),
      warnings: [expect.stringContaining(warning)],
    });
  });

  test("keeps rows of blanks, and blank lines inside one column", () => {
    expect(valueIn(layout(",\nR,T\n , ")).content).toEqual(layoutFrom(["  ", "RT", "  "]));
    expect(valueIn(layout("\nR\n\n \nT\n\n")).content).toEqual(layoutFrom(["R", " ", " ", "T"]));
  });

  test.each([
    ["\n \n", "r.csv is empty."],
    ["Our town", 'r.csv has no cells, only "Our town" in row 1, column 1.'],
    ["T,X,R\nR,R,R", 'r.csv, row 1, column 2: "X" is not a cell. Use R, I, C, -, T, #, P or a blank.'],
    ["Title\nMore\nR,R", 'r.csv, row 2, column 1: "More" is not a cell.'],
    ["R,R\n\nR,RR", 'r.csv, row 3, column 2: "RR" is not a cell.'],
    ["R,2", 'r.csv, row 1, column 2: "2" is not a cell.'],
    ["R;T\nR,T", 'r.csv, row 1, column 1: "R;T" is not a cell.'],
    ['R,"T,R\nR,R,R', 'r.csv, row 1, column 2: ""T,R" is not a cell.'],
    ["R,\x1b[0m", '"\\x1b[0m" is not a cell.'],
    [`${"R,".repeat(8)}R`, "r.csv has more than 8 columns in row 1."],
    ["R,R\n".repeat(9), "r.csv has more than 8 rows."],
    ["R,R\n".repeat(900), "r.csv has more than 8 rows."],
    [`R${"\n".repeat(8)}R`, "r.csv has more than 8 rows."],
  ])("%j is refused", (text, message) => {
    expect(layout(text).error).toContain(message);
  });

  test("of the largest size is read, under a title and with trailing separators", () => {
    expect(valueIn(layout(`Title\n${`${"R,".repeat(8)}\n`.repeat(8)}`)).content).toMatchObject({
      width: 8,
      height: 8,
    });
  });
});

describe("a configuration", () => {
  const config = { layout: "C:\\maps\\a b.csv", timeLimit: 0, refreshRate: 3 };

  test.each([
    makeConfig(config),
    "Notes: week 2\r\n REFRESH  rate : 3\r\n\r\ntimelimit:0\r\nRegion layout: C:\\maps\\a b.csv ",
    "C:\\maps\\a b.csv\n0\n3",
    "Week 2\nC:\\maps\\a b.csv\n0\n3",
    '"Region Layout:C:\\maps\\a b.csv",,\nTime Limit:,0,\nRefresh Rate:\t3.0\n,,',
  ])("%j is read", (text) => {
    expect(valueIn(parseConfig(text, "c.txt")).content).toEqual(config);
  });

  test.each([
    ["", "c.txt is empty."],
    ["a.csv\n5", 'c.txt, line 1: "a.csv" does not start a configuration'],
    [
      "Region Layout:a\nTime Limt:5\nRefresh Rate:1",
      'c.txt: the "Time Limit:" line is missing. Line 2 reads "Time Limt:5".',
    ],
    [
      "Region Layout:a\nTime Limit:5\nTime Limit:6",
      'c.txt, line 3: "Time Limit:6" repeats Time Limit from line 2.',
    ],
    ["Region Layout:\nTime Limit:5\nRefresh Rate:1", "c.txt, line 1: Region Layout names no file."],
    ["a\n-1\n1", 'c.txt, line 2: Time Limit is "-1", but must be a whole number, 0 or more.'],
    ["a\n2.5\n1", 'Time Limit is "2.5"'],
    ["a\n1.000\n1", 'Time Limit is "1.000"'],
    ["a\n5\n0", 'c.txt, line 3: Refresh Rate is "0", but must be a whole number, 1 or more.'],
  ])("%j is refused", (text, message) => {
    expect(parseConfig(text, "c.txt").error).toContain(message);
  });
});
