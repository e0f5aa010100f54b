import { scoreText } from "@simplecity/grading/advice";
import type { Report } from "@simplecity/grading/report";
import type { Format } from "../vocabulary.ts";
import { gradescopeResults } from "./gradescope.ts";
import { junitReport } from "./junit.ts";
import { rubricLines } from "./rubric-text.ts";
import { textReport } from "./text.ts";

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A picture would take a line for each cell, and says no more than the evidence and its run do. */
export function withoutPictures(report: Report): Report {
  return { ...report, rules: report.rules?.map(({ picture: _, ...rule }) => rule) };
}

function rubricReport(report: Report): string {
  const isUnderstood = report.rules?.some(({ verdict }) => verdict !== "unjudged");
  const mark =
    report.status === "needs-review"
      ? "There is no mark yet."
      : `Mark: ${scoreText(report.score)} / ${scoreText(report.max)}`;
  return `${[mark, ...(report.notes ?? []), ...(isUnderstood ? rubricLines(report) : [])].join("\n")}\n`;
}

export const FORMATTERS: Readonly<Record<Format, (report: Report) => string>> = {
  text: (report) => (report.rules ? rubricReport(report) : textReport(report)),
  json: (report) => jsonText(withoutPictures(report)),
  junit: junitReport,
  gradescope: (report) => jsonText(gradescopeResults(report)),
};
