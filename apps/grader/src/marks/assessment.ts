// What the grader makes of one submission, before lateness and the staff's decisions.
import type { Doubt, ProbeRun, Question, Slot } from "@simplecity/grading/core/evidence";
import { openQuestions } from "@simplecity/grading/holds";
import type { Report } from "@simplecity/grading/report";

export interface Assessment {
  /** The status that the mark gets if nothing holds it. */
  status: "graded" | "build-error" | "grader-error";
  report: Report;
  /** Whether the report is of a program that ran and was understood. */
  wasMarked: boolean;
  /** For the student and the staff alike. */
  notes: string[];
  /** Possible reasons to hold the mark. Points that staff award can settle some of them. */
  doubts?: Doubt[];
  /** Set if release 0.1 made this mark final, in which case unjudged rules do not hold it. */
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

/** The details of a submission that was neither built nor run. */
export const NO_DETAILS: RunDetails = { buildLog: "", runs: [], slots: [] };

export interface Assessed {
  assessment: Assessment;
  details: RunDetails;
}

/** The questions that are still open, given the points that staff have awarded. */
export function questionsOf({ report: { rules }, wasMarked, wasFinal, doubts = [] }: Assessment): Question[] {
  return wasMarked && rules && !wasFinal
    ? openQuestions(rules, doubts)
    : doubts.map(({ question }) => question);
}
