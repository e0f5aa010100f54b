// What a run changed: each mark that is not as it was, and why, and each decision that has stopped counting.
import { printable } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import { Marker, type StudentMark } from "../marks/class-marks.ts";
import {
  type ClassState,
  type Decision,
  isSameScope,
  isUnrun,
  type PastMark,
  type Student,
  scopeOf,
} from "../marks/class-state.ts";
import { decisionText } from "../marks/decision-text.ts";
import { isFinal } from "../marks/marks.ts";
import { type DecisionStanding, withStanding } from "../marks/standing.ts";
import { runKeyOf } from "../record/store.ts";

export interface MarkedClass {
  state: ClassState;
  marker: Marker;
  /** By the student's key. */
  marks: ReadonlyMap<string, StudentMark>;
}

export function markClass(state: ClassState): MarkedClass {
  const marker = new Marker(state);
  return { state, marker, marks: new Map(marker.markAll().map((mark) => [mark.student.key, mark])) };
}

/** The names of those whom a decision is for. */
export function targetNames(
  { students: keys, group, waitingFor }: Decision,
  students: readonly Student[],
): string {
  const people = students.flatMap(({ key, person }) => (keys?.includes(key) ? person.name : []));
  return printable(group ?? waitingFor ?? (people.join(", ") || "The class"));
}

function scoreOrStatus(mark: StudentMark): string {
  if (mark.isWithdrawn) return "withdrawn";
  if (isFinal(mark)) return scoreText(mark.score ?? 0);
  return mark.status === "no-submission" ? "no submission" : "held";
}

function whyChanged(before: MarkedClass, after: MarkedClass, old: StudentMark, mark: StudentMark): string {
  const was = scopeOf(before.state, old.student);
  const now = scopeOf(after.state, mark.student);
  if (was.scheme !== now.scheme) return `now marked as "${after.state.terms.title}"`;
  if (old.student.group !== mark.student.group && was.work !== now.work) return "another group";
  if (was.work !== now.work) return "a new submission";
  const submissions = (
    { state }: MarkedClass,
    { student }: StudentMark,
  ): { result: string; override: string }[] =>
    student.submissions.map((id) => ({
      result: state.submissions[id]?.result ?? "",
      override: state.submissions[id]?.ranUnder?.override ?? "",
    }));
  const differs = (part: (side: MarkedClass, each: StudentMark) => unknown): boolean =>
    JSON.stringify(part(before, old)) !== JSON.stringify(part(after, mark));
  const isRerun =
    differs((side, each) => submissions(side, each).map(({ result }) => result)) &&
    !differs((side, each) => submissions(side, each).map(({ override }) => override));
  const hasNewSettings = differs((side, each) =>
    submissions(side, each).map(({ result }) => runKeyOf(result)),
  );
  const isLower = mark.report.score < old.report.score;
  const rerun = `the same code ${isLower ? "SCORED LOWER" : "was run again"}${hasNewSettings ? " under other settings or another version of the grader" : ""}`;
  const reasons = [
    differs((_, each) => withStanding(each.decisions, "in-force").map(({ id }) => id)) &&
      "the staff's decisions",
    differs(({ marker }) => marker.credits) && "a cause's credit",
    differs((_, each) => [each.minutesLate, each.minutesLate && each.penalty]) &&
      old.report.score === mark.report.score &&
      "lateness",
    differs(({ state }, { student }) => student.components && [student.components, state.terms.ownShare]) &&
      "their own components",
    isRerun && rerun,
  ].filter((reason) => reason !== false);
  return listed(reasons, "and") || "what the download, the groups or the gradebook say of it";
}

export function markChanges(before: MarkedClass, after: MarkedClass): string[] {
  const byReason = new Map<string, string[]>();
  for (const [key, mark] of after.marks) {
    const old = before.marks.get(key);
    if (
      !old ||
      isUnrun(before.state, old.student) ||
      (scoreOrStatus(old) === scoreOrStatus(mark) && old.max === mark.max)
    )
      continue;
    const why = whyChanged(before, after, old, mark);
    const change = `${printable(mark.person.name)} from ${scoreOrStatus(old)} to ${scoreOrStatus(mark)}`;
    byReason.set(why, [...(byReason.get(why) ?? []), change]);
  }
  return [...byReason].map(([why, changes]) => `Marks changed (${why}): ${changes.join("; ")}.`);
}

/** Adds a student's previous mark to their `earlier` list if this run brought a new submission or rubric. */
export function withEarlierMarks(before: MarkedClass, state: ClassState, until: string): Student[] {
  return state.students.map((student) => {
    const old = before.marks.get(student.key);
    if (
      !old ||
      isUnrun(before.state, old.student) ||
      (old.status === "no-submission" && student.submissions.length > 0)
    )
      return student;
    if (isSameScope(scopeOf(before.state, old.student), scopeOf(state, student))) return student;
    const { status, score, provisional, max } = old;
    const past: PastMark = {
      about: scopeOf(before.state, old.student),
      until,
      title: before.state.terms.title,
      status,
      score,
      provisional,
      max,
    };
    return { ...student, earlier: [...student.earlier, past] };
  });
}

function standingsIn({ marks, marker }: MarkedClass): DecisionStanding[] {
  return [...marker.standings.ofClass(), ...[...marks.values()].flatMap((mark) => mark.decisions)];
}

/** Names every decision that this run overrode or left without effect. */
export function decisionRemarks(before: MarkedClass | undefined, after: MarkedClass): string[] {
  const { students, decisions, terms } = after.state;
  const about = (decision: Decision): string =>
    `${targetNames(decision, students)}: ${decisionText(decision)}`;
  const keyOf = ({ decision, standing }: DecisionStanding): string => `${decision.id} ${standing}`;
  const known = new Set(before && standingsIn(before).map(keyOf));
  const remarks = standingsIn(after).flatMap((applied) => {
    const { decision, by, standing } = applied;
    if (known.has(keyOf(applied))) return [];
    if (standing === "stale")
      return `${about(decision)} was about another submission or rubric, and is not applied.`;
    return by && (by.text !== decision.text || by.column !== decision.column)
      ? `${about(decision)} does not count, since it is overridden by ${decisionText(by)}.`
      : [];
  });
  for (const { student, decisions: applied } of after.marks.values()) {
    const had = withStanding(before?.marks.get(student.key)?.decisions ?? [], "in-force");
    for (const decision of had.filter(({ id }) => !applied.some((each) => each.decision.id === id)))
      remarks.push(
        `${about(decision)} no longer reaches ${printable(student.person.name)}, whose group has changed.`,
      );
  }
  for (const decision of decisions.filter(({ revision }) => revision === after.state.revision))
    if (decision.column === "score" && Number(decision.text) > terms.max)
      remarks.push(`${about(decision)} is above the maximum, ${terms.max}.`);
  for (const { decisions: applied, report } of after.marks.values())
    for (const decision of withStanding(applied, "in-force"))
      if (decision.column === "award" && !report.rules?.some(({ id }) => id === decision.text.split("=")[0]))
        remarks.push(`${about(decision)} does not count, since the rubric no longer has that rule.`);
  for (const [cause, share] of Object.entries(after.marker.credits))
    if (Object.hasOwn(terms.credit, cause) && terms.credit[cause] !== share)
      remarks.push(
        `The credit of ${share} that was set for ${cause} overrides the rubric file's ${terms.credit[cause]}.`,
      );
  for (const decision of decisions.filter(({ waitingFor, undone }) => waitingFor !== undefined && !undone))
    remarks.push(
      `${about(decision)} is kept for when they hand in. To take it back, put ${decision.id} under "undo" in a sheet.`,
    );
  return [...new Set(remarks)];
}
