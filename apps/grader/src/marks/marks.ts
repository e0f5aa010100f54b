// From a submission's assessment to each student's mark.

import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Question } from "@simplecity/grading/core/evidence";
import { type Report, total } from "@simplecity/grading/report";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import type { Scheme } from "../assignment.ts";
import type { RosterEntry } from "../class/register.ts";
import type { Person } from "../people/person.ts";
import { type Adjustment, combined } from "../sheets/adjustments.ts";
import type { Submission } from "../submissions/roster.ts";
import type { Deadline } from "../suite/manifest.ts";
import { type Assessment, held, questionsOf } from "./assessment.ts";
import { ABOUT_ABSENCE, aboutGroup, aboutHandMarks, aboutLateness, aboutWorksheet } from "./questions.ts";
import { extended, minutesLate } from "./times.ts";

/** Why a student has no final mark. */
export interface Hold {
  /** Every reason at once, so that accepting a mark never waives one that the staff were not shown. */
  reason: string;
  /** The one to ask first is at the front. The machine's fault has none. */
  questions: Question[];
}

export interface Mark extends Omit<Assessment, "status"> {
  person: Person;
  group?: string;
  /** `late-no-time` was marked late, but nobody knows by how much. */
  status: Assessment["status"] | "needs-review" | "late-no-time" | "no-submission";
  /** Undefined where there is none to give yet. */
  score?: number;
  hold?: Hold;
  /** What it would get if it were accepted as it is. */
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

/** A question that `accept` answers is asked after the others, since its answer waives them too. */
function heldFor(mark: Mark, status: Mark["status"], open: readonly Question[]): Mark {
  const provisional = mark.provisional ?? mark.score;
  const waives = ({ column }: Question): number => Number(column === "accept");
  const questions = open.toSorted((a, b) => waives(a) - waives(b));
  const reason = [...new Set(questions.map((question) => question.reason))].join(" ");
  return {
    ...mark,
    status,
    provisional,
    score: status === "late-no-time" ? provisional : undefined,
    hold: { reason, questions },
  };
}

function handMarkQuestions({ rules = [] }: Report): Question[] {
  const items = rules.filter(({ component, byStaff }) => component === HAND_MARKED && !byStaff);
  return items.length > 0 ? [aboutHandMarks(items)] : [];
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
    return { ...mark, status: "graded", score: adjustment.score, penalty: 0, points: 0 };
  }
  const score = Math.max(0, total([report.score, -penalty, points]));
  // The machine's fault leaves no mark to accept.
  if (mark.status === "grader-error")
    return { ...mark, hold: { reason: mark.machineFault ?? "", questions: [] } };
  if (late > 0)
    notes.push(`Handed in ${counted(late, "minute")} late, which costs ${Number(penalty.toFixed(2))}.`);
  if (points !== 0) notes.push(`The staff ${points > 0 ? "added" : "took off"} ${Math.abs(points)}.`);
  const questions = questionsOf({ ...assessment, report });
  const couldScore = report.score > 0 || questions.length > 0;
  if (handIn.doubt && adjustment.handedIn === undefined) questions.push(aboutWorksheet(handIn.doubt));
  if (handIn.markedLate && handedIn === undefined) {
    if (deadline && couldScore && !adjustment.accept)
      questions.push(aboutLateness(dueFor(deadline, adjustment)));
    else notes.push("Marked late, with no time. No penalty has been taken.");
  }
  const open = [...(adjustment.accept ? [] : questions), ...handMarkQuestions(report)];
  if (open.length === 0) return { ...mark, score };
  const status = open.every(({ column }) => column === "handed_in") ? "late-no-time" : "needs-review";
  return heldFor({ ...mark, score }, status, open);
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
  // One that has yet to be run could come to anything, so it differs from every other.
  const scoreOf = ({ score, provisional, wasMarked, doubts = [] }: Mark): number =>
    score ?? (wasMarked || doubts.length === 0 ? provisional : undefined) ?? -1;
  const [mark] = marks.sort((a, b) => scoreOf(b) - scoreOf(a));
  if (!mark) {
    const none = markOf(person, held(scheme, [ABOUT_ABSENCE]), {}, adjustment, deadline);
    return isFinal(none)
      ? { ...none, group }
      : { ...none, group, status: "no-submission", provisional: undefined };
  }
  const broken = marks.find(({ status }) => status === "grader-error");
  if (broken) return broken;
  if (adjustment.accept || marks.every((each) => scoreOf(each) === scoreOf(mark))) return mark;
  return heldFor(mark, "needs-review", [aboutGroup(marks.length), ...(mark.hold?.questions ?? [])]);
}
