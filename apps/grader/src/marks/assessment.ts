// What the grader makes of one submission, before lateness and the staff's decisions.
import type { Doubt, ProbeRun, Question, Slot } from "@simplecity/grading/core/evidence";
import { openQuestions } from "@simplecity/grading/holds";
import { unmarkedReport } from "@simplecity/grading/mark";
import { type Report, reportUnrun } from "@simplecity/grading/report";
import type { Scheme } from "../assignment.ts";

export interface Assessment {
  /** What its status is once no doubt holds it. */
  status: "graded" | "build-error" | "grader-error";
  report: Report;
  /** Whether the report is of a program that ran and was understood. */
  wasMarked: boolean;
  /** For the student and the staff alike. */
  notes: string[];
  /** What may hold its mark. Which of them do depends on what the staff award. */
  doubts?: Doubt[];
  /** For a `grader-error`: what the machine did. */
  machineFault?: string;
  /** Set if it needs a package or a header, which may be installed by the next run. */
  needsInstalling?: boolean;
  /** For the staff only. */
  staffNotes?: string[];
  /** A SHA-256 of what it printed on every probe. Set only if it may be listed as alike with those that have the same. */
  fingerprint?: string;
}

/** What staff may want to see of a submission. It is too large to keep in memory for a whole class. */
export interface Details {
  buildLog: string;
  runs: ProbeRun[];
  /** What staff can point at in those runs. */
  slots: Slot[];
}

export interface Assessed {
  assessment: Assessment;
  details: Details;
}

/** The questions that its doubts still raise, given the points that its report has from the staff. */
export function questionsOf({ report: { rules }, wasMarked, doubts = [] }: Assessment): Question[] {
  return wasMarked && rules ? openQuestions(rules, doubts) : doubts.map(({ question }) => question);
}

function unrun({ suite, rubric }: Scheme, status: Assessment["status"]): Assessment {
  const report = suite
    ? reportUnrun(suite, status === "grader-error" ? status : "build-error")
    : unmarkedReport(rubric, "The program was not run.");
  return { status, report, wasMarked: false, notes: [] };
}

/** A final 0, for a submission that holds no program. */
export function unbuilt(scheme: Scheme, message: string): Assessment {
  return { ...unrun(scheme, "build-error"), notes: [message] };
}

/** A submission that cannot be run until the staff answer. */
export function held(scheme: Scheme, questions: readonly Question[], notes: string[] = []): Assessment {
  return { ...unrun(scheme, "graded"), notes, doubts: questions.map((question) => ({ question })) };
}

export function machineFailed(scheme: Scheme, machineFault: string): Assessment {
  return { ...unrun(scheme, "grader-error"), machineFault };
}
