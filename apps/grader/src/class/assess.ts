// One submission, from its entries to its assessment.
import { posix } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { causeOf } from "@simplecity/common/node/errors";
import { MEGABYTE } from "@simplecity/common/numbers";
import { listed } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Question } from "@simplecity/grading/core/evidence";
import { isReadme } from "@simplecity/grading/structure/rules";
import { type Built, build } from "../build/build.ts";
import { MachineFault } from "../build/folder.ts";
import { waysToBuild } from "../build/ways.ts";
import type { Override } from "../marks/adjustment.ts";
import { type Assessed, type Assessment, NO_DETAILS } from "../marks/assessment.ts";
import {
  aboutArchive,
  aboutBuildCommand,
  aboutFolders,
  aboutHelpToBuild,
  aboutRunCommand,
} from "../marks/questions.ts";
import type { Refusal } from "../record/record-file.ts";
import { arrange } from "../submissions/arrange.ts";
import { BadSubmission, Budget, type Entry, UnopenedSubmission } from "../submissions/entries.ts";
import { isOtherLanguage, isSource } from "../submissions/kinds.ts";
import { unpack } from "../submissions/unpack.ts";
import type { Course } from "./course.ts";
import { runSubmission } from "./run-submission.ts";
import { held, machineFailed, unbuilt } from "./unrun.ts";

const DEFAULT_UNPACKED_MB = 64;

/** The student's files, or why there are none. */
export async function unpacked({ assignment }: Course, entries: readonly Entry[]): Promise<Folder | Refusal> {
  try {
    return await unpack(
      entries,
      new Budget((assignment.manifest.limits?.unpackedMb ?? DEFAULT_UNPACKED_MB) * MEGABYTE),
    );
  } catch (error) {
    if (error instanceof BadSubmission)
      return { message: error.message, isUnopened: error instanceof UnopenedSubmission };
    throw error;
  }
}

export function refused({ assignment }: Course, { message, isUnopened }: Refusal): Assessment {
  return isUnopened
    ? held(assignment, [aboutArchive(message)])
    : unbuilt(assignment, `The submission was refused. ${message}`);
}

/** The assessment of a submission that has nothing to build, if this is one. */
function lacksSources(
  { assignment, commands }: Course,
  own: Folder,
  taken: readonly string[],
  override: Override,
): Assessment | undefined {
  const { submit } = assignment.manifest;
  if (taken.some((path) => isSource(posix.basename(path)))) return undefined;
  if (own.size === 0) return unbuilt(assignment, "The submission is empty: it has no source files.");
  const isGiven = (override.build ?? override.run ?? commands.build ?? commands.run) !== undefined;
  const odd = [...own].find(([path, bytes]) => isOtherLanguage(path, bytes))?.[0];
  if (odd && (submit || !isGiven))
    return held(assignment, [
      aboutRunCommand(`${printable(odd)} may be a program, but not one that the grader can build.`),
    ]);
  if (submit && taken.length === 0)
    return unbuilt(
      assignment,
      `The submission has none of the files to hand in: ${printable(listed(submit, "or"))}.`,
    );
  return isGiven ? undefined : unbuilt(assignment, "The submission has no source files.");
}

function questionsAbout({ folder, help, failure, doubt, rivals, tooNew }: Built): Question[] {
  if (tooNew) return [tooNew];
  if (!doubt) return [];
  if (rivals) return [aboutRunCommand(doubt, rivals)];
  if (!failure) return [aboutHelpToBuild(doubt, help)];
  return [waysToBuild(folder.files).length > 0 ? aboutBuildCommand(doubt) : aboutRunCommand(doubt)];
}

/** `questions` are those that arose before it was run. */
async function assessBuilt(
  course: Course,
  built: Built,
  sources: Folder,
  questions: readonly Question[],
  override: Override,
): Promise<Assessed> {
  const { assignment, machine } = course;
  const { folder, failure, help } = built;
  if (failure) {
    await machine.proveBuilding(folder.files);
    const assessment =
      questions.length > 0
        ? {
            ...held(assignment, questions, [failure]),
            needsInstalling: built.lacksHeader || built.tooNew !== undefined,
          }
        : unbuilt(assignment, failure);
    return { assessment, details: { buildLog: folder.log, runs: [], slots: [] } };
  }
  const { runs, slots, doubts = [], ...ran } = await runSubmission(course, built, sources, override);
  if (ran.report.score < ran.report.max) await machine.proveRunning(folder.files);
  return {
    assessment: {
      ...ran,
      status: "graded",
      doubts: [...questions.map((question) => ({ question })), ...doubts],
      notes: [...help, ...ran.notes],
    },
    details: { buildLog: folder.log, runs, slots },
  };
}

export async function assess(course: Course, own: Folder, override: Override): Promise<Assessed> {
  const { assignment, commands } = course;
  const { files, taken, leftOut, doubt } = arrange(own, course.skeleton, assignment.manifest.submit);
  const lacking = lacksSources(course, own, taken, override);
  if (lacking) return { assessment: lacking, details: NO_DETAILS };
  let built: Built | undefined;
  try {
    await course.machine.proveOnce(files);
    built = await build(course.building, files, {
      build: override.build ?? commands.build,
      run: override.run ?? commands.run,
    });
    const questions = [...(doubt ? [aboutFolders(doubt)] : []), ...questionsAbout(built)];
    // A README counts even if `submit` does not name it.
    const sources = new Map([...files, ...[...own].filter(([path]) => isReadme(path))]);
    const assessed = await assessBuilt(course, built, sources, questions, override);
    const ignored = leftOut.filter((path) => isSource(posix.basename(path))).slice(0, 20);
    if (ignored.length > 0)
      assessed.assessment.notes.push(
        `Not among the files to hand in, and so not used: ${printable(ignored.join(", "))}.`,
      );
    return assessed;
  } catch (error) {
    if (process.env.SIMPLECITY_DEBUG && !(error instanceof MachineFault)) throw error;
    const reason = error instanceof MachineFault ? error.message : `The grader failed: ${causeOf(error)}.`;
    return {
      assessment: machineFailed(assignment, reason),
      details: { ...NO_DETAILS, buildLog: built?.folder.log ?? "" },
    };
  } finally {
    built?.folder.remove();
  }
}
