// Runs the class's submissions. Each result is kept under a hash of all that it depends on, so that a second run, or
// one that was stopped, redoes only what changed.

import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { fs } from "@simplecity/common/node/fs";
import pMap from "p-map";
import type { Override } from "../marks/adjustment.ts";
import { type Assessed, NO_DETAILS, questionsOf } from "../marks/assessment.ts";
import { Marker } from "../marks/class-marks.ts";
import { runConditions } from "../marks/class-state.ts";
import { hashOf, hashOfFiles } from "../record/hash.ts";
import type { StoredSubmission } from "../record/record-file.ts";
import type { LoadedClass, RecordStore, StoredResult } from "../record/store.ts";
import { isIsolated } from "../run/sandbox.ts";
import { assess, unpackFailureAssessment } from "./assess.ts";
import type { GradingContext } from "./context.ts";
import { progressOf } from "./progress.ts";

/** A submission, and how the staff want it run. */
export interface GradingJob {
  id: string;
  submission: StoredSubmission;
  override: Override;
}

/** The bundle's files are named for their content, so this changes whenever the grader does. */
function graderBuild(): string[] {
  return fs.readdirSync(dirname(fileURLToPath(import.meta.url))).sort();
}

/** Leaves out the deadline and `ownShare`, since changing those needs no program to be run again. */
function hashOfContext({ assignment, commands, limits, skeleton, building }: GradingContext): string {
  const { suite, rubric, manifest, sanitize } = assignment;
  const cases = suite?.cases.map(({ stdin, stdout, files, written, ...rest }) => [
    rest,
    ...[stdin, stdout].map(hashOf),
    ...[files, written].map(hashOfFiles),
  ]);
  const markedBy = suite
    ? { ...suite, cases, factWeights: [...(suite.factWeights ?? [])] }
    : { ...rubric, ownShare: 0 };
  const build = [building.seconds, building.memoryBytes, isIsolated(building.sandbox)];
  return hashOf(
    JSON.stringify([
      graderBuild(),
      markedBy,
      commands,
      limits,
      build,
      manifest.submit,
      sanitize,
      hashOfFiles(skeleton),
    ]),
  );
}

export function jobsOf(state: LoadedClass): GradingJob[] {
  const marker = new Marker(state);
  const owners = new Map(
    state.students.flatMap((student) => student.submissions.map((id) => [id, student] as const)),
  );
  return [...owners].flatMap(([id, student]) => {
    const submission = state.submissions[id] as StoredSubmission;
    return submission.hasOnlySources ? [] : { id, submission, override: marker.overrideFor(student) };
  });
}

type FinishedRun = StoredResult & { override: Override };

export class ClassRunner {
  /** How many results came from an earlier run. */
  reused = 0;
  private readonly contextHash: string;
  /** This process's results, by run key and by submission id. */
  private readonly byKey = new Map<string, FinishedRun>();
  private readonly latest = new Map<string, FinishedRun>();

  constructor(
    private readonly context: GradingContext,
    private readonly store: RecordStore,
  ) {
    this.contextHash = hashOfContext(context);
  }

  keyOf({ id, override }: GradingJob): string {
    return hashOf(JSON.stringify([this.contextHash, id, override]));
  }

  isDone(job: GradingJob): boolean {
    return this.byKey.has(this.keyOf(job));
  }

  /** `isRetry` gives a held program another try, though nothing has changed. */
  async run(job: GradingJob, isRetry = false): Promise<void> {
    const key = this.keyOf(job);
    const last = this.store.lastResult(key);
    // A machine fault or a missing tool may have been fixed since, so such a result is not reused.
    const isReusable =
      last &&
      last.assessment.status !== "grader-error" &&
      !last.assessment.needsInstalling &&
      !(isRetry && questionsOf(last.assessment).length > 0);
    if (isReusable) this.reused++;
    const kept = isReusable ? last : this.store.saveResult(key, await this.assess(job));
    const done = { ...kept, override: job.override };
    this.byKey.set(key, done);
    this.latest.set(job.id, done);
  }

  async runAll(jobs: readonly GradingJob[], concurrency: number, isRetry: boolean): Promise<void> {
    const step = isRetry || jobs.length === 0 ? () => {} : progressOf(jobs.length);
    await pMap(jobs, (job) => this.run(job, isRetry).finally(step), { concurrency });
    // Another student's program may have filled the disk or the memory, so each of these gets the machine to itself.
    const failed = jobs.filter(({ id }) => this.latest.get(id)?.assessment.status === "grader-error");
    for (const job of concurrency > 1 ? failed : []) await this.run(job);
  }

  /** Returns the class with this process's results for these jobs. */
  applyTo(state: LoadedClass, jobs: readonly GradingJob[]): LoadedClass {
    const submissions = { ...state.submissions };
    for (const job of jobs) {
      const done = this.byKey.get(this.keyOf(job)) ?? this.latest.get(job.id);
      if (done)
        submissions[job.id] = {
          ...job.submission,
          result: done.result,
          ranUnder: runConditions(state.terms.scheme, done.override),
        };
    }
    return this.store.open({ ...state, submissions });
  }

  private async assess({ submission, override }: GradingJob): Promise<Assessed> {
    if (submission.refusal)
      return {
        assessment: unpackFailureAssessment(this.context, submission.refusal),
        details: NO_DETAILS,
      };
    const files = this.store.filesOf(submission.digest);
    if (!files) throw this.store.missing(`the files of ${submission.folder}`);
    return assess(this.context, files, override);
  }
}
