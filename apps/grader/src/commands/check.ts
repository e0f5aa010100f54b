import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { BadInput } from "@simplecity/common/node/errors";
import { readFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { writeErr, writeOut } from "@simplecity/common/node/stdio";
import { MEGABYTE } from "@simplecity/common/numbers";
import { dialogueFor, type Folder } from "@simplecity/engine/dialogues";
import { dialogueProgram, type Program } from "@simplecity/grading/core/program";
import { markProgram } from "@simplecity/grading/mark";
import { forStudents, hasGraderError, type Report } from "@simplecity/grading/report";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import { runSuite } from "@simplecity/grading/suite/run-suite";
import { loadRubric } from "../assignment.ts";
import { shellWord } from "../build/shell.ts";
import { writeFolder } from "../files.ts";
import { warn } from "../messages.ts";
import type { BuildOptions, Format } from "../options.ts";
import { faultFiles, type InputsLocation } from "../reports/fault-inputs.ts";
import { FORMATTERS } from "../reports/formats.ts";
import { excerpt } from "../run/faults.ts";
import { programFrom, sandboxed } from "../run/program.ts";
import { openSandbox } from "../run/sandbox.ts";
import { limitsOf, type Manifest } from "../suite/manifest.ts";
import { otherGameAdvice, prepareSuite } from "../suite/prepare.ts";
import { loadSuite } from "../suite/suite.ts";

interface CheckOptions extends BuildOptions {
  format: Format;
  showHidden?: boolean;
}

/** Returns the program and its files. The rubric searches those for file names that are fixed in the source. */
function programFor(
  words: readonly string[],
  manifest: Manifest,
  secrets: string[],
  options: CheckOptions,
): { program: Program; submission: Folder } {
  const executable = programFrom(words);
  const own = executable.argv.flatMap((word) => {
    const bytes = executable.readable.includes(word) ? readFile(word, 64 * MEGABYTE) : undefined;
    return bytes?.ok ? [[basename(word), bytes.value] as const] : [];
  });
  const sandbox = openSandbox(secrets, { ...options, allowUnisolated: true });
  const program = sandboxed(sandbox, executable, limitsOf(manifest, options.timeout));
  return { program, submission: new Map(own) };
}

/** Writes the inputs that show a program's faults to a new temporary folder, which outlives the command. */
function keepInputs(report: Report, words: readonly string[]): InputsLocation | undefined {
  const files = faultFiles(report);
  if (files.size === 0) return undefined;
  const folder = fs.mkdtempSync(join(tmpdir(), "simplecity-inputs-"));
  writeFolder(folder, files);
  const { argv, env = {} } = programFrom(words);
  const [command = ""] = words;
  const settings = Object.entries(env).map(([name, value]) => `${name}=${shellWord(value)}`);
  const call = command.includes("/") ? argv : [command, ...argv.slice(1)];
  return { folder, program: [...settings, ...call.map(shellWord)].join(" ") };
}

function print(report: Report, isBroken: boolean, format: Format, location?: InputsLocation): void {
  // Gradescope shows a missing result as the autograder's failure, which is what this is.
  if (isBroken && format === "gradescope") writeErr(FORMATTERS.text(report));
  else writeOut(FORMATTERS[format](report, location));
}

export async function checkSuite(
  folder: string,
  words: readonly string[],
  options: CheckOptions,
): Promise<void> {
  if (options.rubric !== undefined) throw new BadInput("Give a suite or --rubric, not both.");
  const suite = loadSuite(folder, options);
  const prepared = prepareSuite(suite, options);
  const { program, submission } =
    words.length > 0
      ? programFor(words, suite.manifest, [suite.folder], options)
      : { program: dialogueProgram(() => dialogueFor(suite.game, suite.settings)), submission: undefined };
  const { report, outcomes } = await runSuite(prepared, program, options.jobs ?? availableParallelism(), {
    submission,
  });
  const isBroken = hasGraderError(report);
  process.exitCode = isBroken ? 3 : Number(report.cases.some(({ verdict }) => verdict !== "pass"));
  const shown = options.showHidden ? report : forStudents(report);
  const timed = {
    ...shown,
    cases: shown.cases.map((result, i) => ({ ...result, seconds: outcomes[i]?.seconds })),
  };
  print(options.format === "junit" ? timed : shown, isBroken, options.format);
  const advice = otherGameAdvice(suite);
  if (advice) warn(advice);
}

export async function checkRubric(words: readonly string[], options: CheckOptions): Promise<void> {
  if (words.length === 0)
    throw new BadInput("Give a suite, or a program after --, as in: check --game region -- ./program");
  const { rubric, manifest, secrets } = loadRubric(options);
  const { program, submission } = programFor(words, manifest, secrets, options);
  if (
    rubric.sanitize &&
    ![...submission.values()].some((bytes) => Buffer.from(bytes).includes("__asan_init"))
  )
    warn("The program was not built with -fsanitize=address,undefined, so no fault in its memory can show.");
  const started = performance.now();
  const { report, machineFault, questions, notes, runs, session } = await markProgram(rubric, program, {
    submission,
  });
  if (machineFault) {
    writeErr(`${machineFault}\n`);
    process.exitCode = 3;
    return;
  }
  const [question] = questions;
  const isRight = report.rules?.every(
    ({ verdict, component }) => verdict === "right" || component === HAND_MARKED,
  );
  process.exitCode = Number(!isRight);
  const printed =
    session || !runs[0] ? [] : [`It printed:\n${excerpt(Buffer.from(runs[0].output), 15, "start")}`];
  const seconds = options.format === "junit" ? (performance.now() - started) / 1000 : undefined;
  const status = question ? "needs-review" : "graded";
  const reasons = new Set(questions.map(({ reason }) => reason));
  print(
    { ...report, status, question, notes: [...reasons, ...printed, ...notes], seconds },
    question !== undefined,
    options.format,
    options.format === "text" ? keepInputs(report, words) : undefined,
  );
}
