import pMap from "p-map";
import type { Program, RunOutcome } from "../core/program.ts";
import type { ProgramHints } from "../core/rubric.ts";
import { type RunResults, reportOf } from "../report.ts";
import { explained } from "./explain.ts";
import { judgeCase } from "./judge.ts";
import { type PreparedSuite, requestFor } from "./suite.ts";

/** Runs a program on every case, at most `jobs` at a time. */
export async function runSuite(
  suite: PreparedSuite,
  program: Program,
  jobs = 1,
  hints?: ProgramHints,
): Promise<RunResults> {
  const runs = await pMap(
    suite.cases,
    async (test) => {
      const outcome: RunOutcome = await program(requestFor(suite, test));
      const result = judgeCase(suite, test, outcome);
      // The output has been judged, so only its start is kept, in case the program printed a huge amount.
      const stdout = new Uint8Array(outcome.stdout.subarray(0, 2 * test.stdout.length + 65_536));
      return { result, outcome: { ...outcome, stdout } };
    },
    { concurrency: jobs },
  );
  const results = {
    report: reportOf(
      suite.game,
      runs.map(({ result }) => result),
    ),
    outcomes: runs.map(({ outcome }) => outcome),
  };
  return suite.explain
    ? { ...results, report: await explained(suite, program, results, hints, jobs) }
    : results;
}
