// Assesses every submission of a class, several at a time.
import { join } from "node:path";
import type { Folder } from "@simplecity/engine/dialogues";
import pMap from "p-map";
import { type Assessment, type Details, questionsOf } from "../marks/assessment.ts";
import { combined, type Override } from "../sheets/adjustments.ts";
import type { Submission } from "../submissions/roster.ts";
import { assess, filesOf } from "./assess.ts";
import type { Course } from "./course.ts";
import { progressOf } from "./progress.ts";
import type { RosterEntry } from "./register.ts";
import { ResultCache } from "./result-cache.ts";

export interface Work {
  assessment: Assessment;
  details(): Details | undefined;
}

export interface ClassWork {
  /** With `only`, a submission that no earlier run assessed is left out. */
  works: Map<Submission, Work>;
  /** How many had not changed since the last run. */
  reused: number;
}

export interface ClassOptions {
  out: string;
  jobs: number;
  /** The submissions to run. The others keep what the last run made of them. */
  only?: ReadonlySet<Submission>;
  /** Called with each submission's files, once they are unpacked. */
  onFiles(submission: Submission, files: Folder): void;
}

export async function assessClass(
  course: Course,
  roster: readonly RosterEntry[],
  options: ClassOptions,
): Promise<ClassWork> {
  const { only } = options;
  const owners = new Map<Submission, RosterEntry[]>();
  for (const entry of roster)
    for (const submission of entry.submissions)
      owners.set(submission, [...(owners.get(submission) ?? []), entry]);
  const cache = new ResultCache(join(options.out, ".graded"), course);
  const works = new Map<Submission, Work>();
  let reused = 0;

  const assessOne = async (submission: Submission): Promise<void> => {
    const override: Override = combined(
      (owners.get(submission) ?? []).flatMap(({ adjustments }) => adjustments),
    );
    const files = await filesOf(course, submission.entries);
    if ("report" in files) return void works.set(submission, { assessment: files, details: () => undefined });
    options.onFiles(submission, files);
    const key = cache.keyFor(files, override, submission.source);
    const isWanted = only?.has(submission) ?? true;
    let assessment = isWanted ? cache.recall(key) : cache.last(key);
    // Asking for one student is the way to give a held program another try.
    if (only?.has(submission) && assessment && questionsOf(assessment).length > 0) assessment = undefined;
    if (assessment) reused++;
    else if (isWanted) {
      const assessed = await assess(course, files, override);
      cache.keep(key, assessed);
      assessment = assessed.assessment;
    }
    if (assessment) works.set(submission, { assessment, details: () => cache.detailsOf(key) });
  };

  const submissions = [...owners.keys()];
  const step = only ? () => {} : progressOf(submissions.length);
  await pMap(submissions, (submission) => assessOne(submission).finally(step), { concurrency: options.jobs });
  // Another student's program may have filled the disk or the memory, so each of these gets the machine to itself.
  const failed = submissions.filter(
    (each) => works.get(each)?.assessment.status === "grader-error" && (only?.has(each) ?? true),
  );
  for (const submission of options.jobs > 1 ? failed : []) await assessOne(submission);
  if (!only) cache.forgetUnused();
  return { works, reused };
}
