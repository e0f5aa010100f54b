import { encodeText } from "@simplecity/common/encoding";
import { expect, test } from "vitest";
import { loadRubric } from "../src/assignment.ts";
import { gradingContextOf } from "../src/class/context.ts";
import { startTypingSession } from "../src/class/try-typing.ts";

const trialOf = (source, game = "region") =>
  startTypingSession(
    gradingContextOf(loadRubric({ game }), {}, []),
    new Map([["main.c", encodeText(source)]]),
    {
      form: "handout",
    },
  );

test("staff can type to a built program, until it is closed", async () => {
  const trial = await trialOf(`#include <stdio.h>
int main(void) { char name[99]; printf("File: "); if (scanf("%98s", name) == 1) puts(fopen(name, "r") ? "Found" : "Lost"); return 0; }`);
  const [before, after] = await Promise.all([trial.type([]), trial.type(["{config}"])]);
  expect(before).toMatchObject({ output: "File: ", isWaiting: true });
  expect(after).toMatchObject({ output: `File: ${after.fields.config}\nFound\n`, isWaiting: false });
  await trial.close();
  await expect(trial.type([])).rejects.toThrow("closed");
});

test("a program that does not build, or plays classic, is refused with the cause", async () => {
  await expect(trialOf("int main(void) { oops }")).rejects.toThrow("It does not build");
  await expect(trialOf("", "classic")).rejects.toThrow("course's own input");
});
