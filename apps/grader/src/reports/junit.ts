import type { CaseResult } from "@simplecity/grading/judge";
import type { Report } from "@simplecity/grading/report";
import { escaped } from "./markup.ts";
import { explanationOf, overviewOf } from "./text.ts";

function testCase(game: string, result: CaseResult): string {
  const opening = `  <testcase classname="${game}" name="${escaped(result.name)}"`;
  if (result.verdict === "pass") return `${opening}/>`;
  const tag = result.verdict === "grader-error" ? "error" : "failure";
  const lines = explanationOf(result);
  const message = escaped(`${result.verdict}: ${lines[0] ?? ""}`);
  return `${opening}>\n   <${tag} type="${result.verdict}" message="${message}">${escaped(lines.join("\n"))}</${tag}>\n  </testcase>`;
}

export function junitReport(report: Report): string {
  const { game, cases } = report;
  const errors = cases.filter(({ verdict }) => verdict === "grader-error").length;
  const failures = cases.filter(({ verdict }) => verdict !== "pass").length - errors;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    ` <testsuite name="${game}" tests="${cases.length}" failures="${failures}" errors="${errors}" skipped="0">`,
    ...cases.map((result) => testCase(game, result)),
    `  <system-out>${escaped(overviewOf(report).join("\n"))}</system-out>`,
    " </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}
