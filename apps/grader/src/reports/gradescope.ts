import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import { adviceFor } from "@simplecity/grading/advice";
import { type Report, reportOf } from "@simplecity/grading/report";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import { cutLine } from "@simplecity/grading/visible";
import { overviewLines, ruleLinesWithInput, unweightedLines, wrapped } from "./rubric-text.ts";
import { explanationOf, overviewOf } from "./suite-text.ts";

/** Gradescope is said to cut output at 100,000 characters. */
const MOST_CHARACTERS = 20_000;

const cut = (lines: readonly string[]): string => cutLine(lines.join("\n"), MOST_CHARACTERS);

/** What a student always sees. Gradescope withholds the total while a test is hidden, so this must not give it away. */
function suiteOverview(report: Report): string[] {
  const visible = report.cases.filter(({ hidden }) => !hidden);
  const hidden = report.cases.length - visible.length;
  if (hidden === 0) return overviewOf(report);
  // If every visible case passed, a diagnosis would reveal that a hidden case failed.
  const explained = visible.some(({ verdict }) => verdict !== "pass") ? report : undefined;
  const shown = { ...explained, ...reportOf(report.game, visible) };
  return [...overviewOf(shown), `That leaves out ${counted(hidden, "hidden case")}.`];
}

/** Each rule's own test has its evidence, so this only says where to start. */
function rubricOverview(report: Report): string[] {
  const order = adviceFor(report).fixes.map(({ rules }) => rules.map(({ id }) => id).join(" with "));
  const toFix = `To fix, the most basic first: ${order.join(", ")}. Each has its test below.`;
  return [
    ...overviewLines(report),
    ...(order.length > 0 ? wrapped(toFix, "  ", "") : []),
    ...unweightedLines(report),
  ];
}

function testsOf(report: Report): object[] {
  const rules = report.rules?.filter(({ component, max }) => component !== HAND_MARKED && max > 0);
  return (
    rules?.map((rule) => ({
      name: `${rule.component}: ${rule.id}`,
      score: rule.score,
      max_score: rule.max,
      status: rule.verdict === "right" ? "passed" : "failed",
      output: cut(rule.verdict === "right" ? [] : [rule.verdict, ...ruleLinesWithInput(report, rule)]),
      visibility: "visible",
    })) ??
    report.cases.map((result) => ({
      name: printable(result.name),
      score: result.score,
      max_score: result.max,
      status: result.verdict === "pass" ? "passed" : "failed",
      output: cut(result.verdict === "pass" ? [] : [result.verdict, ...explanationOf(result)]),
      visibility: result.hidden ? "after_published" : "visible",
    }))
  );
}

/** results.json. `score` and `notes` carry what lateness or a build adds. */
export function gradescopeResults(
  report: Report,
  score = report.score,
  notes: readonly string[] = report.notes ?? [],
  wasMarked = true,
): object {
  const overview = report.rules ? (wasMarked ? rubricOverview(report) : []) : suiteOverview(report);
  return {
    score,
    output: cut([...notes, ...overview]),
    // The default at this level would render a student's output as HTML.
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    tests: testsOf(report),
  };
}
