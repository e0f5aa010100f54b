import { findGame } from "@simplecity/engine";
import { dialogueFor } from "@simplecity/engine/dialogues";
import { expect, test } from "vitest";
import { dialogueProgram } from "../src/core/program.ts";
import { doubtsOfDigits } from "../src/holds.ts";
import { markProgram } from "../src/mark.ts";
import { prepareRubric } from "../src/rubric-file.ts";

function* reworded(game, reword) {
  const dialogue = dialogueFor(game);
  let next = dialogue.next();
  while (!next.done) {
    const request = next.value;
    next = dialogue.next(
      yield request.kind === "print" ? { ...request, text: reword(request.text) } : request,
    );
  }
  return next.value;
}

const inArabic = (text) => text.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]);

test("a total in other digits holds the mark", async () => {
  const rubric = prepareRubric("region", findGame("region").standard).value;
  const program = dialogueProgram(() => reworded("region", (text) => text.replace(/is \d+ units/, inArabic)));
  const { questions } = await markProgram(rubric, program);
  expect(questions.map(({ reason }) => reason)).toEqual([
    expect.stringContaining("digits other than 0 to 9"),
  ]);
});

test.each([
  ["wrong", ["٣", "٣", "3"], 1],
  ["wrong", ["٣", "3", "3"], 0],
  ["right", ["٣", "٣", "٣"], 0],
])("a %s rule with the outputs %j raises %i doubts", (verdict, outputs, count) => {
  const runs = outputs.map((output) => ({ name: "a town", output }));
  expect(doubtsOfDigits([{ id: "workers", verdict }], runs)).toHaveLength(count);
});
