import fc from "fast-check";
import { expect, test } from "vitest";
import { inputLines } from "../src/dialogue/input-lines.ts";
import { DIALOGUE_GAMES } from "../src/dialogues.ts";
import { holds } from "./support/properties.ts";
import { talk, utf16, valueIn } from "./support/talk.ts";

const WORDS = [
  ...'0123456789 \n\n\n\r\t,,;"RICT#-f\0\x1a\ufeff–',
  " 1 ",
  " 10 ",
  " f\n",
  "Time Limit:",
  "Region Layout:",
  "turn ",
  "build mine ",
  "road ew ",
];
const soup = fc
  .array(fc.constantFrom(...WORDS), { maxLength: 60, size: "max" })
  .map((words) => words.join(""));
const anything = fc.oneof(soup, soup.map(utf16), fc.uint8Array({ maxLength: 60 }));
const openings = fc.constantFrom("", "1 10 ", "2 f ", "f\n", "c\n");

test.each(DIALOGUE_GAMES)(
  "no input or file makes %s throw, loop, or print a control in a message",
  (game) => {
    holds(
      fc.property(openings, anything, anything, (opening, input, f) => {
        const run = talk(game, Buffer.concat([Buffer.from(opening), Buffer.from(input)]), {
          f,
          c: "f\n5\n1",
        });
        expect([run.ending.message, ...run.warnings].join("")).not.toMatch(/\p{Cc}/u);
      }),
      2000,
    );
  },
);

test("lines are the same however the input is cut into chunks", () => {
  const lines = ["12 é\n", "\n", "😀 last"];
  for (const whole of [utf16(lines.join("")), Buffer.from(`\ufeff${lines.join("")}`)]) {
    const chunks = [...whole].map((byte) => Uint8Array.of(byte));
    const next = inputLines(() => chunks.shift());
    expect(lines.map(() => Buffer.from(valueIn(next())).toString())).toEqual(lines);
    expect(valueIn(next())).toBeUndefined();
  }
});

test("a line that never ends is refused", () => {
  expect(inputLines(() => new Uint8Array(65536))().error).toContain("limit of 16 MB");
});
