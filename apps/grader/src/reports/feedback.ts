// What one student is told, as text. It holds nothing that is meant for staff, and nothing of a hidden case.

import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import { forStudents, type Report } from "@simplecity/grading/report";
import type { CaseResult } from "@simplecity/grading/suite/judge";
import { isFinal, type Mark } from "../marks/marks.ts";
import { shareLines } from "../marks/own-share.ts";
import { pointsText } from "../marks/points-text.ts";
import type { InputsLocation } from "./fault-inputs.ts";
import { rubricLines, wrapped } from "./rubric-text.ts";
import { explanationOf, overviewOf } from "./suite-text.ts";

const MOST_CASES_SHOWN = 3;

/** What passed, the diagnosis, and the first few different failures. The rest are only named. */
export function suiteLines(full: Report): string[] {
  const report = forStudents(full);
  const names = (cases: readonly CaseResult[]): string => cases.map(({ name }) => name).join(", ");
  const passed = report.cases.filter(({ verdict }) => verdict === "pass");
  const failed = report.cases.filter(({ verdict }) => verdict !== "pass");
  const kinds = new Map<string, CaseResult>();
  for (const result of failed.filter(({ hidden }) => !hidden)) {
    const kind = `${result.verdict} ${result.command?.label} ${Object.values(result.facts ?? {})}`;
    if (!kinds.has(kind)) kinds.set(kind, result);
  }
  const shown = [...kinds.values()].slice(0, MOST_CASES_SHOWN);
  const rest = failed.filter((result) => !shown.includes(result));
  return [
    ...overviewOf(report),
    ...(passed.length > 0 && failed.length > 0 ? wrapped(`Passed: ${names(passed)}.`, "  ", "") : []),
    ...shown.flatMap((result) => [
      "",
      `${result.verdict}  ${printable(result.name)} (${pointsText(result)})`,
      ...explanationOf(result).map((line) => `    ${line}`.trimEnd()),
    ]),
    ...(rest.length > 0 ? [""] : []),
    ...[...new Set(rest.map(({ verdict }) => verdict))].flatMap((verdict) => {
      const own = rest.filter((result) => result.verdict === verdict);
      return wrapped(
        `${shown.length > 0 ? "Also " : ""}${verdict} in ${counted(own.length, "case")}: ${names(own)}.`,
        "  ",
        "",
      );
    }),
  ];
}

export const NOT_A_ZERO = "The staff have yet to settle it. This is not a 0.";

/** Whether there is a submission whose mark is still to come. */
export function isAwaited(mark: Mark): boolean {
  return !isFinal(mark) && mark.status !== "no-submission";
}

export function markLine(mark: Mark): string {
  return isFinal(mark)
    ? `Mark: ${scoreText(mark.score ?? 0)} / ${scoreText(mark.max)}`
    : "There is no mark yet.";
}

/** A member's mark with the rules of their own components before the rest. */
export function ownFirst(mark: Mark): Mark {
  const isOwn = ({ component }: { component: string }): number =>
    Number(mark.share?.components.includes(component) ?? false);
  return {
    ...mark,
    report: { ...mark.report, rules: mark.report.rules?.toSorted((a, b) => isOwn(b) - isOwn(a)) },
  };
}

/** Explains how a member's own mark follows from the group's. */
export function ownMarkLines(mark: Mark): string[] {
  if (!mark.share || !mark.wasMarked || !isFinal(mark)) return [];
  return [...shareLines(mark.report, mark.share), "Below, your own components come first."];
}

/** Whether a student is shown how their program did. A suite's failures may be only the grader's misunderstanding. */
export function showsResults(mark: Mark): boolean {
  return (
    mark.wasMarked && (isFinal(mark) || mark.status === "late-no-time" || mark.report.rules !== undefined)
  );
}

/** `location` has the inputs that show its faults. `isForStaff` shows the results of a submission that is held, too. */
export function feedbackText(mark: Mark, location?: InputsLocation, isForStaff = false): string {
  const { person, comment, notes, report } = mark;
  const results =
    showsResults(mark) || (isForStaff && mark.wasMarked)
      ? report.rules
        ? rubricLines(report, location)
        : suiteLines(report)
      : [];
  const parts = [
    [
      printable(person.name),
      markLine(mark),
      ...(isAwaited(mark) ? [NOT_A_ZERO] : []),
      ...(comment ? [`Comment: ${comment}`] : []),
    ],
    ownMarkLines(mark),
    results,
    notes,
  ];
  return `${parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
