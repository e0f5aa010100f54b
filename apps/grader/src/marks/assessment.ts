// What the grader makes of one submission, before lateness and the staff's decisions.
import type { Doubt, ProbeRun, Question, Slot } from "@simplecity/grading/core/evidence";
import { openQuestions } from "@simplecity/grading/holds";
import type { Report } from "@simplecity/grading/report";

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
  /** Set if it was final when release 0.1 made it. Rules that are unjudged then do not hold it. */
  wasFinal?: boolean;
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
export interface RunDetails {
  buildLog: string;
  runs: ProbeRun[];
  /** What staff can point at in those runs. */
  slots: Slot[];
}

/** Of a submission that was neither built nor run. */
export const NO_DETAILS: RunDetails = { buildLog: "", runs: [], slots: [] };

export interface Assessed {
  assessment: Assessment;
  details: RunDetails;
}

/** The questions that its doubts still raise, given the points that its report has from the staff. */
export function questionsOf({ report: { rules }, wasMarked, wasFinal, doubts = [] }: Assessment): Question[] {
  return wasMarked && rules && !wasFinal
    ? openQuestions(rules, doubts)
    : doubts.map(({ question }) => question);
}
