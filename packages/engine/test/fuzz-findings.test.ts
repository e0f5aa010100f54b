// Inputs that `npm run fuzz` has found, each cut down to its cause.
import { expect, test } from "vitest";
import { talk } from "./support/talk.ts";

test("a file's name is cut to length after it is escaped", () => {
  expect(talk("region", `a${"\u2028".repeat(300)}x\n`).ending.message).toBe(
    `Could not read the configuration a${"\\u2028".repeat(49)}\\u202...: there is no such file.`,
  );
});
