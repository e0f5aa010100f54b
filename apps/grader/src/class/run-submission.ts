// Runs a built submission on the suite, or marks it by the rubric.

import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import type { ProbeRun, Question, Slot } from "@simplecity/grading/core/evidence";
import { doubtAboutMark } from "@simplecity/grading/core/evidence";
import type { Program, RunOutcome } from "@simplecity/grading/core/program";
import { markProgram } from "@simplecity/grading/mark";
import type { PreparedRubric } from "@simplecity/grading/rubric-file";
import { runSuite } from "@simplecity/grading/suite/run-suite";
import type { PreparedSuite, TestCase } from "@simplecity/grading/suite/suite";
import { textOf } from "@simplecity/grading/visible";
import type { BuildResult } from "../build/build.ts";
import { programOfCommand } from "../build/entry-point.ts";
import { MachineFault } from "../build/folder.ts";
import { newerRuntimeQuestion } from "../build/newer/question.ts";
import type { Override } from "../marks/adjustment.ts";
import type { Assessment } from "../marks/assessment.ts";
import { packageQuestion, runCommandQuestion, typingQuestion } from "../marks/questions.ts";
import { type Executable, sandboxed } from "../run/program.ts";
import type { GradingContext } from "./context.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { filledCommand, filledInput, misreadInputReason } from "./input-template.ts";

const COMMAND_NOT_FOUND = 127;
/** Sanitizers cost time and memory, so the limits are multiplied by this. */
const SANITIZER_ALLOWANCE = 3;
const KEPT_BYTES = 20_000;

export interface RunSummary extends Omit<Assessment, "status"> {
  runs: ProbeRun[];
  slots: Slot[];
}

/** A program that records how its runs ended. */
interface MonitoredProgram {
  program: Program;
  /** What to ask the staff if no run got as far as the student's code. */
  neverStarted(): { question: Question; needsInstalling?: boolean } | undefined;
  /** What to ask the staff if a run failed because the code is newer than what runs it. */
  tooNew(): Promise<Question | undefined>;
  /** Whether some runs were not made, because the time for the whole submission was up. */
  isOutOfTime(): boolean;
}

export function programOf(context: GradingContext, built: BuildResult, override: Override): MonitoredProgram {
  const { stopAt = Number.POSITIVE_INFINITY, building, assignment } = context;
  const allowance = building.sanitize ? SANITIZER_ALLOWANCE : 1;
  const seconds = (override.timeout ?? context.limits.seconds) * allowance;
  const limits = { ...context.limits, seconds, memoryBytes: context.limits.memoryBytes * allowance };
  const command = override.run ?? context.commands.run;
  const faults: RunOutcome["fault"][] = [];
  let isOutOfTime = false;
  return {
    async program(request) {
      isOutOfTime ||= performance.now() > stopAt;
      if (isOutOfTime) {
        const fault = {
          verdict: "timeout",
          message: "Earlier runs used up all the time, so this one was not made.",
        } as const;
        return { stdout: new Uint8Array(), left: new Map(), fault };
      }
      const executable =
        command === undefined
          ? (built.executable as Executable)
          : programOfCommand(built.folder.path, filledCommand(assignment, request, command));
      const stdin =
        override.input === undefined || request.answer
          ? request.stdin
          : filledInput(assignment, request, override.input);
      const outcome = await sandboxed(building.sandbox, executable, limits)({ ...request, stdin });
      faults.push(outcome.fault);
      return outcome;
    },
    isOutOfTime: () => isOutOfTime,
    tooNew: () =>
      newerRuntimeQuestion(
        built.folder,
        faults.flatMap((fault) => fault?.message ?? []),
      ),
    neverStarted() {
      if (command !== undefined && faults.every((fault) => fault?.status === COMMAND_NOT_FOUND))
        return {
          question: runCommandQuestion("The run command names a program that the build did not make."),
        };
      const modules = faults.map(
        (fault) => /ModuleNotFoundError: (No module named \S+)/.exec(fault?.message ?? "")?.[1],
      );
      if (!modules[0] || !modules.every(Boolean)) return undefined;
      const reason = `It needs a package that may only be missing here: ${printable(modules[0])}.`;
      return { question: packageQuestion(reason), needsInstalling: true };
    },
  };
}

function runOf({ name, stdin, files }: TestCase, { stdout, fault }: RunOutcome): ProbeRun {
  const text = (bytes: Uint8Array): string => textOf(bytes.subarray(0, KEPT_BYTES + 1));
  return {
    name,
    args: [],
    stdin: text(stdin),
    files: Object.fromEntries([...files].map(([path, bytes]) => [path, text(bytes)])),
    output: text(stdout),
    fault: fault?.message,
  };
}

async function bySuite(
  suite: PreparedSuite,
  program: Program,
  submission: Folder,
  override: Override,
): Promise<RunSummary> {
  const results = await runSuite(suite, program, 1, {
    submission,
    form: override.form,
    template: override.input,
  });
  const { report, outcomes } = results;
  const broken = outcomes.find(({ fault }) => fault?.verdict === "grader-error")?.fault;
  if (broken) throw new MachineFault(broken.message);
  const misread = override.input === undefined ? misreadInputReason(suite, results) : undefined;
  const flagged = report.cases.filter(({ review }) => review).length;
  return {
    report,
    wasMarked: true,
    notes: [],
    staffNotes:
      flagged > 0
        ? [`In ${counted(flagged, "case")} a fact could not be found, or the program did not end well.`]
        : [],
    doubts: misread ? [{ question: typingQuestion(misread) }] : [],
    slots: [],
    runs: suite.cases.flatMap((test, i) =>
      report.cases[i]?.verdict === "pass" ? [] : runOf(test, outcomes[i] as RunOutcome),
    ),
  };
}

async function byRubric(
  rubric: PreparedRubric,
  program: Program,
  { submission, sources, skeleton }: Record<"submission" | "sources" | "skeleton", Folder>,
  override: Override,
): Promise<RunSummary> {
  const hints = {
    submission,
    sources,
    form: override.form,
    template: override.input,
    answers: override.answer,
  };
  const marking = await markProgram(rubric, program, hints);
  const { report, machineFault, doubts, notes, runs, slots, session } = marking;
  if (machineFault) throw new MachineFault(machineFault);
  const fingerprint = fingerprintOf(marking, sources, skeleton);
  return { report, wasMarked: session !== undefined, notes, doubts, runs, slots, fingerprint };
}

/** `sources` are the files as they were handed in. Throws a `MachineFault` if the machine fails. */
export async function runSubmission(
  context: GradingContext,
  built: BuildResult,
  sources: Folder,
  override: Override,
): Promise<RunSummary> {
  const { suite, rubric } = context.assignment;
  const { program, neverStarted, tooNew, isOutOfTime } = programOf(context, built, override);
  const ran = suite
    ? await bySuite(suite, program, built.folder.files, override)
    : await byRubric(
        rubric,
        program,
        { submission: built.folder.files, sources, skeleton: context.skeleton },
        override,
      );
  const newer = await tooNew();
  if (newer) return { ...ran, doubts: [{ question: newer }], needsInstalling: true };
  const { question, needsInstalling } = neverStarted() ?? {};
  if (question) return { ...ran, doubts: [{ question }], needsInstalling };
  const cutShort = doubtAboutMark("The time for the whole submission ran out, so some runs were not made.");
  return rubric && isOutOfTime() ? { ...ran, doubts: [cutShort, ...(ran.doubts ?? [])] } : ran;
}
