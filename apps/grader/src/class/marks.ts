// From a submission's assessment to each student's mark.

import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import { type Report, total } from "@simplecity/grading/report";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import type { Scheme } from "../assignment.ts";
import type { Person } from "../submissions/person.ts";
import type { Submission } from "../submissions/roster.ts";
import type { Deadline } from "../suite/manifest.ts";
import { type Adjustment, combined } from "./adjustments.ts";
import { type Assessment, type Hold, held, type Status } from "./assessment.ts";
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
  /** Whether it is held only for the items that the staff mark by hand. */
  needsOnlyHandMarks?: boolean;
  /** The one that the mark is for. */
  submission?: Submission;
}

const HAND_IN_REMEDY =
  "Look at it in the course's site. Accept the mark, or give the time that it was handed in.";

const LATE_WITH_NO_TIME: Hold = {
  reason: "It is marked late, with no time.",
  remedy: "Give the time that it was handed in, or accept the mark with no penalty.",
};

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

/** Every reason is given at once, so that accepting a mark never waives one that the staff were not shown. */
function heldFor(mark: Mark, status: Mark["status"], holds: readonly Hold[]): Mark {
  const provisional = mark.provisional ?? mark.score;
  const all = (part: keyof Hold): string => holds.map((hold) => hold[part]).join(" ");
  return {
    ...mark,
    status,
    provisional,
    score: status === "late-no-time" ? provisional : undefined,
    hold: { reason: all("reason"), remedy: all("remedy") },
    needsOnlyHandMarks: false,
  };
}

function handMarksHold({ rules = [] }: Report): Hold | undefined {
  const ids = rules.flatMap(({ id, component, byStaff }) =>
    component === HAND_MARKED && !byStaff ? id : [],
  );
  if (ids.length === 0) return undefined;
  return { reason: `Not yet marked by hand: ${ids.join(", ")}.`, remedy: "Give each its points." };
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
  const provisional = mark.wasMarked || !mark.hold ? score : undefined;
  // The machine's fault leaves no mark to accept.
  if (mark.status === "grader-error") return { ...mark, provisional };
  if (late > 0)
    notes.push(`Handed in ${counted(late, "minute")} late, which costs ${Number(penalty.toFixed(2))}.`);
  if (points !== 0) notes.push(`The staff ${points > 0 ? "added" : "took off"} ${Math.abs(points)}.`);
  const doubts = mark.hold ? [mark.hold] : [];
  if (handIn.doubt && adjustment.handedIn === undefined)
    doubts.push({ reason: handIn.doubt, remedy: HAND_IN_REMEDY });
  if (handIn.markedLate && handedIn === undefined) {
    if (deadline && (report.score > 0 || mark.hold) && !adjustment.accept) doubts.push(LATE_WITH_NO_TIME);
    else notes.push("Marked late, with no time. No penalty has been taken.");
  }
  const open = adjustment.accept ? [] : doubts;
  const handMarks = handMarksHold(report);
  const holds = handMarks ? [...open, handMarks] : open;
  if (holds.length === 0)
    return { ...mark, score, hold: undefined, status: mark.hold ? "graded" : mark.status };
  const status = holds.every((hold) => hold === LATE_WITH_NO_TIME) ? "late-no-time" : "needs-review";
  return { ...heldFor({ ...mark, provisional }, status, holds), needsOnlyHandMarks: open.length === 0 };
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
  const scoreOf = ({ score, provisional }: Mark): number => score ?? provisional ?? -1;
  const [mark] = marks.sort((a, b) => scoreOf(b) - scoreOf(a));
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
  const broken = marks.find(({ status }) => status === "grader-error");
  if (broken) return broken;
  if (adjustment.accept || marks.every((each) => scoreOf(each) === scoreOf(mark))) return mark;
  const differing = {
    reason: `The group handed in ${marks.length} submissions that score differently. The best is shown.`,
    remedy: "Accept it, remove the others, or give a score.",
  };
  return heldFor(mark, "needs-review", mark.hold ? [differing, mark.hold] : [differing]);
}
