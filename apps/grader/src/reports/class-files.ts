// A class's marks as the files that staff upload, hand out and keep.

import { join } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { inFolder } from "../files.ts";
import type { StudentMark } from "../marks/class-marks.ts";
import type { ClassState } from "../marks/class-state.ts";
import type { Mark } from "../marks/marks.ts";
import { csvText } from "../sheets/csv-text.ts";
import { ANY_PROGRAM, faultFiles, type InputsLocation } from "./fault-inputs.ts";
import { feedbackText, ownFirst } from "./feedback.ts";
import { feedbackPage } from "./feedback-page.ts";
import { jsonText, withoutPictures } from "./formats.ts";

const HEADING = [
  "student",
  "score",
  "max",
  "status",
  "id",
  "group",
  "earned",
  "minutes_late",
  "penalty",
  "adjustment",
  "mistakes",
  "comment",
  "notes",
  "feedback",
];

function allNotes({ hold, notes, staffNotes = [] }: Mark): string[] {
  return [...(hold ? [hold.reason] : []), ...notes, ...staffNotes];
}

function csvRow(mark: StudentMark): (string | number | undefined)[] {
  const { person, student, score, max, status, report, share, minutesLate, penalty, points, comment } = mark;
  const notes = allNotes(mark).map((note) => note.split("\n").slice(0, 2).join(" "));
  return [
    printable(person.name),
    score,
    max,
    status,
    printable(person.ids[0] ?? ""),
    printable(student.group ?? ""),
    share?.earned ?? report.score,
    minutesLate,
    penalty,
    points,
    report.mistakes?.join(" "),
    comment,
    notes.join(" "),
    `feedback/${student.key}.txt`,
  ];
}

export function gradesSheet(marks: readonly StudentMark[]): string {
  return csvText([HEADING, ...marks.map(csvRow)]);
}

function jsonRow(mark: StudentMark): object {
  const {
    person,
    student,
    score = null,
    status,
    share,
    minutesLate,
    penalty,
    points,
    comment,
    provisional,
  } = mark;
  const { score: earned, game: _, ...report } = withoutPictures(mark.report);
  const decisions = mark.decisions.map(({ decision: { id, column, text, at }, standing }) => ({
    id,
    column,
    text,
    at,
    standing,
  }));
  return {
    student: person.name,
    ids: person.ids,
    score,
    earned: share?.earned ?? earned,
    status,
    provisional,
    question: mark.hold?.questions[0],
    minutesLate,
    penalty,
    points,
    comment,
    notes: allNotes(mark),
    group: student.group,
    share: share && { ...share, earned: undefined, groupScore: earned },
    decisions: decisions.length > 0 ? decisions : undefined,
    earlier: student.earlier.length > 0 ? student.earlier.map(({ about: _, ...past }) => past) : undefined,
    ...report,
  };
}

/** The ids of the submissions that print the same on every probe, and are not all one group's. */
export function alikeIn({ students, submissions, assessments }: ClassState): string[][] {
  const byPrint = new Map<string, string[]>();
  for (const [id, { result }] of Object.entries(submissions)) {
    const print = assessments[result]?.fingerprint;
    if (print) byPrint.set(print, [...(byPrint.get(print) ?? []), id]);
  }
  return [...byPrint.values()].filter(
    (ids) =>
      ids.length > 1 && !students.some((student) => ids.every((id) => student.submissions.includes(id))),
  );
}

export function resultsJson(
  state: ClassState & { isolated: boolean },
  marks: readonly StudentMark[],
): string {
  const alike = alikeIn(state).map((ids) =>
    state.students.flatMap(({ person, submissions }) =>
      submissions.some((id) => ids.includes(id)) ? person.name : [],
    ),
  );
  return jsonText({ game: state.terms.game, isolated: state.isolated, alike, students: marks.map(jsonRow) });
}

/** Where a student's failing inputs are. `from` is the path by which the reader reaches feedback/. */
export function inputsOf({ student }: StudentMark, from: string): InputsLocation {
  return { folder: join(from, student.key), program: ANY_PROGRAM };
}

/** A student's feedback files, with their paths in the --out folder. */
export function feedbackFiles(own: StudentMark): [string, string | Uint8Array][] {
  const mark = ownFirst(own);
  const name = `feedback/${own.student.key}`;
  const location = inputsOf(own, ".");
  return [
    [`${name}.txt`, feedbackText(mark, location)],
    [`${name}.html`, feedbackPage(mark, location)],
    ...inFolder(name, faultFiles(mark.report)),
  ];
}
