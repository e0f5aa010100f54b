// One submission, from its entries to its report.

import { posix } from "node:path";
import { counted, listed, MEGABYTE, printable } from "@simplecity/engine";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Fault, Program } from "@simplecity/engine/grading";
import { causeOf } from "@simplecity/engine/node";
import { hasGraderError, type Report, reportUnrun } from "@simplecity/grading/report";
import { runSuite } from "@simplecity/grading/run-suite";
import type { PreparedSuite } from "@simplecity/grading/suite";
import { type RunLimits, sandboxed } from "../run/program.ts";
import type { Sandbox } from "../run/sandbox.ts";
import { removeTree, scratchFolder } from "../run/scratch.ts";
import { arrange } from "../submissions/arrange.ts";
import { build, builtProgram, programOfCommand, type Recipe } from "../submissions/build.ts";
import { BadSubmission, Budget, type Entry } from "../submissions/entries.ts";
import { isSource } from "../submissions/kinds.ts";
import { unpack } from "../submissions/unpack.ts";
import type { Manifest } from "../suite/manifest.ts";
import type { Override } from "./adjustments.ts";
import { outOfStep, retyped } from "./own-input.ts";

const DEFAULT_UNPACKED_MB = 64;
const COMMAND_NOT_FOUND = 127;

/** What is the same for every submission. */
export interface Course {
  suite: PreparedSuite;
  manifest: Manifest;
  limits: RunLimits;
  sandbox: Sandbox;
  recipe: Recipe;
  skeleton: Folder;
  /** Once `performance.now()` passes this, no more cases are started. */
  stopAt?: number;
}

export type Status = "graded" | "build-error" | "needs-review" | "grader-error";

export interface Assessment {
  status: Status;
  report: Report;
  /** For the student and the staff alike. */
  notes: string[];
}

function stopped(course: Course, status: Status, { verdict, message }: Fault): Assessment {
  return { status, report: reportUnrun(course.suite, verdict), notes: [message] };
}

function unbuilt(course: Course, message: string): Assessment {
  return stopped(course, "build-error", { verdict: "build-error", message });
}

/** The student's files, or the assessment of a submission that has none to give. */
export async function filesOf(course: Course, entries: readonly Entry[]): Promise<Folder | Assessment> {
  try {
    return await unpack(
      entries,
      new Budget((course.manifest.limits?.unpackedMb ?? DEFAULT_UNPACKED_MB) * MEGABYTE),
    );
  } catch (error) {
    if (error instanceof BadSubmission)
      return unbuilt(course, `The submission was refused. ${error.message}`);
    throw error;
  }
}

async function buildAndExamine(
  course: Course,
  folder: string,
  files: Folder,
  override: Override,
): Promise<Assessment> {
  const { sandbox, stopAt = Number.POSITIVE_INFINITY } = course;
  const recipe = {
    ...course.recipe,
    build: override.build ?? course.recipe.build,
    run: override.run ?? course.recipe.run,
  };
  const fault = await build(sandbox, folder, files, recipe);
  if (fault)
    return stopped(
      course,
      fault.doubtful ? "needs-review" : fault.verdict === "grader-error" ? "grader-error" : "build-error",
      fault,
    );
  const program =
    recipe.run === undefined ? builtProgram(folder, files) : programOfCommand(folder, recipe.run);
  if ("fault" in program)
    return stopped(course, program.ambiguous ? "needs-review" : "build-error", program.fault);

  const { suite } = course;
  const limits = { ...course.limits, seconds: override.timeout ?? course.limits.seconds };
  const run: Program = async (trial) => {
    if (performance.now() > stopAt) {
      return {
        stdout: new Uint8Array(),
        left: new Map(),
        fault: {
          verdict: "timeout",
          message: "Earlier cases used up all the time, so this one was not run.",
        },
      };
    }
    const own = retyped(suite, trial, override.input, recipe.run);
    return sandboxed(
      sandbox,
      own.run === undefined || own.run === recipe.run ? program : programOfCommand(folder, own.run),
      limits,
    )({ ...trial, stdin: own.stdin });
  };
  const results = await runSuite(suite, run);
  const { report } = results;
  if (hasGraderError(report))
    return {
      status: "grader-error",
      report,
      notes: ["The grader failed on some cases. This is not the student's fault."],
    };
  if (
    recipe.run !== undefined &&
    results.outcomes.every(({ fault }) => fault?.status === COMMAND_NOT_FOUND)
  ) {
    return {
      status: "needs-review",
      report,
      notes: ["The run command names a program that the build did not make."],
    };
  }
  const doubt = override.input === undefined ? outOfStep(suite, results) : undefined;
  const flagged = report.cases.filter(({ review }) => review).length;
  const flag =
    flagged > 0
      ? [
          `In ${counted(flagged, "case")} a fact could not be found, or the program did not end well. The staff should look.`,
        ]
      : [];
  return { status: doubt ? "needs-review" : "graded", report, notes: doubt ? [doubt] : flag };
}

export async function assess(course: Course, own: Folder, override: Override): Promise<Assessment> {
  const { submit } = course.manifest;
  const { files, taken, leftOut } = arrange(own, course.skeleton, submit);
  const foreign = [...own.keys()].find((path) => /\.(rar|7z)$/i.test(path));
  const hasRecipe =
    (override.build ?? override.run ?? course.recipe.build ?? course.recipe.run) !== undefined;
  if (!taken.some((path) => isSource(posix.basename(path)))) {
    if (foreign)
      return stopped(course, "needs-review", {
        verdict: "build-error",
        message: `${printable(foreign)} is neither zip nor tar. Unpack it by hand.`,
      });
    if (own.size === 0) return unbuilt(course, "The submission is empty: it has no source files.");
    if (submit && taken.length === 0)
      return unbuilt(
        course,
        `The submission has none of the files to hand in: ${printable(listed(submit, "or"))}.`,
      );
    if (!hasRecipe) return unbuilt(course, "The submission has no source files.");
  }
  let folder: string | undefined;
  try {
    folder = scratchFolder(files, course.sandbox.user);
    const assessment = await buildAndExamine(course, folder, files, override);
    const ignored = leftOut.filter((path) => isSource(posix.basename(path))).slice(0, 20);
    if (ignored.length > 0)
      assessment.notes.push(
        `Not among the files to hand in, and so not used: ${printable(ignored.join(", "))}.`,
      );
    return assessment;
  } catch (error) {
    return stopped(course, "grader-error", {
      verdict: "grader-error",
      message: `The grader failed: ${causeOf(error)}.`,
    });
  } finally {
    if (folder) removeTree(folder);
  }
}
