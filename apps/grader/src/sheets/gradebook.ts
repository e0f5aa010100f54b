// Reads a Canvas gradebook or a Moodle grading worksheet.

import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import { type IdKind, type Person, personWith } from "../people/person.ts";
import { type Cell, headingKey, numberIn, readSheet, type Sheet } from "./sheet.ts";
import { isLocked, STATUS_HEADING } from "./worksheet-markers.ts";

const NAME = /^(student|fullname|name|lastname|surname|firstname)$/;
const ID_KINDS: readonly [RegExp, IdKind | undefined][] = [
  [/^(id|identifier)$/, undefined],
  [/^(idnumber|sisuserid|integrationid|studentid|sid)$/, "student"],
  [
    /^(sisloginid|email|emailaddress|emailadresse|username|login|github|githubusername|githublogin)$/,
    "login",
  ],
];
const UNTOUCHABLE = /^(EX|N\/A)$/i;
/** A Moodle worksheet's first cell, in any language: "Participant 7301", "Teilnehmer/in7301". */
const PARTICIPANT = /^(\D+?)\s*(\d+)$/;

export interface Row {
  person: Person;
  cell: Cell;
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
  rows: Row[];
  isWorksheet: boolean;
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

function cellAt(row: readonly Cell[], column: number): Cell {
  const end = row.at(-1)?.end ?? 0;
  return row[column] ?? { value: "", start: end, end, beyond: column - row.length + 1 };
}

/** Where each thing is, as column numbers. -1 is nowhere. */
interface Columns {
  names: number[];
  ids: [number, IdKind | undefined][];
  maximum: number;
  status: number;
  canChange: number;
}

function columnsOf(
  keys: readonly string[],
  body: readonly Cell[][],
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
  };
  if (source !== "moodle" || columns.maximum >= 0) return columns;
  // In any language the order is the same: who, the status, then the grade, its maximum and whether it can be changed.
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
    canChange: body.every(
      (row) => /^\D{0,12}$/.test(row[grade + 2]?.value ?? "") && row[grade + 2]?.value !== "-",
    )
      ? grade + 2
      : -1,
  };
}

/** `idColumn` names a column of ids that is not found by its heading. */
export function readGradebook(path: string, wanted: string, idColumn?: string): Gradebook {
  const sheet = readSheet(path);
  const { top, column } = findColumn(sheet, wanted);
  const keys = (sheet.rows[top] ?? []).map(({ value }) => headingKey(value));
  const body = sheet.rows.slice(top + 1).filter((row) => row.some(({ value }) => value !== ""));
  const isPossible = (row: readonly Cell[]): boolean =>
    row.some(({ value }) => headingKey(value) === "pointspossible");
  const possible = body.find(isPossible)?.[column]?.value;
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

  const rows = body.flatMap((row): Row[] => {
    const at = (i: number): string => row[i]?.value ?? "";
    const [, label = "", number] = (isWorksheet && PARTICIPANT.exec(at(0))) || [];
    const person = personWith(
      columns.names.map(at).filter(Boolean).join(" "),
      columns.ids.map(([i, kind]) => [i === 0 ? (number ?? at(0)) : at(i), kind]),
    );
    if (isPossible(row) || (person.name === "" && person.ids.length === 0)) return [];
    const cell = cellAt(row, column);
    const canChange = at(columns.canChange);
    const maximum =
      UNTOUCHABLE.test(cell.value) || isLocked(canChange)
        ? undefined
        : numberIn(possible ?? at(columns.maximum));
    const others = keys.map((_, i) => (known.includes(i) || i >= column ? "" : at(i)));
    return [
      { person, cell, maximum, label, status: isWorksheet ? at(columns.status) : "", canChange, others },
    ];
  });
  const maximums = [possible ?? "", ...body.map((row) => row[columns.maximum]?.value ?? "")].filter(
    (text) => numberIn(text) !== undefined,
  );
  if (maximums.length === 0)
    throw new BadInput(
      `${sheet.file} gives no maximum for ${quote(wanted)}, under "Points Possible" or "Maximum Grade".`,
    );
  if (maximums.some((text) => (numberIn(text) ?? 0) <= 0))
    throw new BadInput(
      `${quote(wanted)} is worth 0 points in ${sheet.file}, so every mark would be 0. Give the assignment its points, and export again.`,
    );
  const decimal = [...maximums, ...rows.map(({ cell }) => cell.value)].find((text) =>
    /^\d+[.,]\d+$/.test(text),
  );
  return {
    sheet,
    rows,
    isWorksheet,
    decimalComma: decimal ? decimal.includes(",") : sheet.separator === ";",
  };
}
