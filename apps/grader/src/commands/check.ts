import { availableParallelism } from "node:os";
import { writeErr, writeOut } from "@simplecity/engine/node";
import { type Examinee, engineExaminee, examOf } from "../check/exam.ts";
import { examine } from "../check/examine.ts";
import { otherGameAdvice } from "../check/reference.ts";
import { forStudents, hasGraderError } from "../check/report.ts";
import { warn } from "../messages.ts";
import { FORMATTERS } from "../reports/formats.ts";
import { programFrom, runProgram } from "../run/program.ts";
import { openSandbox } from "../run/sandbox.ts";
import { loadSuite, type Suite } from "../suite/suite.ts";
import type { Format, RunOptions } from "../vocabulary.ts";

interface CheckOptions extends RunOptions {
  format: Format;
  showHidden?: boolean;
}

function examineeFor(suite: Suite, words: readonly string[], options: RunOptions): Examinee {
  if (words.length === 0) return engineExaminee(suite);
  const program = programFrom(words);
  const sandbox = openSandbox([suite.folder], options);
  return (trial) => runProgram(sandbox, program, trial);
}

export async function check(folder: string, words: readonly string[], options: CheckOptions): Promise<void> {
  const suite = loadSuite(folder, options);
  const exam = examOf(suite, options);
  const { report } = await examine(
    exam,
    examineeFor(suite, words, options),
    options.jobs ?? availableParallelism(),
  );
  const broken = hasGraderError(report);
  process.exitCode = broken ? 3 : Number(report.cases.some(({ verdict }) => verdict !== "pass"));
  // Gradescope shows a missing result as the autograder's failure, which is what this is.
  if (broken && options.format === "gradescope") writeErr(FORMATTERS.text(forStudents(report)));
  else writeOut(FORMATTERS[options.format](options.showHidden ? report : forStudents(report)));
  const advice = otherGameAdvice(suite);
  if (advice) warn(advice);
}
