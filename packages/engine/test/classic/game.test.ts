import fc from "fast-check";
import { expect, test } from "vitest";
import { applyToCity } from "../../src/classic/actions.ts";
import { makeCityFile, parseCityFile } from "../../src/classic/course-file.ts";
import { classicRules } from "../../src/classic/rules.ts";
import { STANDARD_CLASSIC } from "../../src/classic/settings.ts";
import { copyCity } from "../../src/classic/state.ts";
import { holds } from "../support/properties.ts";
import { valueIn } from "../support/talk.ts";
import { cityFrom, expectSamePlay, moves, plans } from "./random.ts";

const rules = classicRules(STANDARD_CLASSIC);

test("the fast game equals the literal one", () => {
  holds(fc.property(plans, moves, (plan, actions) => expectSamePlay(plan, actions, rules)));
});

test("playing a copy leaves the original alone", () => {
  holds(
    fc.property(plans, moves, (plan, actions) => {
      const city = cityFrom(plan, rules);
      const copy = copyCity(city);
      for (const action of actions) applyToCity(copy, action);
      expect(city).toEqual(cityFrom(plan, rules));
    }),
    50,
  );
});

test("a save file written and read again is the same city", () => {
  holds(
    fc.property(plans, (plan) => {
      const city = cityFrom(plan, rules);
      expect(valueIn(parseCityFile(makeCityFile(city), "city.txt", rules))).toEqual(city);
    }),
  );
});

test("a save file runs down each column in turn, with a home's people on its line", () => {
  const city = valueIn(parseCityFile("2 70 3 0 5 12 1 0", "city.txt", rules));
  expect([...city.codes]).toEqual([0, 1, 5, 0]);
  expect(makeCityFile(city)).toBe("2\n70\n3\n0\n5 12\n1\n0\n");
});

test.each([
  ["", "c.txt is empty."],
  ["0 5 1", 'c.txt, line 1: the size is "0", but must be from 1 to 100.'],
  ["101 5 1", 'c.txt, line 1: the size is "101", but must be from 1 to 100.'],
  ["1\n$5\n1\n0", 'c.txt, line 2: the budget is "$5", but must be a whole number.'],
  ["1\r\n5\r\n1\r\n7", 'c.txt, line 4: the building code at (0,0) is "7", but must be from 0 to 6.'],
  ["1\n5\n1\n5 -2", 'c.txt, line 4: the population at (0,0) is "-2", but must be 0 or more.'],
  ["1\n5\n1\n5", 'c.txt, line 4: too few numbers. The file ends at "5", before the population at (0,0).'],
  ["1\n5\n1\n0\n\n3", 'c.txt, line 6: too many numbers. "3" follows the last of 1 by 1 cells.'],
  ["1 9007199254740992 1 0", "must be at most 9,007,199,254,740,991 for the city's figures to stay exact"],
  ["1 \x1b[2J 1 0", 'the budget is "\\x1b[2J"'],
])("the malformed save file %j is refused by line and value", (text, message) => {
  expect(parseCityFile(text, "c.txt", rules).error).toContain(message);
});
