// Adds a sheet's decisions to the record's. Giving a sheet again adds nothing twice, and a changed cell takes the place
// of what an earlier sheet said on that subject.
import { printable } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { acceptedBefore, nextId, shownReasons, staleFor } from "../marks/change.ts";
import { Marker } from "../marks/class-marks.ts";
import {
  type ClassState,
  type Decision,
  type DecisionScope,
  isSameScope,
  isUnrun,
  type Student,
  scopeOf,
} from "../marks/class-state.ts";
import { type DecisionCell, PERMANENT_COLUMNS, SHARED_COLUMNS, topicOf } from "../marks/columns.ts";
import { decisionText } from "../marks/decision-text.ts";
import { isFor, overrides, Standings } from "../marks/standing.ts";
import type { SheetRow } from "../sheets/adjustments.ts";
import { targetNames } from "./mark-changes.ts";
import type { Target } from "./targets.ts";

/** A row of the sheet, with the students or the group that it names. */
export type ResolvedRow = SheetRow & { target: Target & Pick<Decision, "waitingFor"> };

export interface ImportedSheet {
  decisions: Decision[];
  /** Messages about cells that were skipped, or that replaced earlier ones. */
  remarks: string[];
  /** The recorded `accept` decisions that this sheet repeats. */
  repeatedAccepts: Decision[];
}

const ANEW = "To decide it anew, use review, or give it in a second row.";

function remarkOn(decision: Decision, { students }: ClassState, what: string): string {
  return printable(`${targetNames(decision, students)}: ${decisionText(decision)} ${what}`);
}

type SheetEntry = DecisionCell & ResolvedRow["target"] & { about?: DecisionScope };

/** Returns a function that gives the same key for the same people, whatever their group is called. */
function targetKeys(all: readonly Student[]): (target: ResolvedRow["target"]) => string {
  const members = new Map<string | undefined, string[]>();
  for (const { group, key } of all)
    if (group !== undefined) members.set(group, [...(members.get(group) ?? []), key]);
  return ({ students, group, waitingFor }) =>
    JSON.stringify((students ?? members.get(group))?.toSorted() ?? [group, waitingFor]);
}

/** The ids of the decisions that are about the submissions and the rubric that the class now has. */
function currentIn(state: ClassState): Set<number> {
  const standings = new Standings(state);
  const applied = [...standings.ofClass(), ...state.students.flatMap((student) => standings.of(student))];
  return new Set(
    applied.flatMap(({ decision, standing }) =>
      standing === "in-force" || standing === "overridden" ? decision.id : [],
    ),
  );
}

/**
 * Chooses the submission that a cell is about. Staff wrote the sheet before seeing this run's resubmissions, so a
 * judgement is about the previous one. A hand-in time, or how to run the program, is about the new one.
 */
function scopeFor(
  entry: SheetEntry,
  student: Student,
  state: ClassState,
  before: ClassState | undefined,
): DecisionScope {
  const now = scopeOf(state, student);
  const old = before?.students.find(({ key }) => key === student.key);
  const shown = before && old && scopeOf(before, old);
  const isAboutRunning = SHARED_COLUMNS.includes(entry.column) && entry.column !== "answer";
  return shown?.work && shown.scheme === now.scheme && !isAboutRunning && entry.column !== "earlier"
    ? shown
    : now;
}

/** The recorded decision that each entry repeats, if any. */
function repeatsOf(
  entries: readonly SheetEntry[],
  recorded: readonly Decision[],
  targetKey: (target: SheetEntry) => string,
): Map<SheetEntry, Decision> {
  const free = new Map<string, Decision[]>();
  for (const old of recorded.filter(({ from, undone }) => from === "sheet" && undone?.by !== "sheet"))
    free.set(targetKey(old), [...(free.get(targetKey(old)) ?? []), old]);
  const repeats = new Map<SheetEntry, Decision>();
  for (const entry of entries) {
    const own = free.get(targetKey(entry)) ?? [];
    const place = own.findIndex(
      ({ column, text, about }) =>
        column === entry.column && text === entry.text && (!entry.about || isSameScope(entry.about, about)),
    );
    if (place >= 0) repeats.set(entry, own.splice(place, 1)[0] as Decision);
  }
  return repeats;
}

/** `state` is the class after this run, and `before` as the staff last saw it. */
export function importSheet(
  rows: readonly ResolvedRow[],
  state: ClassState,
  before: ClassState | undefined,
  at: string,
): ImportedSheet {
  const { revision } = state;
  const remarks: string[] = [];
  const say = (decision: Decision, what: string): void => void remarks.push(remarkOn(decision, state, what));
  const byRow = rows.map(({ cells, target, about }): SheetEntry[] =>
    cells.map((cell) => ({ ...cell, ...target, about })),
  );
  const entries = byRow.flat();
  const targetKey = targetKeys(state.students);
  const repeats = repeatsOf(entries, state.decisions, targetKey);
  const current = currentIn(state);
  const undone = new Map<number, "staff" | "sheet">();
  for (const { undo, where } of rows) {
    if (undo === undefined) continue;
    if (!state.decisions.some(({ id }) => id === undo))
      throw new BadInput(`${where}: there is no decision ${undo} to undo.`);
    undone.set(undo, "staff");
  }

  const added: Decision[] = [];
  for (const entry of entries) {
    const old = repeats.get(entry);
    const id = nextId(state.decisions) + added.length;
    if (old?.undone) say(old, `is in the sheet, but was undone since, and stays so. ${ANEW}`);
    else if (old && old.waitingFor === undefined && !current.has(old.id))
      say(old, `is in the sheet, but was decided about an earlier submission or rubric. ${ANEW}`);
    else if (old && added.some((each) => overrides(each, old) && targetKey(each) === targetKey(old))) {
      // The sheet has a new row above this one, so this one is added again to keep the later place.
      undone.set(old.id, "sheet");
      added.push({ ...old, id, revision });
    }
    if (old) continue;
    const student = state.students.find((each) => isFor(entry, each));
    const isLasting = !student || PERMANENT_COLUMNS.includes(entry.column);
    const about = isLasting ? undefined : (entry.about ?? scopeFor(entry, student, state, before));
    added.push({ id, ...entry, about, from: "sheet", at, revision });
  }

  for (const row of byRow.filter((each) => each.some((entry) => !repeats.has(entry))))
    for (const old of row.flatMap((entry) => repeats.get(entry) ?? []))
      if (old.column === "points" && current.has(old.id))
        say(old, `was in an earlier sheet too, and counts once. ${ANEW}`);

  const repeated = new Set(repeats.values());
  const works = new Map(state.students.map((student) => [student, scopeOf(state, student).work]));
  /** Equal for decisions on the same subject, people and submission. */
  const topicKey = (decision: Decision): string => {
    const student =
      current.has(decision.id) && decision.about && state.students.find((each) => isFor(decision, each));
    return JSON.stringify([
      targetKey(decision),
      topicOf(decision),
      student ? works.get(student) : decision.about?.work,
    ]);
  };
  const left = state.decisions.filter(
    (old) => old.from === "sheet" && !old.undone && !repeated.has(old) && !undone.has(old.id),
  );
  const topics = new Set([...repeated, ...added].map(topicKey));
  for (const old of left.filter((each) => each.column !== "earlier" && topics.has(topicKey(each)))) {
    undone.set(old.id, "sheet");
    say(old, "was in an earlier sheet. What this one says takes its place.");
  }
  const unlisted = rows.length > 0 ? left.filter((old) => !undone.has(old.id)) : [];
  if (unlisted.length > 0)
    remarks.push(
      `Kept from earlier sheets, though not in this one (undo them in review): ${unlisted
        .map((old) => `${targetNames(old, state.students)}: ${decisionText(old)}`)
        .join("; ")}.`,
    );
  const kept = state.decisions.map((decision): Decision => {
    const by = undone.get(decision.id);
    return by && !decision.undone ? { ...decision, undone: { by, at, revision } } : decision;
  });
  const all = { ...state, decisions: [...kept, ...added] };
  const decisions = all.decisions.map((decision) =>
    decision.column === "earlier" && !decision.covers
      ? { ...decision, covers: staleFor(all, studentsOf(decision, all)) }
      : decision,
  );
  const repeatedAccepts = [...repeated].filter(
    ({ id, column, text }) => column === "accept" && text === "yes" && current.has(id),
  );
  return { decisions, remarks: remarks.map(printable), repeatedAccepts };
}

function studentsOf(decision: Decision, { students }: ClassState): Student[] {
  return students.filter((each) => isFor(decision, each));
}

/** The reasons for a hold that a new `accept` waives. */
function reasonsWaived(accept: Decision, now: ClassState, before: ClassState | undefined): string[] {
  const wasRun = (state: ClassState, student: Student): boolean =>
    isSameScope(scopeOf(state, student), accept.about) && !isUnrun(state, student);
  // They are the reasons that staff saw before this run. If the submission is new, they are the reasons that it has now.
  const seen = [before, now].find(
    (state) => state && studentsOf(accept, state).some((student) => wasRun(state, student)),
  );
  if (!seen) return [];
  const marker = new Marker(seen);
  const students = studentsOf(accept, seen);
  const shown = shownReasons(students.map((each) => marker.mark(each)));
  return [...new Set([...acceptedBefore(seen, students), ...shown])];
}

/** Finishes an import once `state` has the programs' results, since what an `accept` waives depends on them. */
export function finishImport(
  sheet: ImportedSheet,
  state: ClassState,
  before: ClassState | undefined,
): Pick<ImportedSheet, "decisions" | "remarks"> {
  const now = { ...state, decisions: sheet.decisions };
  const decisions = sheet.decisions.map((decision) =>
    decision.column === "accept" && !decision.reasons
      ? { ...decision, reasons: reasonsWaived(decision, now, before) }
      : decision,
  );
  const marker = new Marker({ ...state, decisions });
  const isStillHeld = (accept: Decision): boolean =>
    studentsOf(accept, state).some((each) =>
      marker.mark(each).hold?.questions.some(({ column }) => column !== "award"),
    );
  const remarks = sheet.repeatedAccepts
    .filter(isStillHeld)
    .map((old) =>
      remarkOn(old, state, `is in the sheet, but waives only the reasons that were shown then. ${ANEW}`),
    );
  return { decisions, remarks: [...sheet.remarks, ...remarks] };
}
