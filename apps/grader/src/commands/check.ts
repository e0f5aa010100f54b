import { availableParallelism } from "node:os";
import { dialogueFor } from "@simplecity/engine/dialogues";
import { dialogueProgram, type Program } from "@simplecity/engine/grading";
import { writeErr, writeOut } from "@simplecity/engine/node";
import { forStudents, hasGraderError } from "@simplecity/grading/report";
import { runSuite } from "@simplecity/grading/run-suite";
import { warn } from "../messages.ts";
import { FORMATTERS } from "../reports/formats.ts";
import { programFrom, sandboxed } from "../run/program.ts";
import { openSandbox } from "../run/sandbox.ts";
import { limitsOf } from "../suite/manifest.ts";
import { otherGameAdvice, prepareSuite } from "../suite/prepare.ts";
import { loadSuite, type Suite } from "../suite/suite.ts";
import type { Format, RunOptions } from "../vocabulary.ts";

interface CheckOptions extends RunOptions {
  format: Format;
  showHidden?: boolean;
}

function programFor(suite: Suite, words: readonly string[], options: RunOptions): Program {
  if (words.length === 0) return dialogueProgram(() => dialogueFor(suite.game, suite.settings));
  const program = programFrom(words);
  const sandbox = openSandbox([suite.folder], options);
  return sandboxed(sandbox, program, limitsOf(suite.manifest, options.timeout));
}

export async function check(folder: string, words: readonly string[], options: CheckOptions): Promise<void> {
  const suite = loadSuite(folder, options);
  const { report } = await runSuite(
    prepareSuite(suite, options),
    programFor(suite, words, options),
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
