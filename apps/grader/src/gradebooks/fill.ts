// Fills one column of a gradebook, and makes a file to upload that cannot undo marks entered since the export.

import { isFinal, type Mark } from "../marks/marks.ts";
import type { Person } from "../people/person.ts";
import type { CsvCell } from "../sheets/sheet.ts";
import { parseGrade } from "./format.ts";
import type { Gradebook, GradebookRow } from "./read.ts";

export interface Filled {
  bytes: Uint8Array;
  filled: number;
  /** Marks that fit no row, or more than one. */
  unmatched: Person[];
  /** Marks whose id is in a row with another name. */
  conflicting: Person[];
  /** Rows that no mark is for. */
  absent: Person[];
  /** Excused or locked. */
  untouched: Person[];
  /** Those who had another mark there already. */
  replaced: Person[];
  /** Those whose mark was above the maximum. */
  capped: Person[];
  /** Rows that hold a mark in words, such as "complete" or "B+", and were left so. */
  inWords: { person: Person; text: string }[];
  /** The headings of the uploaded columns that hold comments. */
  comments: string[];
}

function fileToUpload(
  { sheet, rows, head, unfilledRows }: Gradebook,
  marks: ReadonlyMap<CsvCell, string>,
): Uint8Array {
  const kept = unfilledRows === "omit" ? rows.filter(({ cell }) => marks.has(cell)) : rows;
  const stale =
    unfilledRows === "blank"
      ? rows.filter(({ cell, maximum }) => maximum !== undefined && parseGrade(cell.value) !== undefined)
      : [];
  const changes = new Map([...stale.map(({ cell }) => [cell, ""] as const), ...marks]);
  return sheet.write([...head, ...kept.map(({ uploaded }) => uploaded)], changes);
}

export function fillGradebook(gradebook: Gradebook, marks: readonly Mark[]): Filled {
  const { rows, directory, decimalComma, comments } = gradebook;
  const claims = new Map<GradebookRow, Mark[]>();
  const unmatched: Person[] = [];
  const conflicting: Person[] = [];
  for (const mark of marks) {
    const [row, ...others] = directory.find(mark.person);
    if (row && others.length === 0) claims.set(row, [...(claims.get(row) ?? []), mark]);
    else if (!row && directory.withIdOf(mark.person).length > 0) conflicting.push(mark.person);
    else unmatched.push(mark.person);
  }
  const changes = new Map<CsvCell, string>();
  const untouched: Person[] = [];
  const replaced: Person[] = [];
  const capped: Person[] = [];
  const inWords: Filled["inWords"] = [];
  for (const [row, claimants] of claims) {
    const hasId = ({ person }: Mark): boolean => person.ids.some((id) => row.person.ids.includes(id));
    const [mark, ...alternatives] = claimants.some(hasId) ? claimants.filter(hasId) : claimants;
    unmatched.push(
      ...claimants
        .filter((claimant) => claimant !== mark || alternatives.length > 0)
        .map(({ person }) => person),
    );
    if (!mark || alternatives.length > 0 || !isFinal(mark)) continue;
    const old = parseGrade(row.cell.value);
    if (row.maximum === undefined) untouched.push(row.person);
    else if (old === undefined && !/^[-–—]?$/.test(row.cell.value))
      inWords.push({ person: row.person, text: row.cell.value });
    else {
      // Moodle skips a grade above the maximum.
      const scaled = Math.min(1, (mark.score ?? 0) / (mark.max || 1)) * row.maximum;
      if (Math.abs((old ?? scaled) - scaled) > 0.006) replaced.push(row.person);
      if ((mark.score ?? 0) > mark.max) capped.push(row.person);
      changes.set(
        row.cell,
        (Math.round(scaled * 100 + 1e-9) / 100).toFixed(2).replace(".", decimalComma ? "," : "."),
      );
    }
  }
  const absent = rows.filter((row) => !claims.has(row)).map(({ person }) => person);
  return {
    bytes: fileToUpload(gradebook, changes),
    filled: changes.size,
    unmatched,
    conflicting,
    absent,
    untouched,
    replaced,
    capped,
    inWords,
    comments,
  };
}
