import type { Question } from "./core/evidence.ts";
import type { RunOutcome, Verdict } from "./core/program.ts";
import type { CaseResult } from "./suite/judge.ts";
import type { PreparedSuite } from "./suite/suite.ts";
import type { RuleResult } from "./verdicts.ts";

/** The smallest case found on which the program and the reference disagree. */
export interface Minimal {
  stdin: string;
  files: Record<string, string>;
  /** How the program fails it, under the name of the case that it was cut from. */
  result: CaseResult;
}

/** One program's results on a suite, or by the rubric. */
export interface Report {
  game: string;
  score: number;
  max: number;
  /** The ids of the causes. This and `diagnosis` are set by the rubric, and by a suite with `--explain`. */
  mistakes?: string[];
  diagnosis?: { id: string; sentence: string }[];
  minimal?: Minimal | null;
  /** Set only by the rubric, which leaves `cases` empty. */
  rules?: RuleResult[];
  /** How the program was found to take its input, as the `form` and `input` columns of an adjustment would say it. */
  input?: { form: string; template?: string };
  /** `check` sets `status`, `notes`, `question` and `seconds` when it marks by the rubric. */
  status?: "graded" | "needs-review";
  notes?: string[];
  /** What the staff would be asked first, if it could not be final. */
  question?: Question;
  seconds?: number;
  cases: CaseResult[];
}

export interface RunResults {
  report: Report;
  /** One outcome for each case, in the suite's order. */
  outcomes: RunOutcome[];
}

/** Adds numbers and rounds the sum to six decimals, so that 0.1 + 0.2 is 0.3. */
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

/** Returns a report as a student may see it. A hidden case keeps only its verdict and its points. */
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
