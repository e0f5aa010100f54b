import { encodeText } from "@simplecity/common/encoding";
import { findGame } from "@simplecity/engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { dialogueProgram } from "../src/core/program.ts";
import { findGradable } from "../src/games.ts";
import { runSuite } from "../src/suite/run-suite.ts";
import { minimalCase } from "../src/suite/shrink.ts";
import { caseFrom, referenceRun } from "../src/suite/suite.ts";

const settings = findGame("classic").standard;
const gradable = findGradable("classic");
const refunds = gradable.mistakes.find(({ id }) => id === "demolish-refunds");
const wrong = dialogueProgram(() => gradable.dialogue(refunds.apply(gradable.rules(settings))));

/** Shrinks a long case, for a program whose every outcome is changed so. */
async function shrunk(change) {
  const stdin = encodeText(`1\n10\n${"6\n".repeat(30)}1\n5\n0 0\n2\n0 0\n${"6\n".repeat(30)}5\n9\n`);
  const input = { stdin, files: new Map() };
  const cases = [caseFrom(input, referenceRun({ game: "classic" }, input), { name: "long" })];
  const suite = { game: "classic", settings, cases, mode: "exact", strict: true, explain: false };
  const program = vi.fn(async (request) => ({ ...(await wrong(request)), ...change() }));
  const minimal = await minimalCase(suite, program, await runSuite(suite, wrong, 1), []);
  return { stdin: minimal?.stdin, runs: program.mock.calls.length };
}

test("a busy machine gives the same smallest case", async () => {
  const quiet = await shrunk(() => ({}));
  expect(quiet.stdin).toBe("2\ncity.txt\n2\n0 0\n5\n9\n");
  vi.useFakeTimers({ toFake: ["performance", "Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const busy = await shrunk(() => {
    vi.advanceTimersByTime(60_000);
    return { seconds: 60, chargedSeconds: 0.01 };
  });
  expect(busy).toEqual(quiet);
});

test.each([
  ["a slow program has had its time", { chargedSeconds: 5 }, 4],
  ["the machine fails", { fault: { verdict: "grader-error", message: "" } }, 1],
])("cutting stops when %s", async (_, change, cuts) => {
  // One more run may confirm the case that is left.
  expect((await shrunk(() => change)).runs).toBeLessThanOrEqual(cuts + 1);
});
