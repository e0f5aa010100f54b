// What `grade` says when it is done.

import { fileLabel, printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import { shellPath } from "../build/shell.ts";
import type { StudentMark } from "../marks/class-marks.ts";
import { isFinal, type Mark } from "../marks/marks.ts";
import { holdLines } from "../reports/question.ts";

/** `untimed` is how many submissions came with no time. */
export function deadlineRemarks(untimed: number): string[] {
  if (untimed === 0) return [];
  return [
    `The deadline could not be applied to ${counted(untimed, "submission")} with no hand-in time. Any that is not marked late counts as on time.`,
  ];
}

/** Students who are asked the same are listed together. */
function waitingLines(marks: readonly Mark[], out: string): string[] {
  const groups = new Map<string, { status: string; lines: string[]; names: string[] }>();
  for (const { person, status, hold, provisional } of marks) {
    const lines = hold ? holdLines(hold) : [];
    const key = [status, ...lines].join("\n");
    const group = groups.get(key) ?? { status, lines, names: [] };
    const mark = provisional === undefined ? "" : ` (would get ${scoreText(provisional)})`;
    group.names.push(printable(person.name) + mark);
    groups.set(key, group);
  }
  if (groups.size === 0) return [];
  return [
    "To look at:",
    ...[...groups.values()].flatMap(({ status, lines, names }) => [
      "",
      `  ${names.join("; ")}: ${status}`,
      ...lines.map((line) => `    ${line}`),
    ]),
    "",
    ...(marks.some(({ hold }) => hold?.questions.length)
      ? [
          `To answer: simplecity-grader review ${fileLabel(shellPath(out))}`,
          'Or write a CSV with "student" and the columns above, and grade again with --adjust SHEET.',
        ]
      : []),
  ];
}

export function summaryOf(all: readonly StudentMark[], reused: number, out: string): string[] {
  const marks = all.filter(({ isWithdrawn }) => !isWithdrawn);
  const withdrawn = all.filter(({ isWithdrawn }) => isWithdrawn).map(({ person }) => printable(person.name));
  const scores = marks.filter(isFinal).map(({ score = 0 }) => score);
  const mean =
    scores.length > 0
      ? ` The mean is ${(scores.reduce((a, b) => a + b) / scores.length).toFixed(1)} of ${marks[0]?.max}.`
      : "";
  const unbuilt = marks.filter(({ status }) => status === "build-error");
  return [
    `${scores.length} of ${counted(marks.length, "student")} ${scores.length === 1 ? "has" : "have"} a mark.${mean}${reused > 0 ? ` ${counted(reused, "submission")} had not changed.` : ""}`,
    ...(unbuilt.length > 0
      ? [`Did not build, and so score 0: ${unbuilt.map(({ person }) => printable(person.name)).join("; ")}`]
      : []),
    ...(unbuilt.length > 1 && unbuilt.length === scores.length
      ? ["Nothing built at all. Check --skeleton and --build, and read one of the errors in feedback/."]
      : []),
    ...(withdrawn.length > 0 ? [`Withdrawn, and left out: ${withdrawn.join("; ")}`] : []),
    ...waitingLines(
      marks.filter((mark) => !isFinal(mark)),
      out,
    ),
  ];
}
