import type { Question } from "./core/evidence.ts";
import type { Outcome, Verdict } from "./core/program.ts";
import type { CaseResult } from "./suite/judge.ts";
import type { PreparedSuite } from "./suite/suite.ts";
import type { RuleResult } from "./verdicts.ts";

/** The smallest case found on which the program and the reference disagree. */
export interface Minimal {
  stdin: string;
  files: Record<string, string>;
  /** The case that it was cut from, with how the program fails it. */
  result: CaseResult;
}

/** One program's results on a suite, or by the rubric. */
export interface Report {
  game: string;
  score: number;
  max: number;
  /** With `--explain`, and by the rubric. */
  mistakes?: string[];
  diagnosis?: { id: string; sentence: string }[];
  minimal?: Minimal | null;
  /** By the rubric, which has no cases. */
  rules?: RuleResult[];
  /** How the program was found to take its input, as the `form` and `input` columns of an adjustment would say it. */
  input?: { form: string; template?: string };
  /** From `check`, by the rubric: whether the mark could be final, what else to know, and how long it took. */
  status?: "graded" | "needs-review";
  notes?: string[];
  /** What the staff would be asked first, if it could not be final. */
  question?: Question;
  seconds?: number;
  cases: CaseResult[];
}

export interface RunResults {
  report: Report;
  /** For each case. */
  outcomes: Outcome[];
}

/** To six places, so that 0.1 + 0.2 is 0.3. */
export function total(values: readonly number[]): number {
  return Number(values.reduce((sum, value) => sum + value, 0).toFixed(6)) + 0;
}

export function reportOf(game: string, cases: CaseResult[]): Report {
  return {
    game,
    score: total(cases.map(({ score }) => score)),
    max: total(cases.map(({ max }) => max)),
    cases,
  };
}

/** The report of a program that was never run. */
export function reportUnrun({ game, cases }: PreparedSuite, verdict: Verdict): Report {
  return reportOf(
    game,
    cases.map(({ name, points, hidden }) => ({
      name,
      verdict,
      score: 0,
      max: points,
      ...(hidden && { hidden }),
    })),
  );
}

export function hasGraderError({ cases }: Report): boolean {
  return cases.some(({ verdict }) => verdict === "grader-error");
}

/** A report as a student may see it: of a hidden case, only the verdict and the points. */
export function forStudents(report: Report): Report {
  const cases = report.cases.map((result) => {
    const { name, verdict, score, max, hidden } = result;
    return hidden ? { name, verdict, score, max, hidden } : result;
  });
  return { ...report, ...(report.minimal?.result.hidden && { minimal: null }), cases };
}

/** The sentences of the confirmed causes of one rule's fault. */
export function causesOf({ diagnosis = [] }: Pick<Report, "diagnosis">, { causes }: RuleResult): string[] {
  return diagnosis.filter(({ id }) => causes?.includes(id)).map(({ sentence }) => sentence);
}
