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

test("only the engine's games can be graded", () => {
  expect(GAMES.map(({ id }) => id)).toEqual(expect.arrayContaining(grading.GRADABLE.map(({ id }) => id)));
});
