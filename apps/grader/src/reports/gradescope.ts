import { printable, shorten } from "@simplecity/engine";
import type { Report } from "@simplecity/grading/report";
import { explanationOf, overviewOf } from "./text.ts";

/** Gradescope is said to cut output at 100,000 characters. */
const MOST_CHARACTERS = 20_000;

/** results.json. `score` and `notes` carry what lateness or a build adds to the cases. */
export function gradescopeResults(
  report: Report,
  score = report.score,
  notes: readonly string[] = [],
): object {
  return {
    score,
    output: shorten([...notes, ...overviewOf(report)].join("\n"), MOST_CHARACTERS),
    // The default at this level would render a student's output as HTML.
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    tests: report.cases.map((result) => ({
      name: printable(result.name),
      score: result.score,
      max_score: result.max,
      status: result.verdict === "pass" ? "passed" : "failed",
      output: shorten(
        result.verdict === "pass" ? "" : [result.verdict, ...explanationOf(result)].join("\n"),
        MOST_CHARACTERS,
      ),
      visibility: result.hidden ? "after_published" : "visible",
    })),
  };
}
