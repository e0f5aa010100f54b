import { encodeText } from "@simplecity/engine";
import { writeOut } from "@simplecity/engine/node";
import { forStudents, judge, type Outcome } from "../check/judge.ts";
import { otherGameAdvice, type Reference, referenceRun, warnAbout } from "../check/reference.ts";
import { reportOf } from "../check/report.ts";
import { warn } from "../messages.ts";
import { textReport } from "../reports/text.ts";
import { type Case, loadSuite, recordedCases } from "../suite/suite.ts";
import type { CompareMode, Format, GameOptions } from "../vocabulary.ts";

interface CheckOptions extends GameOptions {
  compare?: CompareMode;
  format: Format;
}

function engineOutcome(test: Case, { output, written, ending }: Reference): Outcome {
  return {
    stdout: encodeText(output),
    left: new Map([...test.files, ...written]),
    fault: ending.status === "finished" ? undefined : { verdict: "crash", message: ending.message },
  };
}

export async function check(folder: string, options: CheckOptions): Promise<void> {
  const suite = loadSuite(folder, options);
  const mode = options.compare ?? suite.manifest.compare ?? "exact";
  const results = recordedCases(suite).map((test) => {
    const reference = referenceRun(suite, test);
    if (!test.hidden) warnAbout(test.name, reference);
    return forStudents(judge(test, reference, engineOutcome(test, reference), mode));
  });
  const report = reportOf(suite.game, results);
  process.exitCode = results.every(({ verdict }) => verdict === "pass") ? 0 : 1;
  writeOut(options.format === "json" ? `${JSON.stringify(report, null, 2)}\n` : textReport(report));
  const advice = otherGameAdvice(suite);
  if (advice) warn(advice);
}
