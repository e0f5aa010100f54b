// From a submission's assessment to each student's mark.
import { counted, printable } from "@simplecity/engine";
import { type Report, total } from "@simplecity/grading/report";
import type { Person, Submission } from "../submissions/roster.ts";
import type { Deadline } from "../suite/manifest.ts";
import type { Adjustment } from "./adjustments.ts";
import type { Assessment, Status } from "./assess.ts";
import { minutesLate } from "./times.ts";

export interface Mark {
  person: Person;
  group?: string;
  /** `late-no-time` was marked late, but nobody knows by how much. */
  status: Status | "late-no-time" | "no-submission";
  /** Undefined where there is none to give yet. */
  score?: number;
  max: number;
  minutesLate: number;
  penalty: number;
  points: number;
  comment: string;
  notes: string[];
  report: Report;
}

/** Whether a mark is settled enough to go in a gradebook. */
export function isFinal({ status }: Mark): boolean {
  return status === "graded" || status === "build-error";
}

function dueFor({ due }: Deadline, { extension }: Partial<Adjustment>): number {
  if (!extension) return due;
  return "until" in extension ? extension.until : due + extension.by;
}

export function markOf(
  person: Person,
  { status, report, notes }: Assessment,
  handIn: Pick<Submission, "handedIn" | "markedLate">,
  adjustment: Partial<Adjustment>,
  deadline: Deadline | undefined,
): Mark {
  const { max } = report;
  const { points = 0, comment = "", handedIn = handIn.handedIn } = adjustment;
  const late = deadline && handedIn !== undefined ? minutesLate(handedIn, dueFor(deadline, adjustment)) : 0;
  const penalty = total([Math.min(report.score, (late * (deadline?.percentPerMinute ?? 0) * max) / 100)]);
  const mark: Mark = {
    person,
    status,
    max,
    minutesLate: late,
    penalty,
    points,
    comment: printable(comment),
    notes: [...notes],
    report,
  };
  if (adjustment.score !== undefined) {
    return {
      ...mark,
      status: "graded",
      score: adjustment.score,
      penalty: 0,
      points: 0,
      notes: [...notes, "The staff set this score."],
    };
  }
  if (status === "needs-review" || status === "grader-error") return mark;
  mark.score = Math.max(0, total([report.score, -penalty, points]));
  if (late > 0) mark.notes.push(`Handed in ${counted(late, "minute")} late, which costs ${penalty}.`);
  if (points !== 0) mark.notes.push(`The staff ${points > 0 ? "added" : "took off"} ${Math.abs(points)}.`);
  if (handIn.markedLate && handedIn === undefined) {
    mark.notes.push("Marked late, with no time. No penalty has been taken.");
    if (deadline && report.score > 0) mark.status = "late-no-time";
  }
  return mark;
}
