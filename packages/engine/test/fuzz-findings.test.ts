// Inputs that `npm run fuzz` has found, each cut down to its cause.

import { encodeText } from "@simplecity/common/encoding";
import { expect, test } from "vitest";
import { parseVariant } from "../src/play.ts";
import { talk } from "./support/talk.ts";

test("a file's name is cut to length after it is escaped", () => {
  expect(talk("region", `a${"\u2028".repeat(300)}x\n`).ending.message).toBe(
    `Could not read the configuration a${"\\u2028".repeat(49)}\\u202...: there is no such file.`,
  );
});

test("a game that is an object with no way to become text is refused", () => {
  expect(parseVariant(encodeText('{"game": {"toString": 1}}'), "r").error).toMatch(
    /^r: game is not text, but must be classic, /,
  );
});
