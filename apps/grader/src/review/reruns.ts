// Runs students' programs during a review: again after a decision changes how, and to let the staff type to one.
import { join } from "node:path";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import type { Typed } from "@simplecity/grading/core/evidence";
import { type Assignment, loadAssignment } from "../assignment.ts";
import { type Course, courseOf } from "../class/course.ts";
import { isOutstanding, type Job, jobsOf, Runner } from "../class/runner.ts";
import { startTrial, type Trial } from "../class/try-typing.ts";
import { warn } from "../messages.ts";
import { flagsFor } from "../record/assignment-files.ts";
import { seeded, seedOfClass } from "../record/seed.ts";
import type { OpenClass, Store } from "../record/store.ts";
import type { Typing } from "./contract.ts";

/** The class that is being reviewed. */
interface Host {
  state(): OpenClass;
  commit(change: (state: OpenClass) => OpenClass): Promise<void>;
}

export class Reruns {
  /** Why programs are not being run, if they are not. */
  problem?: string;
  private kept?: { name: string; assignment: Assignment; course?: Course; runner?: Runner };
  private trial?: { key: string; started: Promise<Trial> };
  private outstanding?: { state: OpenClass; jobs: Job[] };
  private isRunning = false;

  constructor(
    private readonly out: string,
    private readonly store: Store,
    private readonly isolation: boolean | undefined,
    private readonly host: Host,
  ) {}

  /** Undefined for a folder of release 0.1 that has not been graded since. */
  assignmentOf({ assignment: name }: OpenClass): Assignment | undefined {
    if (name === undefined) return undefined;
    if (this.kept?.name !== name) {
      const assignment = loadAssignment(flagsFor(join(this.store.folder, name)));
      this.kept = { name, assignment: seeded(assignment, () => seedOfClass(this.out)) };
    }
    return this.kept.assignment;
  }

  /** The ids of the submissions that are being run, or are to be. */
  waiting(): string[] {
    return this.problem ? [] : this.jobsIn(this.host.state()).map(({ id }) => id);
  }

  wake(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    this.problem = undefined;
    this.runOutstanding()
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
    const files = job && this.store.filesOf(job.handIn.digest);
    if (!job || !files) throw this.store.missing("that submission's files");
    const { course, runner } = this.toolsFor(state);
    const key = runner.keyOf(job);
    if (this.trial?.key !== key) {
      void this.trial?.started.then((trial) => trial.close()).catch(() => undefined);
      this.trial = { key, started: startTrial(course, files, job.override) };
    }
    const { started } = this.trial;
    const trial = await started.catch((error) => {
      if (this.trial?.started === started) this.trial = undefined;
      throw error;
    });
    return trial.type(lines);
  }

  private jobsIn(state: OpenClass): Job[] {
    if (this.outstanding?.state !== state)
      this.outstanding = { state, jobs: jobsOf(state).filter(isOutstanding) };
    return this.outstanding.jobs;
  }

  /** Isolation is asked for only now, so that a class can be reviewed on a machine that has none. */
  private toolsFor(state: OpenClass): { course: Course; runner: Runner } {
    const assignment = this.assignmentOf(state);
    if (!assignment || !this.kept) throw this.store.missing("the rubric");
    this.kept.course ??= courseOf(assignment, { isolation: this.isolation }, [
      this.out,
      ...state.secrets.files,
      ...state.secrets.downloads,
    ]);
    this.kept.runner ??= new Runner(this.kept.course, this.store);
    return { course: this.kept.course, runner: this.kept.runner };
  }

  private async runOutstanding(): Promise<void> {
    for (;;) {
      const state = this.host.state();
      // One that the staff have decided on goes before one that was never run.
      const [job] = this.jobsIn(state).toSorted(
        (a, b) => Number(!a.handIn.ranUnder.override) - Number(!b.handIn.ranUnder.override),
      );
      if (!job) return;
      const { course, runner } = this.toolsFor(state);
      await runner.run(job);
      await this.host.commit((now) => {
        // A run beside the page may have brought another rubric, or have run this one itself.
        const jobs =
          now.assignment === state.assignment ? this.jobsIn(now).filter(({ id }) => id === job.id) : [];
        return {
          ...runner.applyTo(now, jobs),
          isolated: now.isolated && course.building.sandbox.prefix.length > 0,
        };
      });
    }
  }
}
