import type { Report } from "@simplecity/grading/report";
import type { Format } from "../vocabulary.ts";
import { gradescopeResults } from "./gradescope.ts";
import { junitReport } from "./junit.ts";
import { textReport } from "./text.ts";

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export const FORMATTERS: Readonly<Record<Format, (report: Report) => string>> = {
  text: (report) => textReport(report),
  json: jsonText,
  junit: junitReport,
  gradescope: (report) => jsonText(gradescopeResults(report)),
};
