// Moodle's offline grading worksheet, in any language. It is recognized by its column of participant numbers.
import {
  type CsvRow,
  columnsHeaded,
  columnsIdentifying,
  type GradebookFormat,
  type IdentityColumns,
  identityColumns,
  NAME_HEADING,
  type Table,
  textAt,
} from "./format.ts";
import { commentColumns, lockColumns } from "./moodle-columns.ts";
import { isLocked, STATUS_HEADING } from "./moodle-status.ts";

/** Matches "Participant 7301" and "Teilnehmer/in7301". */
const PARTICIPANT = /^(\p{L}\D*?)\s*(\d+)$/u;

/** Each is a column's number, or -1 if the worksheet has no such column. */
interface Columns extends IdentityColumns {
  maximum: number;
  status: number;
  canChange: number;
  workflow: number;
}

function columnsOf(table: Table): Columns {
  const { keys, body, gradeColumn } = table;
  const { names, ids } = identityColumns(table, "moodle");
  const [headedStatus] = columnsHeaded(table, STATUS_HEADING);
  const maximum = keys.indexOf("maximumgrade");
  if (maximum >= 0) {
    const canChange = keys.indexOf("gradecanbechanged");
    const lock =
      canChange >= 0
        ? { canChange, workflow: keys.indexOf("markingworkflowstate") }
        : lockColumns(body, maximum);
    return { names, ids, maximum, status: headedStatus ?? -1, ...lock };
  }
  // The headings are translated, but the order is always the same: the student, the status, the grade and its maximum.
  const containing = (pattern: RegExp): number[] =>
    [...keys.keys()].filter(
      (i) => i > 1 && i < gradeColumn && body.some((row) => pattern.test(textAt(row, i))),
    );
  const status = headedStatus ?? containing(/^[^@]*(\p{L}\s|\P{ASCII})[^@]*$/u)[0] ?? -1;
  return {
    names: names.length > 0 || status === 1 ? names : [1],
    ids: [
      [0, "moodle"],
      ...containing(/@/).map((i): Columns["ids"][number] => [i, "login"]),
      ...ids.filter(([i]) => i > 0),
    ],
    maximum: gradeColumn + 1,
    status,
    ...lockColumns(body, gradeColumn + 1),
  };
}

/** The column of participant numbers, the word before each number, and the rows that have one. */
function participantsIn({
  keys,
  body,
}: Table): { column: number; label: string; rows: CsvRow[] } | undefined {
  const column = Math.max(0, keys.indexOf("identifier"));
  const labelOf = (row: CsvRow): string | undefined => PARTICIPANT.exec(textAt(row, column))?.[1];
  const label = body.map(labelOf).find(Boolean);
  const rows = body.filter((row) => labelOf(row) === label);
  // With Moodle's own heading, it is still a worksheet after staff have added a row, such as a total.
  const fits = keys[column] === "identifier" ? rows.length >= body.length / 2 : rows.length === body.length;
  return label && fits && !NAME_HEADING.test(keys[column] ?? "") ? { column, label, rows } : undefined;
}

export const moodle: GradebookFormat = {
  layoutOf(whole) {
    const participants = participantsIn(whole);
    if (!participants) return undefined;
    const { label, rows: body } = participants;
    const students = new Set(body);
    const table = { ...whole, body };
    const { keys, gradeColumn } = table;
    const columns = columnsOf(table);
    const known = [...columnsIdentifying(table, columns), columns.status];
    const comments = commentColumns(keys, body, gradeColumn);
    const usedComments = comments.filter((i) => body.some((row) => textAt(row, i)));
    return {
      names: columns.names,
      ids: columns.ids,
      isStudent: (row) => students.has(row),
      idIn: (text, column) => (column === participants.column && PARTICIPANT.exec(text)?.[2]) || text,
      maximumOf: (row) => textAt(row, columns.maximum),
      isLocked: (row) => isLocked(textAt(row, columns.canChange)),
      // Moodle skips a blank grade.
      unfilledRows: "blank",
      // Uploading a column of empty comments would delete any that were written since the export.
      uploadColumns: [...keys.keys()].filter((i) => !comments.includes(i) || usedComments.includes(i)),
      commentColumns: usedComments,
      worksheetInfo: (row) => ({
        label,
        // Moodle appends the marking workflow's state, which says nothing about the submission.
        status: textAt(row, columns.status)
          .split(/ -(?: |$)/)
          .filter((state) => state !== "" && state !== textAt(row, columns.workflow))
          .join(" - "),
        canChange: textAt(row, columns.canChange),
        others: keys.map((_, i) => (known.includes(i) || i >= gradeColumn ? "" : textAt(row, i))),
      }),
    };
  },
};
