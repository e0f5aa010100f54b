// From a submission's assessment to each student's mark.
import { counted, printable } from "@simplecity/engine";
import { type Report, total } from "@simplecity/grading/report";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import type { Scheme } from "../assignment.ts";
import type { Person } from "../submissions/person.ts";
import type { Submission } from "../submissions/roster.ts";
import type { Deadline } from "../suite/manifest.ts";
import { type Adjustment, combined } from "./adjustments.ts";
import { type Assessment, held, type Status } from "./assessment.ts";
import type { RosterEntry } from "./register.ts";
import { extended, minutesLate } from "./times.ts";

export interface Mark extends Omit<Assessment, "status"> {
  person: Person;
  group?: string;
  /** `late-no-time` was marked late, but nobody knows by how much. */
  status: Status | "late-no-time" | "no-submission";
  /** Undefined where there is none to give yet. */
  score?: number;
  /** What it would get, if it is held but its program was marked. */
  provisional?: number;
  max: number;
  minutesLate: number;
  penalty: number;
  points: number;
  comment: string;
  /** The one that the mark is for. */
  submission?: Submission;
}

/** Whether a mark is settled enough to go in a gradebook. */
export function isFinal({ status }: Pick<Mark, "status">): boolean {
  return status === "graded" || status === "build-error";
}

function dueFor({ due }: Deadline, { extension }: Partial<Adjustment>): number {
  if (!extension) return due;
  return "until" in extension ? extension.until : extended(due, extension);
}

/** The report with the points that staff gave for single rules. */
function awarded(report: Report, awards: Adjustment["award"] = {}): Report {
  if (!report.rules?.some(({ id }) => Object.hasOwn(awards, id))) return report;
  const rules = report.rules.map((rule) => {
    const award = Object.hasOwn(awards, rule.id) ? awards[rule.id] : undefined;
    return award === undefined
      ? rule
      : { ...rule, score: award === "all" ? rule.max : Math.min(award, rule.max), byStaff: true as const };
  });
  return { ...report, rules, score: Number(total(rules.map(({ score }) => score)).toFixed(2)) };
}

type HandIn = Pick<Submission, "handedIn" | "markedLate" | "doubt">;

function heldFor(mark: Mark, status: Mark["status"], reason: string, remedy: string): Mark {
  return {
    ...mark,
    status,
    provisional: mark.score,
    score: status === "late-no-time" ? mark.score : undefined,
    hold: { reason, remedy },
  };
}

export function markOf(
  person: Person,
  assessment: Assessment,
  handIn: HandIn,
  adjustment: Partial<Adjustment>,
  deadline: Deadline | undefined,
): Mark {
  const report = awarded(assessment.report, adjustment.award);
  const { max } = report;
  const { points = 0, comment = "", handedIn = handIn.handedIn } = adjustment;
  const late = deadline && handedIn !== undefined ? minutesLate(handedIn, dueFor(deadline, adjustment)) : 0;
  const penalty = total([Math.min(report.score, (late * (deadline?.percentPerMinute ?? 0) * max) / 100)]);
  const notes = [...assessment.notes];
  const mark: Mark = {
    ...assessment,
    person,
    max,
    minutesLate: late,
    penalty,
    points,
    comment: printable(comment),
    notes,
    report,
  };
  if (adjustment.score !== undefined) {
    notes.push("The staff set this score.");
    return { ...mark, status: "graded", hold: undefined, score: adjustment.score, penalty: 0, points: 0 };
  }
  const score = Math.max(0, total([report.score, -penalty, points]));
  // The machine's fault leaves no mark to accept.
  if (mark.status === "grader-error" || (mark.hold && !adjustment.accept))
    return { ...mark, provisional: mark.wasMarked ? score : undefined };
  Object.assign(mark, { score, hold: undefined, status: mark.hold ? "graded" : mark.status });
  if (late > 0)
    notes.push(`Handed in ${counted(late, "minute")} late, which costs ${Number(penalty.toFixed(2))}.`);
  if (points !== 0) notes.push(`The staff ${points > 0 ? "added" : "took off"} ${Math.abs(points)}.`);
  if (handIn.doubt && !adjustment.accept && adjustment.handedIn === undefined)
    return heldFor(
      mark,
      "needs-review",
      handIn.doubt,
      "Look at it in the course's site. Accept the mark, or give the time that it was handed in.",
    );
  if (handIn.markedLate && handedIn === undefined) {
    if (deadline && report.score > 0 && !adjustment.accept)
      return heldFor(
        mark,
        "late-no-time",
        "It is marked late, with no time.",
        "Give the time that it was handed in, or accept the mark with no penalty.",
      );
    notes.push("Marked late, with no time. No penalty has been taken.");
  }
  const unmarked = (report.rules ?? []).filter(
    ({ component, byStaff }) => component === HAND_MARKED && !byStaff,
  );
  if (unmarked.length === 0) return mark;
  return heldFor(
    mark,
    "needs-review",
    `Not yet marked by hand: ${unmarked.map(({ id }) => id).join(", ")}.`,
    "Give each its points.",
  );
}

/** One student's mark. A group may have handed in nothing, or more than once. */
export function markFor(
  scheme: Scheme,
  { person, group, submissions, adjustments }: RosterEntry,
  assessmentOf: (submission: Submission) => Assessment,
  deadline: Deadline | undefined,
): Mark {
  const adjustment = combined(adjustments);
  const marks = submissions.map((submission) => ({
    ...markOf(person, assessmentOf(submission), submission, adjustment, deadline),
    submission,
    group,
  }));
  const [mark] = marks.sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
  if (!mark) {
    const none = markOf(
      person,
      held(scheme, "Nobody in the group handed anything in.", "Give a score, or leave the gradebook blank."),
      {},
      adjustment,
      deadline,
    );
    return { ...none, group, status: isFinal(none) ? none.status : "no-submission" };
  }
  if (adjustment.accept || marks.every(({ score }) => score === mark.score)) return mark;
  const reason = `The group handed in ${marks.length} submissions that score differently. The best is shown.`;
  return heldFor(mark, "needs-review", reason, "Accept it, remove the others, or give a score.");
}
