// What the grader makes of one submission, before lateness and the staff's decisions.
import type { ProbeRun } from "@simplecity/grading/core/evidence";
import { unmarkedReport } from "@simplecity/grading/mark";
import { type Report, reportUnrun } from "@simplecity/grading/report";
import type { Scheme } from "../assignment.ts";

export type Status = "graded" | "build-error" | "needs-review" | "grader-error";

/** Why a submission has no final mark, and what the staff can do about it. */
export interface Hold {
  reason: string;
  remedy: string;
}

export interface Assessment {
  status: Status;
  report: Report;
  /** Whether the report is of a program that ran and was understood. */
  wasMarked: boolean;
  /** For the student and the staff alike. */
  notes: string[];
  hold?: Hold;
  /** For the staff only. */
  staffNotes?: string[];
}

/** What staff may want to see of a submission. It is too large to keep in memory for a whole class. */
export interface Details {
  buildLog: string;
  runs: ProbeRun[];
}

export interface Assessed {
  assessment: Assessment;
  details: Details;
}

export const REMEDIES = {
  rerun: "Put the machine right, and grade again. This is not the student's fault.",
  accept: "Read the build log and the sources. Accept the mark that it would get, or give another.",
  build: "Read the build log. Give a build or run command of its own, or a score.",
  input: "Read what it printed. Give its form of input or what to type, or a score.",
  unpack: "Put the unpacked files in its place and grade again, or give a score.",
} as const;

function emptyReport({ suite, rubric }: Scheme, status: Status): Report {
  if (suite) return reportUnrun(suite, status === "grader-error" ? status : "build-error");
  return unmarkedReport(rubric, "The program was not run.");
}

/** A final 0, for a submission that holds no program. */
export function unbuilt(scheme: Scheme, message: string): Assessment {
  return {
    status: "build-error",
    report: emptyReport(scheme, "build-error"),
    wasMarked: false,
    notes: [message],
  };
}

export function held(scheme: Scheme, reason: string, remedy: string, notes: string[] = []): Assessment {
  return {
    status: "needs-review",
    report: emptyReport(scheme, "needs-review"),
    wasMarked: false,
    notes,
    hold: { reason, remedy },
  };
}

export function machineFailed(scheme: Scheme, reason: string): Assessment {
  const hold = { reason, remedy: REMEDIES.rerun };
  return {
    status: "grader-error",
    report: emptyReport(scheme, "grader-error"),
    wasMarked: false,
    notes: [],
    hold,
  };
}
