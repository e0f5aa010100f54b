import { scoreText } from "@simplecity/grading/advice";
import type { Report } from "@simplecity/grading/report";
import type { Format } from "../options.ts";
import type { InputsLocation } from "./fault-inputs.ts";
import { gradescopeResults } from "./gradescope.ts";
import { junitReport } from "./junit.ts";
import { questionLines } from "./question.ts";
import { rubricLines } from "./rubric-text.ts";
import { textReport } from "./suite-text.ts";

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Drops pictures, which would take a line of JSON for each cell, and `faults`, which is internal. */
export function withoutPictures(report: Report): Report {
  return { ...report, rules: report.rules?.map(({ picture: _, faults: __, ...rule }) => rule) };
}

function rubricReport(report: Report, location?: InputsLocation): string {
  const isUnderstood = report.rules?.some(({ verdict }) => verdict !== "unjudged");
  const { question, notes = [] } = report;
  const mark = `${scoreText(report.score)} / ${scoreText(report.max)}`;
  const parts = [
    [question ? `There is no mark yet. As it stands, it would get ${mark}.` : `Mark: ${mark}`, ...notes],
    question ? ["The staff would be asked:", ...questionLines(question).map((line) => `  ${line}`), ""] : [],
    isUnderstood ? rubricLines(report, location) : [],
  ];
  return `${parts.flat().join("\n").trimEnd()}\n`;
}

/** Only text has a use for `location`: the other formats hold each input themselves. */
export const FORMATTERS: Readonly<Record<Format, (report: Report, location?: InputsLocation) => string>> = {
  text: (report, location) => (report.rules ? rubricReport(report, location) : textReport(report)),
  json: (report) => jsonText(withoutPictures(report)),
  junit: junitReport,
  gradescope: (report) => jsonText(gradescopeResults(report)),
};
