// Reads a Canvas gradebook or a Moodle grading worksheet.

import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import { readNumber } from "../marks/numbers.ts";
import { type IdKind, type Person, personWith } from "../people/person.ts";
import { type CsvCell, headingKey, numberIn, readSheet, type Sheet } from "../sheets/sheet.ts";
import { commentColumns, lockColumns } from "./moodle-columns.ts";
import { isLocked, STATUS_HEADING } from "./moodle-status.ts";

const NAME = /^(student|fullname|name|lastname|surname|firstname)$/;
const ID_KINDS: readonly [RegExp, IdKind | undefined][] = [
  [/^(id|identifier)$/, undefined],
  [/^(idnumber|sisuserid|integrationid|studentid|sid)$/, "student"],
  [
    /^(sisloginid|email|emailaddress|emailadresse|username|login|github|githubusername|githublogin)$/,
    "login",
  ],
];
/** What Canvas's importer takes to identify a student, in the order that it needs. Any other column it takes for marks. */
const CANVAS_IDENTITY =
  "student lastname firstname id sisuserid sisloginid integrationid rootaccount section".split(" ");
const UNTOUCHABLE = /^(EX|N\/A)$/i;
/** A Moodle worksheet's first cell, in any language: "Participant 7301", "Teilnehmer/in7301". */
const PARTICIPANT = /^(\D+?)\s*(\d+)$/;

export interface GradebookRow {
  person: Person;
  cell: CsvCell;
  /** Its cells in the file to upload, `cell` among them. */
  uploaded: CsvCell[];
  /** Undefined where the row must be left as it is. */
  maximum?: number;
  /** Of a worksheet: the word before the participant's number, which stands for every name under blind marking. */
  label: string;
  status: string;
  canChange: string;
  /** The cells whose meaning is not known, by column. One may be the team's name. */
  others: string[];
}

export interface Gradebook {
  sheet: Sheet;
  rows: GradebookRow[];
  /** The rows that the file to upload starts with. */
  head: CsvCell[][];
  isCanvas: boolean;
  isWorksheet: boolean;
  /** The headings of a worksheet's columns that hold comments, which Moodle imports too. */
  comments: string[];
  decimalComma: boolean;
}

function findColumn({ file, rows }: Sheet, wanted: string): { top: number; column: number } {
  const spellings = [
    (text: string): string => text,
    headingKey,
    (text: string): string => headingKey(text.replace(/\s*\(\d+\)$/, "")),
  ];
  for (const spelled of spellings) {
    for (const [top, row] of rows.slice(0, 20).entries()) {
      const columns = [...row.keys()].filter(
        (i) => row[i]?.value && [wanted, headingKey(wanted)].includes(spelled(row[i]?.value ?? "")),
      );
      const [column] = columns;
      if (column === undefined || row.filter(({ value }) => value !== "").length < 2) continue;
      if (columns.length === 1) return { top, column };
      throw new BadInput(
        `${file} has several columns that could be ${quote(wanted)}: ${listed(
          columns.map((i) => quote(row[i]?.value ?? "")),
          "and",
        )}.`,
      );
    }
  }
  const headings = rows.find((row) => row.filter(({ value }) => value !== "").length > 2) ?? [];
  throw new BadInput(
    `${file} has no column called ${quote(wanted)}. It has ${listed(
      headings.slice(0, 40).map(({ value }) => quote(value)),
      "and",
    )}.`,
  );
}

/** Moodle groups no thousands, and can be set to three decimals. */
export function parseGrade(text: string): number | undefined {
  return /^\d+[.,]\d+$/.test(text) ? Number(text.replace(",", ".")) : numberIn(text);
}

/** `known` identify a student in a sheet that staff made themselves, which has no Section. */
function canvasColumns(keys: readonly string[], known: readonly number[], grade: number): number[] {
  const identity = keys.includes("section")
    ? CANVAS_IDENTITY.map((key) => keys.indexOf(key))
    : known.toSorted((a, b) => a - b);
  return [...new Set(identity.filter((i) => i >= 0 && i !== grade)), grade];
}

/** Where each thing is, as column numbers. -1 is nowhere. */
interface Columns {
  names: number[];
  ids: [number, IdKind | undefined][];
  maximum: number;
  status: number;
  canChange: number;
  workflow: number;
}

function columnsOf(
  keys: readonly string[],
  body: readonly CsvCell[][],
  grade: number,
  source: "canvas" | "moodle" | undefined,
): Columns {
  const named = (pattern: RegExp): number[] => [...keys.keys()].filter((i) => pattern.test(keys[i] ?? ""));
  const ids = ID_KINDS.flatMap(([pattern, kind]) =>
    named(pattern).map((i): Columns["ids"][number] => [i, kind ?? source]),
  );
  const columns = {
    names: named(NAME),
    ids,
    maximum: keys.indexOf("maximumgrade"),
    status: named(STATUS_HEADING)[0] ?? -1,
    canChange: keys.indexOf("gradecanbechanged"),
    workflow: keys.indexOf("markingworkflowstate"),
  };
  if (source !== "moodle") return columns;
  if (columns.maximum >= 0)
    return columns.canChange >= 0 ? columns : { ...columns, ...lockColumns(body, columns.maximum) };
  // In any language the order is the same: who, the status, then the grade and its maximum.
  const holds = (pattern: RegExp): number[] =>
    [...keys.keys()].filter(
      (i) => i > 1 && i < grade && body.some((row) => pattern.test(row[i]?.value ?? "")),
    );
  const emails = holds(/@/);
  const status = columns.status >= 0 ? columns.status : (holds(/^[^@]*(\p{L}\s|\P{ASCII})[^@]*$/u)[0] ?? -1);
  return {
    names: columns.names.length > 0 || status === 1 ? columns.names : [1],
    ids: [
      [0, "moodle"],
      ...emails.map((i): Columns["ids"][number] => [i, "login"]),
      ...ids.filter(([i]) => i > 0),
    ],
    maximum: grade + 1,
    status,
    ...lockColumns(body, grade + 1),
  };
}

/** `idColumn` names a column of ids that is not found by its heading. */
export function readGradebook(path: string, wanted: string, idColumn?: string): Gradebook {
  const sheet = readSheet(path);
  const { top, column } = findColumn(sheet, wanted);
  const headings = sheet.rows[top] ?? [];
  const keys = headings.map(({ value }) => headingKey(value));
  const body = sheet.rows.slice(top + 1).filter((row) => row.some(({ value }) => value !== ""));
  const isPossible = (row: readonly CsvCell[]): boolean =>
    row.some(({ value }) => headingKey(value) === "pointspossible");
  const possible = body.find(isPossible)?.[column]?.value;
  const worth = readNumber(possible ?? "");
  if (!worth.ok && parseGrade(possible ?? "") !== undefined)
    throw new BadInput(`${sheet.file}: Points Possible is ${quote(possible ?? "")}, but ${worth.error}.`);
  const labels = new Set(body.map((row) => PARTICIPANT.exec(row[0]?.value ?? "")?.[1]));
  const isWorksheet =
    possible === undefined && labels.size === 1 && !labels.has(undefined) && !NAME.test(keys[0] ?? "");
  const columns = columnsOf(
    keys,
    body,
    column,
    isWorksheet ? "moodle" : possible === undefined ? undefined : "canvas",
  );
  if (idColumn) columns.ids.unshift([findColumn(sheet, idColumn).column, undefined]);
  if (columns.names.length + columns.ids.length === 0)
    throw new BadInput(`${sheet.file} has no column of students' names or ids. Name it with --id-column.`);
  const known = [...columns.names, ...columns.ids.map(([i]) => i), columns.status];
  const comments = isWorksheet ? commentColumns(keys, body, column) : [];
  // Moodle would take a column of empty comments for an order to delete those written since.
  const kept =
    possible === undefined
      ? [...keys.keys()].filter((i) => !comments.includes(i) || body.some((row) => row[i]?.value))
      : canvasColumns(keys, known, column);
  const uploadedOf = (row: readonly CsvCell[]): CsvCell[] =>
    kept.map((i) => row[i] ?? { value: "", start: 0, end: 0 });
  // An old maximum could undo a new one. Only a column with no id, which makes a new assignment, needs it.
  const head = [headings, ...(/\(\d+\)$/.test(headings[column]?.value ?? "") ? [] : body.filter(isPossible))];

  const rows = body.flatMap((row): GradebookRow[] => {
    const at = (i: number): string => row[i]?.value ?? "";
    const [, label = "", number] = (isWorksheet && PARTICIPANT.exec(at(0))) || [];
    const person = personWith(
      columns.names.map(at).filter(Boolean).join(" "),
      columns.ids.map(([i, kind]) => [i === 0 ? (number ?? at(0)) : at(i), kind]),
    );
    if (isPossible(row) || (person.name === "" && person.ids.length === 0)) return [];
    const uploaded = uploadedOf(row);
    const cell = uploaded[kept.indexOf(column)] as CsvCell;
    const canChange = at(columns.canChange);
    const maximum =
      UNTOUCHABLE.test(cell.value) || isLocked(canChange)
        ? undefined
        : parseGrade(possible ?? at(columns.maximum));
    const others = keys.map((_, i) => (known.includes(i) || i >= column ? "" : at(i)));
    // The status ends with the marking workflow's state, which says nothing of the hand-in.
    const states = isWorksheet ? at(columns.status).split(/ -(?: |$)/) : [];
    const status = states.filter((state) => state !== "" && state !== at(columns.workflow)).join(" - ");
    return [{ person, cell, uploaded, maximum, label, status, canChange, others }];
  });
  const maximums = [possible ?? "", ...body.map((row) => row[columns.maximum]?.value ?? "")].filter(
    (text) => parseGrade(text) !== undefined,
  );
  if (maximums.length === 0)
    throw new BadInput(
      `${sheet.file} gives no maximum for ${quote(wanted)}, under "Points Possible" or "Maximum Grade".`,
    );
  if (maximums.some((text) => (parseGrade(text) ?? 0) <= 0))
    throw new BadInput(
      `${quote(wanted)} is worth 0 points in ${sheet.file}, so every mark would be 0. Give the assignment its points, and export again.`,
    );
  const decimal = [...maximums, ...rows.map(({ cell }) => cell.value)].find((text) =>
    /^\d[\d .,]*[.,]\d+$/.test(text),
  );
  return {
    sheet,
    rows,
    head: head.map(uploadedOf),
    isCanvas: possible !== undefined,
    isWorksheet,
    comments: comments.filter((i) => kept.includes(i)).map((i) => headings[i]?.value ?? ""),
    decimalComma: decimal ? /,\d+$/.test(decimal) : sheet.separator === ";",
  };
}
