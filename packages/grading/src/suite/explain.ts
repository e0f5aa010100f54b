import type { Program } from "../core/program.ts";
import type { ProgramHints } from "../core/rubric.ts";
import type { Report, RunResults } from "../report.ts";
import { diagnose } from "./diagnose.ts";
import { minimalCase } from "./shrink.ts";
import type { PreparedSuite } from "./suite.ts";

/** The report with its diagnosis and its smallest failing case. A program that passes is not run again. */
export async function explained(
  suite: PreparedSuite,
  program: Program,
  results: RunResults,
  hints?: ProgramHints,
  jobs = 1,
): Promise<Report> {
  const { cases, ...figures } = results.report;
  const failed = cases.some(({ verdict }) => verdict !== "pass");
  const found = failed ? await diagnose(suite, program, results, hints, jobs) : [];
  return {
    ...figures,
    mistakes: found.map(({ id }) => id),
    diagnosis: found.map(({ id, sentence }) => ({ id, sentence })),
    minimal: failed ? await minimalCase(suite, program, results, found) : null,
    cases,
  };
}
