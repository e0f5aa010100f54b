import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Minimal, Report } from "@simplecity/grading/report";
import type { Difference } from "@simplecity/grading/suite/compare";
import type { CaseResult, FailingCommand } from "@simplecity/grading/suite/judge";
import { cutLine, safeLines } from "@simplecity/grading/visible";

function commandText({ label, typed, line }: FailingCommand): string {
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
  const missing = Object.keys(result.facts ?? {}).filter((name) => result.facts?.[name] === "missing");
  if (missing.length > 0) lines.push(`Not found in the output: ${missing.join(", ")}.`);
  if (difference) {
    const where = `Line ${difference.line} of ${file ? printable(file) : "the output"} differs.`;
    lines.push(command ? `${where} ${commandText(command)}` : where, ...differenceLines(difference, file));
  }
  if (lines.length === 0 && result.hidden && result.verdict !== "pass") return ["This case is hidden."];
  return lines;
}

function indented(text: string): string[] {
  return safeLines(text.trimEnd())
    .split("\n")
    .map((line) => `    ${line}`.trimEnd());
}

/** A file of many short lines is shown on a few, since a save file has a line for every cell. */
function compact(text: string): string[] {
  const lines = text.trimEnd().split("\n");
  if (lines.length <= 12 || lines.some((line) => line.length > 12)) return indented(cutLine(text, 4000));
  return indented(cutLine(lines.join(" / "), 4000).replace(/(.{70,}?) \/ /g, "$1 /\n"));
}

function minimalLines({ stdin, files, result }: Minimal): string[] {
  return [
    "The smallest failing case found:",
    "  Input",
    ...compact(stdin),
    ...Object.entries(files).flatMap(([name, text]) => [`  ${printable(name)}`, ...compact(text)]),
    "  What goes wrong",
    ...explanationOf(result).map((line) => `    ${line}`),
  ];
}

/** What is said of the program as a whole: its diagnosis, then its score. */
export function overviewOf(report: Report): string[] {
  const { diagnosis = [], minimal, cases } = report;
  const passed = cases.filter(({ verdict }) => verdict === "pass").length;
  const unexplained = report.mistakes?.length === 0 && passed < cases.length;
  return [
    ...diagnosis.flatMap(({ id, sentence }) => [`Mistake: ${id}`, `  ${sentence}`]),
    ...(unexplained ? ["No known mistake explains this program's output."] : []),
    ...(minimal ? ["", ...minimalLines(minimal)] : []),
    ...(report.mistakes && passed < cases.length ? [""] : []),
    `${passed} of ${counted(cases.length, "case")} passed. Score: ${Number(report.score.toFixed(2))} / ${report.max}`,
  ];
}

/** A terminal is read from its end, which is where the overview goes. */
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
  return `${lines.join("\n").trimEnd()}\n\n${overviewOf(report).join("\n")}\n`;
}
