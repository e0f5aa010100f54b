// Runs students' programs during a review: again after a decision changes how, and to let the staff type to one.

import { join } from "node:path";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import type { Typed } from "@simplecity/grading/core/evidence";
import { type Assignment, loadAssignment } from "../assignment.ts";
import { type GradingContext, gradingContextOf } from "../class/context.ts";
import { ClassRunner, type GradingJob, jobsOf } from "../class/runner.ts";
import { startTypingSession, type TypingSession } from "../class/try-typing.ts";
import { needsRunWith } from "../marks/class-state.ts";
import { warn } from "../messages.ts";
import { flagsFor } from "../record/assignment-files.ts";
import { seedOfClass, withSeed } from "../record/seed.ts";
import type { LoadedClass, RecordStore } from "../record/store.ts";
import { isIsolated } from "../run/sandbox.ts";
import type { Typing } from "./contract.ts";

/** The class that is being reviewed. */
interface ReviewHost {
  state(): LoadedClass;
  commit(change: (state: LoadedClass) => LoadedClass): Promise<void>;
}

export class Reruns {
  /** Why programs are not being run, if they are not. */
  problem?: string;
  private cached?: { name: string; assignment: Assignment; context?: GradingContext; runner?: ClassRunner };
  private typingSession?: { key: string; started: Promise<TypingSession> };
  private pending?: { state: LoadedClass; jobs: GradingJob[] };
  private isRunning = false;

  constructor(
    private readonly out: string,
    private readonly store: RecordStore,
    private readonly isolation: boolean | undefined,
    private readonly host: ReviewHost,
  ) {}

  /** Undefined for a folder of release 0.1 that has not been graded since. */
  assignmentOf({ assignment: name }: LoadedClass): Assignment | undefined {
    if (name === undefined) return undefined;
    if (this.cached?.name !== name) {
      const assignment = loadAssignment(flagsFor(join(this.store.folder, name)));
      this.cached = { name, assignment: withSeed(assignment, () => seedOfClass(this.out)) };
    }
    return this.cached.assignment;
  }

  /** The ids of the submissions that are being run, or are to be. */
  waiting(): string[] {
    return this.problem ? [] : this.jobsIn(this.host.state()).map(({ id }) => id);
  }

  runPending(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    this.problem = undefined;
    this.runAllPending()
      .catch((error) => {
        this.problem = `A program could not be run. ${error instanceof BadInput ? error.message : causeOf(error)}`;
        warn(this.problem);
      })
      .finally(() => {
        this.isRunning = false;
      });
  }

  /** The program is built once, and stays built until another is typed to. */
  async type({ submission, lines }: Typing): Promise<Typed> {
    const state = this.host.state();
    const job = jobsOf(state).find(({ id }) => id === submission);
    const files = job && this.store.filesOf(job.submission.digest);
    if (!job || !files) throw this.store.missing("that submission's files");
    const { context, runner } = this.runnerFor(state);
    const key = runner.keyOf(job);
    if (this.typingSession?.key !== key) {
      void this.typingSession?.started.then((typingSession) => typingSession.close()).catch(() => undefined);
      this.typingSession = { key, started: startTypingSession(context, files, job.override) };
    }
    const { started } = this.typingSession;
    const typingSession = await started.catch((error) => {
      if (this.typingSession?.started === started) this.typingSession = undefined;
      throw error;
    });
    return typingSession.type(lines);
  }

  private jobsIn(state: LoadedClass): GradingJob[] {
    if (this.pending?.state !== state)
      this.pending = {
        state,
        jobs: jobsOf(state).filter((job) => needsRunWith(job.submission, job.override)),
      };
    return this.pending.jobs;
  }

  /** The sandbox is opened only when a program must run, so that a class can be reviewed on a machine that has none. */
  private runnerFor(state: LoadedClass): { context: GradingContext; runner: ClassRunner } {
    const assignment = this.assignmentOf(state);
    if (!assignment || !this.cached) throw this.store.missing("the rubric");
    this.cached.context ??= gradingContextOf(assignment, { isolation: this.isolation }, [
      this.out,
      ...state.secrets.files,
      ...state.secrets.downloads,
    ]);
    this.cached.runner ??= new ClassRunner(this.cached.context, this.store);
    return { context: this.cached.context, runner: this.cached.runner };
  }

  private async runAllPending(): Promise<void> {
    for (;;) {
      const state = this.host.state();
      // One that the staff have decided on goes before one that was never run.
      const [job] = this.jobsIn(state).toSorted(
        (a, b) => Number(!a.submission.ranUnder) - Number(!b.submission.ranUnder),
      );
      if (!job) return;
      const { context, runner } = this.runnerFor(state);
      await runner.run(job);
      await this.host.commit((now) => {
        // A run beside the page may have brought another rubric, or have run this one itself.
        const jobs =
          now.assignment === state.assignment ? this.jobsIn(now).filter(({ id }) => id === job.id) : [];
        return {
          ...runner.applyTo(now, jobs),
          isolated: now.isolated && isIsolated(context.building.sandbox),
        };
      });
    }
  }
}
