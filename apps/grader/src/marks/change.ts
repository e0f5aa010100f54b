// One edit that staff make on the review page. The server and report.html both apply it with this code.
import { quote } from "@simplecity/common/escaping";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { StudentMark } from "./class-marks.ts";
import {
  type ClassState,
  type Decision,
  type DecisionScope,
  isSameScope,
  type Student,
  scopeOf,
} from "./class-state.ts";
import { type DecisionCell, PERMANENT_COLUMNS, readCells, topicOf } from "./columns.ts";
import { decisionText } from "./decision-text.ts";
import { reasonsOf } from "./marks.ts";
import { isFor, isForClass, Standings, withStanding } from "./standing.ts";

export interface Change {
  /** The revision of the class that the page showed. */
  seen: number;
  /** Whom it is for: these students' keys, or this group, or with neither the whole class. */
  students?: string[];
  group?: string;
  /** What the page showed of them: the submission, and the reasons that their marks were held. */
  about?: DecisionScope;
  reasons?: string[];
  /** As typed. */
  cells: DecisionCell[];
  /** The ids of decisions to take back. */
  undo: number[];
}

/** Every reason that these marks are held. */
export function shownReasons(marks: readonly Pick<StudentMark, "hold">[]): string[] {
  return [...new Set(marks.flatMap(({ hold }) => hold?.questions.flatMap(reasonsOf) ?? []))];
}

/**
 * Returns the fields of a `Change` that say whom it is for. A whole group is named as a group, to cover a member who
 * joins later.
 */
export function changeFor(state: ClassState, marks: readonly StudentMark[]): Omit<Change, "cells" | "undo"> {
  const [first] = marks;
  if (!first) return { seen: state.revision };
  const { group } = first.student;
  const keys = marks.map(({ student }) => student.key);
  const members = state.students.filter((student) => group !== undefined && student.group === group);
  const isGroup =
    members.length > 1 && members.length === keys.length && members.every(({ key }) => keys.includes(key));
  return {
    seen: state.revision,
    ...(isGroup ? { group } : { students: keys }),
    about: scopeOf(state, first.student),
    reasons: shownReasons(marks),
  };
}

/** Finds a decision on the same students or credit that was made after the page last loaded the class. */
function unseenBy(
  change: Change,
  state: ClassState,
  cells: readonly DecisionCell[],
  targets: readonly Student[],
): Decision | undefined {
  const standings = new Standings(state);
  const related = [
    ...targets.flatMap((student) => standings.of(student).map(({ decision }) => decision)),
    ...state.decisions.filter(
      (decision) =>
        change.undo.includes(decision.id) ||
        (isForClass(decision) && cells.some((cell) => topicOf(cell) === topicOf(decision))),
    ),
  ];
  return related.findLast(({ revision, undone }) => (undone?.revision ?? revision) > change.seen);
}

/** The ids of these students' decisions that wait to be kept or dropped. */
export function staleFor(state: Omit<ClassState, "assessments">, students: readonly Student[]): number[] {
  const standings = new Standings(state);
  return [
    ...new Set(students.flatMap((each) => withStanding(standings.of(each), "stale").map(({ id }) => id))),
  ];
}

export function nextId(decisions: readonly Decision[]): number {
  return (decisions.at(-1)?.id ?? 0) + 1;
}

/** Returns the class with the change applied. Fails if it conflicts with a decision that the page had not seen. */
export function applyChange<State extends ClassState>(
  state: State,
  change: Change,
  at: string,
): Result<State> {
  const { students, group, about, reasons = [], undo } = change;
  const cells: DecisionCell[] = [];
  for (const { column, text } of change.cells) {
    const read = readCells(column, text);
    if (!read.ok) return fail(`${column} is ${quote(text)}, but ${read.error}.`);
    cells.push(...read.value);
  }
  const targets = state.students.filter((student) => isFor(change, student));
  const isNamed = (students ?? group) !== undefined;
  if (isNamed && (targets.length === 0 || targets.length < (students?.length ?? 0)))
    return fail("That student is not in this class.");
  if (cells.some(({ column }) => (column === "credit") === isNamed))
    return fail("A credit is for the whole class, and any other decision is for a student.");
  if (undo.some((id) => !state.decisions.some((decision) => decision.id === id)))
    return fail("There is no such decision to undo.");
  const unseen = unseenBy(change, state, cells, targets);
  if (unseen)
    return fail(
      `Meanwhile, another tab or a run ${unseen.undone ? "undid" : "decided"} this: ${decisionText(unseen)}. Look again, and then decide.`,
    );

  if (!targets.every((student) => isSameScope(scopeOf(state, student), about)))
    return fail("Meanwhile, a run brought another submission or rubric. Look again, and then decide.");

  const revision = state.revision + 1;
  const added = cells.map(
    (cell, i): Decision => ({
      id: nextId(state.decisions) + i,
      ...cell,
      ...(students ? { students } : group !== undefined && { group }),
      ...(!PERMANENT_COLUMNS.includes(cell.column) && { about }),
      ...(cell.column === "accept" && {
        reasons: [...new Set([...acceptedBefore(state, targets), ...reasons])],
      }),
      ...(cell.column === "earlier" && { covers: staleFor(state, targets) }),
      from: "page",
      at,
      revision,
    }),
  );
  const kept = state.decisions.map(
    (decision): Decision =>
      undo.includes(decision.id) && !decision.undone
        ? { ...decision, undone: { by: "staff", at, revision } }
        : decision,
  );
  return ok({ ...state, revision, decisions: [...kept, ...added] });
}

/** The reasons that earlier `accept` decisions have already waived for these students. */
export function acceptedBefore(
  state: Omit<ClassState, "assessments">,
  students: readonly Student[],
): string[] {
  const standings = new Standings(state);
  const accepts = students.flatMap((each) => withStanding(standings.of(each), "in-force"));
  return accepts.flatMap(({ text, reasons = [] }) => (text === "yes" ? reasons : []));
}
