// Adds a sheet's decisions to the record's. Giving a sheet again adds nothing twice, and a changed cell takes the place
// of what an earlier sheet said on that subject.
import { printable } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { acceptedBefore, nextId, shownReasons, staleFor } from "../marks/change.ts";
import { Marker } from "../marks/class-marks.ts";
import {
  type About,
  aboutOf,
  type ClassState,
  type Decision,
  isSameAbout,
  isUnrun,
  type Student,
} from "../marks/class-state.ts";
import { type Cell, LASTING_COLUMNS, SHARED_COLUMNS, subjectOf } from "../marks/columns.ts";
import { names, overrides, Standings } from "../marks/standing.ts";
import { decisionText } from "../marks/wording.ts";
import type { SheetRow } from "../sheets/adjustments.ts";
import { named } from "./changes.ts";
import type { Whom } from "./whom.ts";

/** A row, with whom it names. */
export type PlacedRow = SheetRow & { whom: Whom & Pick<Decision, "waitingFor"> };

export interface Taken {
  decisions: Decision[];
  /** What did not simply apply. */
  remarks: string[];
}

const ANEW = "To decide it anew, use review, or give it in a second row.";

type Entry = Cell & PlacedRow["whom"] & { about?: About };

/** Gives a key that is the same for the same people, whatever their group is called. */
function whomKeys(all: readonly Student[]): (whom: PlacedRow["whom"]) => string {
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
 * The staff judged what they could see. So a judgement that comes with a resubmission is about the submission before
 * it, and holds the mark, whereas how to run it or when it came in is about the new one.
 */
function aboutFor(entry: Entry, student: Student, state: ClassState, before: ClassState | undefined): About {
  const now = aboutOf(state, student);
  const old = before?.students.find(({ key }) => key === student.key);
  const shown = before && old && aboutOf(before, old);
  const isAboutRunning = SHARED_COLUMNS.includes(entry.column) && entry.column !== "answer";
  return shown?.work && shown.scheme === now.scheme && !isAboutRunning && entry.column !== "earlier"
    ? shown
    : now;
}

/** The recorded decision that each entry repeats, if any. */
function repeatsOf(
  entries: readonly Entry[],
  recorded: readonly Decision[],
  whomKey: (whom: Entry) => string,
): Map<Entry, Decision> {
  const free = new Map<string, Decision[]>();
  for (const old of recorded.filter(({ from, undone }) => from === "sheet" && undone?.by !== "sheet"))
    free.set(whomKey(old), [...(free.get(whomKey(old)) ?? []), old]);
  const repeats = new Map<Entry, Decision>();
  for (const entry of entries) {
    const own = free.get(whomKey(entry)) ?? [];
    const place = own.findIndex(
      ({ column, text, about }) =>
        column === entry.column && text === entry.text && (!entry.about || isSameAbout(entry.about, about)),
    );
    if (place >= 0) repeats.set(entry, own.splice(place, 1)[0] as Decision);
  }
  return repeats;
}

/** `state` is the class after this run, and `before` as the staff last saw it. */
export function takeSheet(
  rows: readonly PlacedRow[],
  state: ClassState,
  before: ClassState | undefined,
  at: string,
): Taken {
  const { revision } = state;
  const remarks: string[] = [];
  const say = (decision: Decision, what: string): void =>
    void remarks.push(`${named(decision, state.students)}: ${decisionText(decision)} ${what}`);
  const byRow = rows.map(({ cells, whom, about }): Entry[] =>
    cells.map((cell) => ({ ...cell, ...whom, about })),
  );
  const entries = byRow.flat();
  const whomKey = whomKeys(state.students);
  const repeats = repeatsOf(entries, state.decisions, whomKey);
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
    else if (old && added.some((each) => overrides(each, old) && whomKey(each) === whomKey(old))) {
      // It must still come after the new row above it.
      undone.set(old.id, "sheet");
      added.push({ ...old, id, revision });
    }
    if (old) continue;
    const student = state.students.find((each) => names(entry, each));
    const isLasting = !student || LASTING_COLUMNS.includes(entry.column);
    const about = isLasting ? undefined : (entry.about ?? aboutFor(entry, student, state, before));
    added.push({ id, ...entry, about, from: "sheet", at, revision });
  }

  for (const row of byRow.filter((each) => each.some((entry) => !repeats.has(entry))))
    for (const old of row.flatMap((entry) => repeats.get(entry) ?? []))
      if (old.column === "points" && current.has(old.id))
        say(old, `was in an earlier sheet too, and counts once. ${ANEW}`);

  const repeated = new Set(repeats.values());
  const works = new Map(state.students.map((student) => [student, aboutOf(state, student).work]));
  /** The same for decisions on one subject, about the same people and the same submission. */
  const topicKey = (decision: Decision): string => {
    const student =
      current.has(decision.id) && decision.about && state.students.find((each) => names(decision, each));
    return JSON.stringify([
      whomKey(decision),
      subjectOf(decision),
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
        .map((old) => `${named(old, state.students)}: ${decisionText(old)}`)
        .join("; ")}.`,
    );
  const kept = state.decisions.map((decision): Decision => {
    const by = undone.get(decision.id);
    return by && !decision.undone ? { ...decision, undone: { by, at, revision } } : decision;
  });
  const decisions = completed({ ...state, decisions: [...kept, ...added] }, before);
  const marker = new Marker({ ...state, decisions });
  const accepts = [...repeated].filter(
    ({ id, column, text }) => column === "accept" && text === "yes" && current.has(id),
  );
  const isStillHeld = (old: Decision): boolean =>
    state.students.some(
      (each) =>
        names(old, each) && marker.mark(each).hold?.questions.some(({ column }) => column !== "award"),
    );
  for (const old of accepts.filter(isStillHeld))
    say(old, `is in the sheet, but waives only the reasons that were shown then. ${ANEW}`);
  return { decisions, remarks: remarks.map(printable) };
}

/** Gives each new `earlier` the decisions that it settles, and each new `accept` the reasons that it waives. */
function completed(state: ClassState, before: ClassState | undefined): Decision[] {
  const targetsOf = (decision: Decision, { students }: ClassState): Student[] =>
    students.filter((each) => names(decision, each));
  const decisions = state.decisions.map((decision) =>
    decision.column === "earlier" && !decision.covers
      ? { ...decision, covers: staleFor(state, targetsOf(decision, state)) }
      : decision,
  );
  const now = { ...state, decisions };
  return decisions.map((decision) => {
    if (decision.column !== "accept" || decision.reasons) return decision;
    const isAbout = (seen: ClassState, student: Student): boolean =>
      isSameAbout(aboutOf(seen, student), decision.about) && !isUnrun(seen, student);
    // With no earlier run of that submission, the sheet is taken at its word.
    const seen = [before, now].find(
      (each) => each && targetsOf(decision, each).some((student) => isAbout(each, student)),
    );
    const marker = seen && new Marker(seen);
    const targets = seen ? targetsOf(decision, seen) : [];
    const reasons =
      seen && marker
        ? [...acceptedBefore(seen, targets), ...shownReasons(targets.map((each) => marker.mark(each)))]
        : [];
    return { ...decision, reasons: [...new Set(reasons)] };
  });
}
