// Unpacks, builds and runs one submission.
import { posix } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { causeOf } from "@simplecity/common/node/errors";
import { MEGABYTE } from "@simplecity/common/numbers";
import { listed } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Question } from "@simplecity/grading/core/evidence";
import { isReadme } from "@simplecity/grading/structure/rules";
import { type BuildResult, build } from "../build/build.ts";
import { MachineFault } from "../build/folder.ts";
import { buildStrategies } from "../build/strategies.ts";
import type { Override } from "../marks/adjustment.ts";
import { type Assessed, type Assessment, NO_DETAILS } from "../marks/assessment.ts";
import {
  archiveQuestion,
  buildCommandQuestion,
  buildHelpQuestion,
  folderQuestion,
  runCommandQuestion,
} from "../marks/questions.ts";
import type { UnpackFailure } from "../record/record-file.ts";
import { arrange } from "../submissions/arrange.ts";
import { BadSubmission, type Entry, SizeBudget, UnopenedSubmission } from "../submissions/entries.ts";
import { isOtherLanguage, isSource } from "../submissions/file-types.ts";
import { unpack } from "../submissions/unpack.ts";
import { commandsFor, type GradingContext } from "./context.ts";
import { runSubmission } from "./run-submission.ts";
import { buildErrorAssessment, graderErrorAssessment, heldAssessment } from "./unrun-assessments.ts";

const DEFAULT_UNPACKED_MB = 64;

/** The student's files, or why there are none. */
export async function unpackSubmission(
  { assignment }: GradingContext,
  entries: readonly Entry[],
): Promise<Folder | UnpackFailure> {
  try {
    return await unpack(
      entries,
      new SizeBudget((assignment.manifest.limits?.unpackedMb ?? DEFAULT_UNPACKED_MB) * MEGABYTE),
    );
  } catch (error) {
    if (error instanceof BadSubmission)
      return { message: error.message, isUnopened: error instanceof UnopenedSubmission };
    throw error;
  }
}

export function unpackFailureAssessment(
  { assignment }: GradingContext,
  { message, isUnopened }: UnpackFailure,
): Assessment {
  return isUnopened
    ? heldAssessment(assignment, [archiveQuestion(message)])
    : buildErrorAssessment(assignment, `The submission was refused. ${message}`);
}

/** Returns undefined if the submission has something to build. */
function noSourcesAssessment(
  { assignment, commands }: GradingContext,
  own: Folder,
  taken: readonly string[],
  override: Override,
): Assessment | undefined {
  const { submit } = assignment.manifest;
  if (taken.some((path) => isSource(posix.basename(path)))) return undefined;
  if (own.size === 0)
    return buildErrorAssessment(assignment, "The submission is empty: it has no source files.");
  const isGiven = (override.build ?? override.run ?? commands.build ?? commands.run) !== undefined;
  const odd = [...own].find(([path, bytes]) => isOtherLanguage(path, bytes))?.[0];
  if (odd && (submit || !isGiven))
    return heldAssessment(assignment, [
      runCommandQuestion(`${printable(odd)} may be a program, but not one that the grader can build.`),
    ]);
  if (submit && taken.length === 0)
    return buildErrorAssessment(
      assignment,
      `The submission has none of the files to hand in: ${printable(listed(submit, "or"))}.`,
    );
  return isGiven ? undefined : buildErrorAssessment(assignment, "The submission has no source files.");
}

function questionsAbout({ folder, help, failure, doubt, alternatives, tooNew }: BuildResult): Question[] {
  if (tooNew) return [tooNew];
  if (!doubt) return [];
  if (alternatives) return [runCommandQuestion(doubt, alternatives)];
  if (!failure) return [buildHelpQuestion(doubt, help)];
  return [buildStrategies(folder.files).length > 0 ? buildCommandQuestion(doubt) : runCommandQuestion(doubt)];
}

/** `questions` are those that arose before it was run. */
async function assessBuilt(
  context: GradingContext,
  built: BuildResult,
  sources: Folder,
  questions: readonly Question[],
  override: Override,
): Promise<Assessed> {
  const { assignment, machine } = context;
  const { folder, failure, help } = built;
  if (failure) {
    await machine.checkBuilding(folder.files);
    const assessment =
      questions.length > 0
        ? {
            ...heldAssessment(assignment, questions, [failure]),
            needsInstalling: built.lacksHeader || built.tooNew !== undefined,
          }
        : buildErrorAssessment(assignment, failure);
    return { assessment, details: { buildLog: folder.log, runs: [], slots: [] } };
  }
  const { runs, slots, doubts = [], ...ran } = await runSubmission(context, built, sources, override);
  if (ran.report.score < ran.report.max) await machine.checkRunning(folder.files);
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

export async function assess(context: GradingContext, own: Folder, override: Override): Promise<Assessed> {
  const { assignment } = context;
  const { files, taken, leftOut, doubt } = arrange(own, context.skeleton, assignment.manifest.submit);
  const lacking = noSourcesAssessment(context, own, taken, override);
  if (lacking) return { assessment: lacking, details: NO_DETAILS };
  let built: BuildResult | undefined;
  try {
    await context.machine.checkOnce(files);
    built = await build(context.building, files, commandsFor(context, override));
    const questions = [...(doubt ? [folderQuestion(doubt)] : []), ...questionsAbout(built)];
    // A README counts even if `submit` does not name it.
    const sources = new Map([...files, ...[...own].filter(([path]) => isReadme(path))]);
    const assessed = await assessBuilt(context, built, sources, questions, override);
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
      assessment: graderErrorAssessment(assignment, reason),
      details: { ...NO_DETAILS, buildLog: built?.folder.log ?? "" },
    };
  } finally {
    built?.folder.remove();
  }
}
