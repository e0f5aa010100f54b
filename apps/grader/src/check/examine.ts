import { explained } from "../explain/explain.ts";
import { inParallel } from "../run/pool.ts";
import { type Exam, type Examinee, trialOf } from "./exam.ts";
import { judge, type Outcome } from "./judge.ts";
import { type Report, reportOf } from "./report.ts";

export interface Sitting {
  report: Report;
  /** For each question. */
  outcomes: Outcome[];
}

export async function examine(exam: Exam, examinee: Examinee, jobs: number): Promise<Sitting> {
  const sat = await inParallel(exam.questions, jobs, async (question) => {
    const outcome = await examinee(trialOf(exam, question));
    const result = judge(exam, question, outcome);
    // A flood has been judged, and only its start can be of any more use.
    const stdout = new Uint8Array(outcome.stdout.subarray(0, 2 * question.stdout.length + 65_536));
    return { result, outcome: { ...outcome, stdout } };
  });
  const sitting = {
    report: reportOf(
      exam.suite.game,
      sat.map(({ result }) => result),
    ),
    outcomes: sat.map(({ outcome }) => outcome),
  };
  return exam.explain ? { ...sitting, report: await explained(exam, examinee, sitting) } : sitting;
}
