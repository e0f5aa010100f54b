// Reads a gradebook export. What differs from site to site is in the formats that formats.ts lists.

import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import { Directory } from "../people/directory.ts";
import { type Person, personWith } from "../people/person.ts";
import { type CsvCell, headingKey, readSheet, type Sheet } from "../sheets/sheet.ts";
import { type CsvRow, type Layout, parseGrade, type Table, textAt, type WorksheetInfo } from "./format.ts";
import { GRADEBOOK_FORMATS } from "./formats.ts";
import { plainLayout } from "./plain.ts";

const EXCUSED = /^(EX|N\/A)$/i;
const NO_WORKSHEET_INFO: WorksheetInfo = { label: "", status: "", canChange: "", others: [] };

export interface GradebookRow extends WorksheetInfo {
  person: Person;
  /** The cell that takes the mark. */
  cell: CsvCell;
  /** The row as it goes in the file to upload. It includes `cell`. */
  uploaded: CsvCell[];
  /** Undefined if the student is excused or the row is locked, so that it must be left as it is. */
  maximum?: number;
}

export interface Gradebook extends Pick<Layout, "unfilledRows"> {
  sheet: Sheet;
  rows: GradebookRow[];
  directory: Directory<GradebookRow>;
  /** The rows that the file to upload starts with. */
  head: CsvCell[][];
  /** Whether the rows also give each submission's status and team, as Moodle's do. */
  isWorksheet: boolean;
  /** The headings of the uploaded columns that hold comments. */
  comments: string[];
  decimalComma: boolean;
}

function findColumn({ file, rows }: Sheet, wanted: string): { top: number; column: number } {
  const spellings = [
    (text: string): string => text,
    headingKey,
    ...GRADEBOOK_FORMATS.flatMap(({ assignmentName }) =>
      assignmentName ? (text: string): string => headingKey(assignmentName(text)) : [],
    ),
  ];
  for (const normalize of spellings) {
    for (const [top, row] of rows.slice(0, 20).entries()) {
      const columns = [...row.keys()].filter(
        (i) => row[i]?.value && [wanted, headingKey(wanted)].includes(normalize(row[i]?.value ?? "")),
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

function layoutOf(table: Table): Layout {
  for (const format of GRADEBOOK_FORMATS) {
    const layout = format.layoutOf(table);
    if (layout) return layout;
  }
  return plainLayout(table);
}

/** Returns every maximum that the export gives, as written. Refuses an export with none, or with one of 0. */
function checkedMaximums({ file, body }: Table, layout: Layout, wanted: string): string[] {
  const maximums = body.map((row) => layout.maximumOf(row)).filter((text) => parseGrade(text) !== undefined);
  if (maximums.length === 0)
    throw new BadInput(
      `${file} gives no maximum for ${quote(wanted)}, under "Points Possible" or "Maximum Grade".`,
    );
  if (maximums.some((text) => (parseGrade(text) ?? 0) <= 0))
    throw new BadInput(
      `${quote(wanted)} is worth 0 points in ${file}, so every mark would be 0. Give the assignment its points, and export again.`,
    );
  return maximums;
}

/** `wanted` is the heading of the column to fill, and `idHeading` that of a column of ids which is not found by itself. */
export function readGradebook(path: string, wanted: string, idHeading?: string): Gradebook {
  const sheet = readSheet(path);
  const { top, column: gradeColumn } = findColumn(sheet, wanted);
  const idColumn = idHeading ? findColumn(sheet, idHeading).column : undefined;
  const headings = sheet.rows[top] ?? [];
  const keys = headings.map(({ value }) => headingKey(value));
  const body = sheet.rows.slice(top + 1).filter((row) => row.some(({ value }) => value !== ""));
  const table = { file: sheet.file, headings, keys, body, gradeColumn, idColumn };
  const layout = layoutOf(table);
  const { names, uploadColumns = [...keys.keys()], extraRows = [], commentColumns = [] } = layout;
  const ids: Layout["ids"] = idColumn === undefined ? layout.ids : [[idColumn, undefined], ...layout.ids];
  if (names.length + ids.length === 0)
    throw new BadInput(`${sheet.file} has no column of students' names or ids. Name it with --id-column.`);
  const maximums = checkedMaximums(table, layout, wanted);
  const uploadedOf = (row: CsvRow): CsvCell[] =>
    uploadColumns.map((i) => row[i] ?? { value: "", start: 0, end: 0 });

  const rows = body.flatMap((row): GradebookRow[] => {
    const at = (i: number): string => textAt(row, i);
    const person = personWith(
      names.map(at).filter(Boolean).join(" "),
      ids.map(([i, kind]) => [layout.idIn?.(at(i), i) ?? at(i), kind]),
    );
    if (layout.isStudent?.(row) === false || (person.name === "" && person.ids.length === 0)) return [];
    const uploaded = uploadedOf(row);
    const cell = uploaded[uploadColumns.indexOf(gradeColumn)] as CsvCell;
    const isFixed = EXCUSED.test(cell.value) || layout.isLocked?.(row);
    const maximum = isFixed ? undefined : parseGrade(layout.maximumOf(row));
    return [{ person, cell, uploaded, maximum, ...(layout.worksheetInfo?.(row) ?? NO_WORKSHEET_INFO) }];
  });
  const decimal = [...maximums, ...rows.map(({ cell }) => cell.value)].find((text) =>
    /^\d[\d .,]*[.,]\d+$/.test(text),
  );
  return {
    sheet,
    rows,
    directory: Directory.of(rows, ({ person }) => person),
    head: [headings, ...extraRows].map(uploadedOf),
    unfilledRows: layout.unfilledRows,
    isWorksheet: layout.worksheetInfo !== undefined,
    comments: commentColumns.map((i) => textAt(headings, i)),
    decimalComma: decimal ? /,\d+$/.test(decimal) : sheet.separator === ";",
  };
}
