import { readFileSync } from "node:fs";
import { GAMES } from "@simplecity/engine";
import { expect, test } from "vitest";
import * as grading from "../src/grading.ts";

const RELEASED = [
  "CasePool",
  "GRADABLE",
  "Simulator",
  "dialogueProgram",
  "findGradable",
  "generateSuite",
  "markOutput",
  "markProgram",
  "mistakesToCatch",
  "prepareRubric",
  "simulate",
];

test("the entry point keeps every released export", () => {
  expect(Object.keys(grading)).toEqual(expect.arrayContaining(RELEASED));
});

test("the entry point exports only what the library guide shows", () => {
  const guide = readFileSync(new URL("../../../docs/library.md", import.meta.url), "utf8");
  expect(Object.keys(grading).filter((name) => !new RegExp(`\\b${name}\\b`).test(guide))).toEqual([]);
});

test("only the engine's games can be graded", () => {
  expect(GAMES.map(({ id }) => id)).toEqual(expect.arrayContaining(grading.GRADABLE.map(({ id }) => id)));
});
