// Computes one student's mark from their submission's assessment, its lateness and the staff's decisions.

import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Question } from "@simplecity/grading/core/evidence";
import { type Report, total } from "@simplecity/grading/report";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import type { Person } from "../people/person.ts";
import type { Adjustment } from "./adjustment.ts";
import { type Assessment, questionsOf } from "./assessment.ts";
import type { Deadline, Submission } from "./class-state.ts";
import { type OwnPart, type OwnShare, ownShareOf } from "./own-share.ts";
import { componentsQuestion, handMarksQuestion, latenessQuestion, worksheetQuestion } from "./questions.ts";
import { minutesLate } from "./times.ts";

/** Why a student has no final mark. */
export interface Hold {
  /** Every reason at once, so that the staff see all that accepting the mark would waive. */
  reason: string;
  /** In the order to ask them. Empty for a `grader-error`. */
  questions: Question[];
}

export interface Mark extends Omit<Assessment, "status"> {
  person: Person;
  /** `late-no-time` was marked late, but nobody knows by how much. */
  status: Assessment["status"] | "needs-review" | "late-no-time" | "no-submission";
  /** Undefined while the mark is held. */
  score?: number;
  hold?: Hold;
  /** What it would get if it were accepted as it is. */
  provisional?: number;
  max: number;
  /** For a member who answers for some components: how the group's points became theirs. */
  share?: OwnShare;
  minutesLate: number;
  penalty: number;
  points: number;
  comment: string;
}

/** What affects a mark in a class, but not on Gradescope. */
interface ClassFactors {
  part?: OwnPart;
  /** More reasons to hold it. */
  questions?: readonly Question[];
  /** Reasons to hold it that accepting cannot waive. They are asked first. */
  unwaivableQuestions?: readonly Question[];
}

/** Whether a mark is settled enough to go in a gradebook. */
export function isFinal({ status }: Pick<Mark, "status">): boolean {
  return status === "graded" || status === "build-error";
}

/**
 * The reasons that `accept` must list to waive a question. There is one for each rule, so that awarding some rules
 * leaves the rest waived.
 */
export function reasonsOf({ reason, rules }: Question): string[] {
  return rules?.map((id) => `${id} could not be judged.`) ?? [reason];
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

/** A question that `accept` answers is asked after the others, since its answer waives them too. */
function heldFor(mark: Mark, open: readonly Question[]): Mark {
  const waives = ({ column }: Question): number => Number(column === "accept");
  const questions = open.toSorted((a, b) => waives(a) - waives(b));
  const reason = [...new Set(questions.map((question) => question.reason))].join(" ");
  const isOnlyLate = open.every(({ column }) => column === "handed_in");
  return {
    ...mark,
    status: isOnlyLate ? "late-no-time" : "needs-review",
    provisional: mark.score,
    score: isOnlyLate ? mark.score : undefined,
    hold: { reason, questions },
  };
}

function handMarkQuestions({ rules = [] }: Report): Question[] {
  const items = rules.filter(({ component, byStaff }) => component === HAND_MARKED && !byStaff);
  return items.length > 0 ? [handMarksQuestion(items)] : [];
}

/** `deadline` is the submission's own, with any extension. */
export function markOf(
  person: Person,
  assessment: Assessment,
  submission: Pick<Submission, "handedIn" | "markedLate" | "doubt" | "lateness">,
  adjustment: Adjustment,
  deadline: Deadline | undefined,
  { part, questions: further = [], unwaivableQuestions = [] }: ClassFactors = {},
): Mark {
  const report = awarded(assessment.report, adjustment.award);
  const { max } = report;
  const share = part && ownShareOf(report, part);
  const earned = share?.earned ?? report.score;
  const { points = 0, comment = "", accepted = [], handedIn = submission.handedIn } = adjustment;
  const isTimed = deadline !== undefined && handedIn !== undefined;
  const late = isTimed ? minutesLate(handedIn, deadline.due) : (submission.lateness?.minutes ?? 0);
  const cost = isTimed ? (late * deadline.percentPerMinute * max) / 100 : (submission.lateness?.penalty ?? 0);
  const penalty = total([Math.min(earned, cost)]);
  const notes = [...assessment.notes];
  const mark: Mark = {
    ...assessment,
    person,
    max,
    share,
    minutesLate: late,
    penalty,
    points,
    comment: printable(comment),
    notes,
    report,
  };
  const pointsNotes =
    points === 0 ? [] : [`The staff ${points > 0 ? "added" : "took off"} ${Math.abs(total([points]))}.`];
  if (adjustment.score !== undefined) {
    notes.push(
      points === 0 ? "The staff set this score." : `The staff set a score of ${adjustment.score}.`,
      ...pointsNotes,
    );
    const score = Math.max(0, total([adjustment.score, points]));
    return { ...mark, status: "graded", score, share: undefined, penalty: 0 };
  }
  // The machine's fault leaves no mark to accept.
  if (mark.status === "grader-error")
    return { ...mark, hold: { reason: mark.machineFault ?? "", questions: [] } };
  if (late > 0)
    notes.push(`Handed in ${counted(late, "minute")} late, which costs ${Number(penalty.toFixed(2))}.`);
  notes.push(...pointsNotes);

  const isOpen = (question: Question): boolean =>
    !reasonsOf(question).every((each) => accepted.includes(each));
  const questions = questionsOf({ ...assessment, report });
  const couldScore = report.score > 0 || questions.length > 0;
  if (submission.doubt && adjustment.handedIn === undefined)
    questions.push(worksheetQuestion(submission.doubt));
  if (submission.markedLate && handedIn === undefined) {
    const question = deadline && couldScore && latenessQuestion(deadline.due);
    if (question && isOpen(question)) questions.push(question);
    else notes.push("Marked late, with no time. No penalty has been taken.");
  }
  if (part?.components.length === 0 && couldScore) questions.push(componentsQuestion());
  const open = [
    ...unwaivableQuestions,
    ...[...questions, ...further].filter(isOpen),
    ...handMarkQuestions(report),
  ];
  const scored = { ...mark, score: Math.max(0, total([earned, -penalty, points])) };
  return open.length === 0 ? scored : heldFor(scored, open);
}
