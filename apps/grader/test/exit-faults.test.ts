import { ignoringExitStatus } from "@simplecity/grading/core/program";
import { expect, test } from "vitest";
import { exitFault } from "../src/run/faults.ts";

const ending = (stderr) => exitFault({ status: 1, stderr: Buffer.from(stderr) });

test.each([
  'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: 8\n\tat Main.main(Main.java:3)\n',
  'Traceback (most recent call last):\n  File "main.py", line 3\nIndexError: list index out of range\n',
])("an uncaught exception is a crash, and not a status that the program chose", (stderr) => {
  expect(ignoringExitStatus(ending(stderr)).message).toContain("It ended with an uncaught exception.");
});

test("a program may choose its status", () =>
  expect(ignoringExitStatus(ending("Cannot open the file.\n"))).toBeUndefined());
