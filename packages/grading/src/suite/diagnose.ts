// Names the mistakes behind a program that fails a suite. It gives only the causes that the rubric confirms,
// because a wrong diagnosis is worse than none.
import { findGame } from "@simplecity/engine";
import type { Program } from "../core/program.ts";
import type { ProgramHints } from "../core/rubric.ts";
import type { Cause } from "../core/rule.ts";
import { findGradable } from "../games.ts";
import { markProgram } from "../mark.ts";
import type { RunResults } from "../report.ts";
import { prepareRubric } from "../rubric-file.ts";
import { contextFor } from "./context.ts";
import type { PreparedSuite } from "./suite.ts";

export async function diagnose(
  suite: PreparedSuite,
  program: Program,
  { report }: RunResults,
  hints?: ProgramHints,
  jobs = 1,
): Promise<Cause[]> {
  const rubric = prepareRubric(suite.game, suite.settings ?? findGame(suite.game)?.standard, {}, false);
  if (!rubric.ok) return [];
  const { report: marked, session, machineFault } = await markProgram(rubric.value, program, hints, jobs);
  if (machineFault) return [];
  // An unsettled rule is held against a program only if the suite has chosen to test it.
  const failed = suite.cases.filter((_, i) => report.cases[i]?.verdict !== "pass");
  const tested = (findGradable(suite.game)?.mistakes ?? []).filter(
    (mistake) =>
      mistake.unsettled && failed.some((test) => contextFor(suite)?.simulator.separates(test, [mistake])),
  );
  const found = tested.length > 0 ? await session?.unsettledMistakes?.(rubric.value.seed) : undefined;
  return [...(marked.diagnosis ?? []), ...tested.filter(({ id }) => found?.includes(id))];
}
