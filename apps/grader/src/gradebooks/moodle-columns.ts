import type { CsvRow } from "./format.ts";
import { isYesOrNo } from "./moodle-status.ts";

function valuesOf(body: readonly CsvRow[], column: number): string[] {
  return body.map((row) => row[column]?.value ?? "");
}

/**
 * Finds the "Grade can be changed" and workflow columns by their values, since their headings are translated. -1 means
 * that there is none.
 */
export function lockColumns(
  body: readonly CsvRow[],
  maximum: number,
): { canChange: number; workflow: number } {
  const worded: number[] = [];
  for (let i = maximum + 1; body.some((row) => i < row.length); i++) {
    if (valuesOf(body, i).some((value) => value === "-" || /\p{N}/u.test(value))) break;
    worded.push(i);
  }
  const hasTwoWords = (i: number): boolean => {
    const words = new Set(valuesOf(body, i));
    return words.size <= 2 && !words.has("");
  };
  const canChange =
    worded.find((i) => valuesOf(body, i).every(isYesOrNo)) ??
    worded.findLast(hasTwoWords) ??
    worded.find((i) => valuesOf(body, i).some(isYesOrNo)) ??
    -1;
  return { canChange, workflow: canChange > maximum + 1 ? maximum + 1 : -1 };
}

/** Finds the columns of feedback comments: by their English heading, or as those after the two "Last modified" times. */
export function commentColumns(keys: readonly string[], body: readonly CsvRow[], grade: number): number[] {
  const later = [...keys.keys()].filter((i) => i > grade + 1);
  const times = later.filter((i) =>
    valuesOf(body, i).every((value) => value === "-" || /^.{0,60}\p{N}\D{1,2}\p{N}{2}.{0,12}$/u.test(value)),
  );
  const graded = times.length > 1 ? Math.max(...times) : keys.length;
  return later.filter((i) => keys[i] === "feedbackcomments" || i > graded);
}
