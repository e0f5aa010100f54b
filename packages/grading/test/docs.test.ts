// The names that the staff's pages list are the ones that the grading has.
import { readFileSync } from "node:fs";
import { findGame } from "@simplecity/engine";
import { expect, test } from "vitest";
import { GRADABLE } from "../src/games.ts";
import { RUBRIC_KEYS } from "../src/rubric-file.ts";
import { STRUCTURE_RULES } from "../src/structure/rules.ts";

const RUBRIC_PAGE = readFileSync(new URL("../../../docs/rubric.md", import.meta.url), "utf8");

/** The names in backticks in the tables under a heading. */
function namesUnder(heading) {
  const section = RUBRIC_PAGE.split("\n## ").find((each) => each.startsWith(`${heading}\n`));
  const rows = section.split("\n").filter((line) => line.startsWith("|"));
  return [...rows.join().matchAll(/`([a-z][\w-]*)`/g)].map(([, name]) => name);
}

test("the rubric's page lists every rule, and no other", () => {
  const rules = GRADABLE.flatMap(({ id, rubric }) => rubric.rules(findGame(id).standard));
  expect(namesUnder("Rules").sort()).toEqual([...rules, ...STRUCTURE_RULES].map(({ id }) => id).sort());
});

test("it lists every name that an answer can have", () => {
  const names = GRADABLE.flatMap(({ rubric }) =>
    rubric.answerNames.map((name) => name.replace(/^area-/, "")),
  );
  expect(new Set(namesUnder("Answers about a program's output"))).toEqual(new Set([...names, "area-"]));
});

test("it lists every key of the rubric file", () => {
  expect(namesUnder("The rubric file")).toEqual(expect.arrayContaining(Object.keys(RUBRIC_KEYS)));
});
