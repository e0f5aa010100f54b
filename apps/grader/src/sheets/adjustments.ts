// The staff's sheet: decisions written in rows, by hand or by report.html.
import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { grouped } from "@simplecity/common/numbers";
import { listed } from "@simplecity/common/phrases";
import type { DecisionScope } from "../marks/class-state.ts";
import { COLUMNS, type Column, type DecisionCell, readCells } from "../marks/columns.ts";
import { parseScope, ROW_HEADINGS } from "../marks/sheet-rows.ts";
import { headingKey, readSheet, unescapeFormula } from "./sheet.ts";

export interface SheetRow {
  /** The file's name and the row's number, for messages. */
  where: string;
  /** A name or an id, or in a sheet with no `group` column a group's name. */
  student?: string;
  /** A second way to name that student. */
  id?: string;
  group?: string;
  /** From report.html: the student's key, the submission that was shown, and a decision to take back. */
  key?: string;
  about?: DecisionScope;
  undo?: number;
  cells: DecisionCell[];
}

type SheetHeading = Column | (typeof ROW_HEADINGS)[number] | "id";

const OTHER_NAMES: Readonly<Partial<Record<SheetHeading, readonly string[]>>> = {
  student: ["name"],
  handed_in: ["handin", "handintime", "submitted", "submittedat", "time"],
  answer: ["answers"],
  comment: ["comments", "note"],
};
const MOST_ROWS = 10_000;
const WHO: readonly SheetHeading[] = ["student", "id", "group"];
const KNOWN = `Its columns can be ${listed(["student", "group", ...COLUMNS], "and")}.`;

function headingOf(text: string): SheetHeading | undefined {
  return [...ROW_HEADINGS, "id" as const, ...COLUMNS].find((heading) =>
    [headingKey(heading), ...(OTHER_NAMES[heading] ?? [])].includes(headingKey(text)),
  );
}

/** `values` are the row's cells by heading. `times` are all the times in the sheet. */
export function sheetRow(
  where: string,
  values: Partial<Record<string, string>>,
  times: readonly string[] = [],
): SheetRow {
  const refusal = (heading: string, why: string): BadInput =>
    new BadInput(`${where}: ${heading} is ${quote(values[heading] ?? "")}, but ${why}.`);
  const cells = COLUMNS.flatMap((column) => {
    const text = values[column];
    if (!text) return [];
    const read = readCells(column, text, times);
    if (!read.ok) throw refusal(column, read.error);
    return read.value;
  });
  const { student, id, group, key, submission, undo } = values;
  const about = submission === undefined ? undefined : parseScope(submission);
  if (submission !== undefined && !about) throw refusal("submission", "must be as report.html wrote it");
  if (undo !== undefined && !/^\d{1,9}$/.test(undo)) throw refusal("undo", "must be a decision's number");
  const isNamed = (student ?? id ?? group ?? key) !== undefined;
  if (!isNamed && cells.some(({ column }) => column !== "credit"))
    throw new BadInput(`${where} names no student.`);
  if (isNamed && cells.some(({ column }) => column === "credit"))
    throw new BadInput(`${where}: a credit is for the whole class, so its row must name nobody.`);
  return {
    where,
    student,
    id,
    group,
    key,
    about,
    undo: undo === undefined ? undefined : Number(undo),
    cells,
  };
}

export function readAdjustments(path: string): SheetRow[] {
  const { file, rows } = readSheet(path);
  if (rows.length > MOST_ROWS) throw new BadInput(`${file} has more than ${grouped(MOST_ROWS)} rows.`);
  const top = rows.findIndex((row) =>
    row.some(({ value }) => WHO.includes(headingOf(value) as SheetHeading)),
  );
  if (top < 0) throw new BadInput(`${file} has no column headed "student". ${KNOWN}`);
  const headings = (rows[top] ?? []).map(({ value }) => {
    if (value !== "" && !headingOf(value))
      throw new BadInput(`${file}: the column ${quote(value)} is not known. ${KNOWN}`);
    return headingOf(value);
  });
  const times = rows.flatMap((row) =>
    row
      .filter((_, i) => headings[i] === "handed_in" || headings[i] === "extension")
      .map(({ value }) => value),
  );
  return rows.slice(top + 1).flatMap((row, i) => {
    const where = `${file}, row ${top + i + 2}`;
    const values: Partial<Record<SheetHeading, string>> = {};
    for (const [column, { value }] of row.entries()) {
      const heading = headings[column];
      if (value === "") continue;
      if (!heading)
        throw new BadInput(
          `${where}: ${quote(value)} is under no heading. Put quotes around a cell that holds a comma.`,
        );
      const text = unescapeFormula(value);
      if ((values[heading] ?? text) !== text)
        throw new BadInput(`${where} has two cells for ${heading}. Give the second a row of its own.`);
      values[heading] = text;
    }
    return Object.keys(values).length === 0 ? [] : sheetRow(where, values, times);
  });
}
