// Canvas's gradebook export, which is recognized by its "Points Possible" row.
import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { readNumber } from "../marks/numbers.ts";
import { headingKey } from "../sheets/sheet.ts";
import {
  type CsvRow,
  columnsIdentifying,
  type GradebookFormat,
  identityColumns,
  parseGrade,
  textAt,
} from "./format.ts";

/** The columns that Canvas's importer expects first, in this order. It takes any other column for an assignment. */
const IDENTITY_KEYS =
  "student lastname firstname id sisuserid sisloginid integrationid rootaccount section".split(" ");
const ASSIGNMENT_ID = /\s*\(\d+\)$/;

function isPointsPossible(row: CsvRow): boolean {
  return row.some(({ value }) => headingKey(value) === "pointspossible");
}

export const canvas: GradebookFormat = {
  assignmentName: (heading) => heading.replace(ASSIGNMENT_ID, ""),

  layoutOf(table) {
    const { file, headings, keys, body, gradeColumn } = table;
    const maximum = body.find(isPointsPossible)?.[gradeColumn]?.value;
    if (maximum === undefined) return undefined;
    const number = readNumber(maximum);
    if (!number.ok && parseGrade(maximum) !== undefined)
      throw new BadInput(`${file}: Points Possible is ${quote(maximum)}, but ${number.error}.`);
    const identity = identityColumns(table, "canvas");
    // A sheet with no Section column was made by hand, so its own order is kept.
    const leading = keys.includes("section")
      ? IDENTITY_KEYS.map((key) => keys.indexOf(key))
      : columnsIdentifying(table, identity).sort((a, b) => a - b);
    return {
      ...identity,
      maximumOf: () => maximum,
      isStudent: (row) => !isPointsPossible(row),
      // Canvas imports every cell that differs from its own, even a blank one.
      unfilledRows: "omit",
      uploadColumns: [...new Set(leading.filter((i) => i >= 0 && i !== gradeColumn)), gradeColumn],
      // An old maximum could undo a newer one. Canvas needs it only for a heading with no id, which makes a new assignment.
      extraRows: ASSIGNMENT_ID.test(textAt(headings, gradeColumn)) ? [] : body.filter(isPointsPossible),
    };
  },
};
