// What a gradebook format must provide, and the helpers that the formats share. docs/extending.md says how to add one.
import type { IdKind } from "../people/person.ts";
import { type CsvCell, numberIn } from "../sheets/sheet.ts";

export type CsvRow = readonly CsvCell[];

/** An export in which the column that staff named has been found. Columns are numbered from 0. */
export interface Table {
  /** The file's name, for messages. */
  file: string;
  headings: CsvRow;
  /** The headings in lower case, with only their letters and digits. */
  keys: readonly string[];
  /** The rows below the headings, without blank ones. */
  body: readonly CsvRow[];
  gradeColumn: number;
  /** The column that `--id-column` names, if it was given. */
  idColumn?: number;
}

export interface IdentityColumns {
  /** These columns, joined by spaces, are the student's name. */
  names: number[];
  ids: [column: number, kind: IdKind | undefined][];
}

/** What a Moodle worksheet says about a student's submission. */
export interface WorksheetInfo {
  /** The word before the participant's number. With blind marking, Moodle uses it as everyone's name. */
  label: string;
  status: string;
  canChange: string;
  /** The cells whose meaning is unknown, by column. One of them may be the team's name. */
  others: string[];
}

/** Where things are in one export, and what the file to upload must hold. */
export interface Layout extends IdentityColumns {
  /** The assignment's maximum points for a row, as written. */
  maximumOf(row: CsvRow): string;
  /** What the upload does with a row that gets no mark, so that an old export cannot undo a newer grade. */
  unfilledRows: "omit" | "blank" | "keep";
  /** The columns to upload, which must include the grade's. The default is all of them. */
  uploadColumns?: readonly number[];
  /** Rows to upload between the headings and the students. */
  extraRows?: readonly CsvRow[];
  /** Whether a row is a student's. By default, every row with a name or an id is. */
  isStudent?(row: CsvRow): boolean;
  /** Whether the site forbids a change to this row's grade. */
  isLocked?(row: CsvRow): boolean;
  /** Returns the id in a cell, for a site that writes something around it. */
  idIn?(text: string, column: number): string;
  /** The uploaded columns that hold comments. Staff are warned that the upload will overwrite those too. */
  commentColumns?: readonly number[];
  worksheetInfo?(row: CsvRow): WorksheetInfo;
}

export interface GradebookFormat {
  /** Removes what the site adds to an assignment's name in its heading, so that `--column` can give the name alone. */
  assignmentName?(heading: string): string;
  /** Returns undefined if the export is not in this format. */
  layoutOf(table: Table): Layout | undefined;
}

export const NAME_HEADING = /^(student|fullname|name|lastname|surname|firstname)$/;
const ID_HEADINGS: readonly [RegExp, IdKind | undefined][] = [
  [/^(id|identifier)$/, undefined],
  [/^(idnumber|sisuserid|integrationid|studentid|sid)$/, "student"],
  [
    /^(sisloginid|email|emailaddress|emailadresse|username|login|github|githubusername|githublogin)$/,
    "login",
  ],
];

/** Returns "" for a column that the row does not have, including -1. */
export function textAt(row: CsvRow, column: number): string {
  return row[column]?.value ?? "";
}

export function columnsHeaded({ keys }: Table, key: RegExp): number[] {
  return [...keys.keys()].filter((i) => key.test(keys[i] ?? ""));
}

/** Finds the columns of names and ids by their usual headings. `siteKind` is the kind of a column headed just "ID". */
export function identityColumns(table: Table, siteKind?: IdKind): IdentityColumns {
  return {
    names: columnsHeaded(table, NAME_HEADING),
    ids: ID_HEADINGS.flatMap(([key, kind]) =>
      columnsHeaded(table, key).map((i): IdentityColumns["ids"][number] => [i, kind ?? siteKind]),
    ),
  };
}

/** The numbers of all the columns that identify a student. */
export function columnsIdentifying({ idColumn }: Table, { names, ids }: IdentityColumns): number[] {
  return [...names, ...ids.map(([i]) => i), ...(idColumn === undefined ? [] : [idColumn])];
}

/** Reads 30.000 as 30, since Moodle can be set to three decimals and never groups thousands. */
export function parseGrade(text: string): number | undefined {
  return /^\d+[.,]\d+$/.test(text) ? Number(text.replace(",", ".")) : numberIn(text);
}
