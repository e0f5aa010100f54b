// The assessments of submissions whose programs were never run.
import type { Question } from "@simplecity/grading/core/evidence";
import { unmarkedReport } from "@simplecity/grading/mark";
import { reportUnrun } from "@simplecity/grading/report";
import type { SuiteOrRubric } from "../assignment.ts";
import type { Assessment } from "../marks/assessment.ts";

function unrun({ suite, rubric }: SuiteOrRubric, status: Assessment["status"]): Assessment {
  const report = suite
    ? reportUnrun(suite, status === "grader-error" ? status : "build-error")
    : unmarkedReport(rubric, "The program was not run.");
  return { status, report, wasMarked: false, notes: [] };
}

/** A final 0, for a submission that holds no program. */
export function buildErrorAssessment(markedBy: SuiteOrRubric, message: string): Assessment {
  return { ...unrun(markedBy, "build-error"), notes: [message] };
}

/** A submission that cannot be run until the staff answer. */
export function heldAssessment(
  markedBy: SuiteOrRubric,
  questions: readonly Question[],
  notes: string[] = [],
): Assessment {
  return { ...unrun(markedBy, "graded"), notes, doubts: questions.map((question) => ({ question })) };
}

export function graderErrorAssessment(markedBy: SuiteOrRubric, machineFault: string): Assessment {
  return { ...unrun(markedBy, "grader-error"), machineFault };
}
