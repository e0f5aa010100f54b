import { counted, printable } from "@simplecity/engine";
import type { Difference } from "../check/compare.ts";
import type { CaseResult, Culprit } from "../check/judge.ts";
import type { Report } from "../check/report.ts";

function culpritText({ label, typed, line }: Culprit): string {
  return typed === "" ? `It comes from: ${label}.` : `It comes from input line ${line}: ${typed} (${label}).`;
}

function differenceLines(difference: Difference, file: string | undefined): string[] {
  const { expected, actual } = difference;
  const side = (text: string | null): string => text ?? `(the ${file ? "file" : "output"} ends here)`;
  return [
    ...difference.before.map((line) => `         | ${line}`),
    `expected | ${side(expected)}`,
    `     got | ${side(actual)}`,
    ...(expected === null || actual === null ? [] : [`${" ".repeat(11 + difference.caret)}^`]),
    ...(difference.onlySpacing ? ["Only line endings, trailing spaces or blank lines differ."] : []),
  ];
}

/** Why a case failed, for a person. Empty for one that passed. */
export function explanationOf(result: CaseResult): string[] {
  const { message, difference, command, file } = result;
  const lines = message?.split("\n") ?? [];
  if (difference) {
    const where = `Line ${difference.line} of ${file ? printable(file) : "the output"} differs.`;
    lines.push(command ? `${where} ${culpritText(command)}` : where, ...differenceLines(difference, file));
  }
  if (lines.length === 0 && result.hidden && result.verdict !== "pass") return ["This case is hidden."];
  return lines;
}

export function textReport(report: Report): string {
  const width = Math.max(...report.cases.map(({ verdict }) => verdict.length));
  const lines = report.cases.flatMap((result) => {
    const details = explanationOf(result).map((line) => `    ${line}`.trimEnd());
    return [
      `${result.verdict.padEnd(width)}  ${printable(result.name)}`,
      ...details,
      ...(details.length ? [""] : []),
    ];
  });
  const passed = report.cases.filter(({ verdict }) => verdict === "pass").length;
  const summary = `${passed} of ${counted(report.cases.length, "case")} passed. Score: ${report.score} / ${report.max}`;
  return `${lines.join("\n").trimEnd()}\n\n${summary}\n`;
}
