// A held mark's question, as the staff read it in a terminal.
import { printable, shorten } from "@simplecity/common/escaping";
import type { Question } from "@simplecity/grading/core/evidence";
import { safeLines } from "@simplecity/grading/visible";
import type { Hold } from "../marks/marks.ts";
import { quotingLines } from "./rubric-text.ts";

const LONGEST_MEANING = 1500;
/** A longer cell has its meaning below it, and not beside it. */
const WIDEST_CELL = 32;
const NOT_THE_STUDENTS = "Put the machine right, and grade again. This is not the student's fault.";

/** What a cell looks like, for a question that has no choices. */
const EXAMPLES: Readonly<Record<Question["column"], string>> = {
  answer: "workers=none",
  input: "1\\n{config}\\n{x1} {y1}\\n{x2} {y2}",
  form: "argument x,y",
  award: "refresh=2",
  accept: "yes",
  score: "50",
  build: "c++ -o program main.cpp",
  run: "./program",
  timeout: "20",
  handed_in: "2031-03-04 23:59",
  earlier: "keep",
};

function meaningOf(meaning: string): string {
  return safeLines(shorten(meaning, LONGEST_MEANING));
}

export function questionLines({ text, column, choices }: Question): string[] {
  const cells = choices.map(({ answer }) => printable(answer));
  const width = Math.max(...cells.map(({ length }) => length));
  const choiceLines = choices.flatMap(({ meaning }, i) => {
    const cell = cells[i] as string;
    const lines = meaningOf(meaning).split("\n");
    return width > WIDEST_CELL
      ? [cell, ...lines.map((line) => `    ${line}`)]
      : lines.map((line, j) => `${(j === 0 ? cell : "").padEnd(width)}   ${line}`);
  });
  const where = `In the sheet's "${column}" column, write`;
  return [
    ...quotingLines(text),
    choices.length === 0
      ? `${where} your answer, as in: ${EXAMPLES[column]}`
      : `${where}${choices.length > 1 ? " one of" : ""}:`,
    ...choiceLines.map((line) => `  ${line}`.trimEnd()),
  ];
}

/** The reasons that are left once the first question is answered. Accepting the mark would waive these too. */
function otherReasons([first, ...others]: readonly Question[]): string[] {
  return [...new Set(others.map(({ reason }) => reason))]
    .filter((reason) => reason !== first?.reason)
    .map((reason) => `It is also held for this: ${reason}`);
}

export function holdLines({ reason, questions }: Hold): string[] {
  const [first] = questions;
  if (!first) return [...quotingLines(reason), NOT_THE_STUDENTS];
  return [
    ...quotingLines(first.reason),
    ...questionLines(first),
    ...otherReasons(questions).flatMap(quotingLines),
  ];
}
