import { decodeText, encodeText } from "@simplecity/common/encoding";
import { regionDialogue } from "@simplecity/engine/region/dialogue";
import { regionRules } from "@simplecity/engine/region/rules";
import { STANDARD_REGION } from "@simplecity/engine/region/settings";
import { dialogueProgram } from "@simplecity/grading/core/program";
import { markProgram } from "@simplecity/grading/mark";
import { expect, test } from "vitest";
import { markedFaulty, programWith, WORDINGS } from "../../../packages/grading/test/classic/programs.ts";
import { rubricWith } from "../../../packages/grading/test/region/marking.ts";
import { fingerprintOf } from "../src/class/fingerprint.ts";

const NONE = new Map();
const reference = dialogueProgram(() => regionDialogue(regionRules(STANDARD_REGION)));

/** The reference program, with its output changed. */
function reworded(from, to, fault) {
  return markProgram(rubricWith({ only: ["milestone", "zone-totals"] }), async (request) => {
    if (request.answer) return { stdout: new Uint8Array(), left: NONE, cannotConverse: true };
    const { stdout, left } = await reference(request);
    return { stdout: encodeText(decodeText(stdout).replace(from, to)), left, fault };
  });
}
const fingerprint = async (...change) => fingerprintOf(await reworded(...change), NONE, NONE);
const ahoy = await reworded("Beginning", "Ahoy");

test("right programs with the same words of their own are alike, whatever their paths, addresses and times", async () => {
  const saying = (text) => fingerprint("Beginning simulation", text);
  const one = await saying(
    "Ahoy from /tmp/simplecity-grader-12-aB3xyZ/0123456789abcdef at 0x7ffe12ab, 9:15:02, in 3 ms",
  );
  expect(one).toMatch(/^[0-9a-f]{64}$/);
  expect(
    await saying(
      "Ahoy from /tmp/simplecity-grader-345-Qw9rty/fedcba9876543210 at 0x55d0aa10, 11:00:59, in 0.25 ms",
    ),
  ).toBe(one);
  expect(fingerprintOf(ahoy, NONE, NONE)).toSatisfy((other) => other !== undefined && other !== one);
});

test("the samples' wording is listed only with a fault", async () => {
  expect(await fingerprint("Those coordinates are outside the region", "Nope")).toBeUndefined();
  expect(await fingerprint(/Industrial: \d+/, "Industrial: 7")).toBeDefined();
});

test("programs that print nothing, only crash, or speak classic's dialogue are not listed", async () => {
  expect(await fingerprint(/[\s\S]*/, "")).toBeUndefined();
  expect(
    await fingerprint("Beginning", "Ahoy", { verdict: "crash", message: "It crashed." }),
  ).toBeUndefined();
  expect(
    fingerprintOf(await markedFaulty(programWith({ reword: WORDINGS.messages })), NONE, NONE),
  ).toBeUndefined();
});

test("the skeleton is not listed until its code has been changed", async () => {
  const files = (text) => new Map([["main.cpp", encodeText(text)]]);
  const over = (text) => fingerprintOf(ahoy, files(text), files("int main() {}\n"));
  expect(over("// By me\r\nint main()\r\n{\r\n}\r\n")).toBeUndefined();
  expect(over("int main() { run(); }\n")).toBeDefined();
});
