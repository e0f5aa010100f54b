// A sheet from no known site: a row for each student, with a column headed "Maximum Grade".
import { identityColumns, type Layout, type Table, textAt } from "./format.ts";
import { isLocked } from "./moodle-status.ts";

export function plainLayout(table: Table): Layout {
  return {
    ...identityColumns(table),
    maximumOf: (row) => textAt(row, table.keys.indexOf("maximumgrade")),
    isLocked: (row) => isLocked(textAt(row, table.keys.indexOf("gradecanbechanged"))),
    unfilledRows: "keep",
  };
}
