// A report as JUnit XML. junit-report-builder 5.1 cannot write a skipped test's reason or a suite's <system-out>, which
// holds the notes and the diagnosis, and it would add 790 KB of code to `check`.
import type { Report } from "@simplecity/grading/report";
import type { CaseResult } from "@simplecity/grading/suite/judge";
import type { RuleResult } from "@simplecity/grading/verdicts";
import { escaped } from "./markup.ts";
import { questionLines } from "./question.ts";
import { overviewLines, ruleLinesWithInput } from "./rubric-text.ts";
import { explanationOf, overviewOf } from "./suite-text.ts";

interface Test {
  classname: string;
  name: string;
  seconds: number;
  problem?: { tag: "failure" | "error" | "skipped"; type: string; lines: string[] };
}

function ofCase(game: string, result: CaseResult): Test {
  const { name, verdict: type, seconds = 0 } = result;
  const tag = type === "grader-error" ? "error" : "failure";
  return {
    classname: game,
    name,
    seconds,
    problem: type === "pass" ? undefined : { tag, type, lines: explanationOf(result) },
  };
}

/** Rules share their runs, so each is given an equal part of the time. */
function ofRule(report: Report, rule: RuleResult): Test {
  const { id: name, verdict: type, component } = rule;
  const tag = type === "unjudged" ? "skipped" : "failure";
  return {
    classname: `${report.game}.${component}`,
    name,
    seconds: (report.seconds ?? 0) / (report.rules?.length ?? 1),
    problem: type === "right" ? undefined : { tag, type, lines: ruleLinesWithInput(report, rule) },
  };
}

function testCase({ classname, name, seconds, problem }: Test): string {
  const opening = `  <testcase classname="${escaped(classname)}" name="${escaped(name)}" time="${seconds.toFixed(3)}"`;
  if (!problem) return `${opening}/>`;
  const { tag, type, lines } = problem;
  const attributes = `${tag === "skipped" ? "" : ` type="${type}"`} message="${escaped(`${type}: ${lines[0] ?? ""}`)}"`;
  return `${opening}>\n   <${tag}${attributes}>${escaped(lines.join("\n"))}</${tag}>\n  </testcase>`;
}

export function junitReport(report: Report): string {
  const { game, cases, rules, notes = [] } = report;
  const tests = rules?.map((rule) => ofRule(report, rule)) ?? cases.map((result) => ofCase(game, result));
  const asked = report.question ? questionLines(report.question) : [];
  const count = (tag: string): number => tests.filter(({ problem }) => problem?.tag === tag).length;
  const seconds = tests.reduce((sum, test) => sum + test.seconds, 0);
  const totals = `tests="${tests.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}" time="${seconds.toFixed(3)}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    ` <testsuite name="${game}" ${totals}>`,
    ...tests.map(testCase),
    `  <system-out>${escaped([...notes, ...asked, ...(rules ? overviewLines(report) : overviewOf(report))].join("\n"))}</system-out>`,
    " </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}
