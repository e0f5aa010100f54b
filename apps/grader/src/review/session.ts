// A folder of results while it is being reviewed. Each decision is on the disk before the page is told so, and the
// results follow. The record is read again whenever another process has written it.
import { fileLabel } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { checkCells } from "../class/check-cells.ts";
import { versionOf, viewOf, workOf } from "../class/class-view.ts";
import { type FileBatch, ResultsWriter } from "../class/results-writer.ts";
import { applyChange, type Change } from "../marks/change.ts";
import { Marker, type StudentMark } from "../marks/class-marks.ts";
import { warn } from "../messages.ts";
import { whileLocked } from "../record/locks.ts";
import { readRecord, recordPath, writeRecord } from "../record/record-file.ts";
import type { LoadedClass, RecordStore } from "../record/store.ts";
import { inputsOf } from "../reports/class-files.ts";
import { ownFirst } from "../reports/feedback.ts";
import { feedbackPage } from "../reports/feedback-page.ts";
import type { Update, Work } from "./contract.ts";
import { Reruns } from "./reruns.ts";

/** report.html and results.json wait for a pause in the staff's work. */
const REPORTS_AFTER_MS = 1000;
/** Writing those files blocks decisions, so the pause grows to this many times as long as the last write took. */
const PAUSE_PER_WRITING = 30;
const LONGEST_PAUSE_MS = 20_000;

/** All that a student's feedback depends on. */
function signatureOf(state: LoadedClass, mark: StudentMark): string {
  const { student, status, score, comment, notes, share, isWithdrawn, submission = "", report } = mark;
  const scores = report.rules?.map((rule) => [rule.score, rule.byStaff]);
  return JSON.stringify([
    student.person,
    status,
    score,
    comment,
    notes,
    share,
    isWithdrawn,
    state.submissions[submission]?.result,
    scores,
  ]);
}

export class ReviewSession {
  readonly reruns: Reruns;
  private readonly writer: ResultsWriter;
  private loaded?: { stamp: string; state: LoadedClass; version: string };
  /** By student, what their feedback was last written from. It is emptied when another process writes. */
  private readonly written = new Map<string, string>();
  private reportsTimer?: NodeJS.Timeout;
  private reportsAfterMs = REPORTS_AFTER_MS;
  private isBehind = false;
  private problem?: string;

  constructor(
    private readonly out: string,
    private readonly store: RecordStore,
    isolation: boolean | undefined,
  ) {
    this.writer = new ResultsWriter(out, store);
    this.reruns = new Reruns(out, store, isolation, {
      state: () => this.state(),
      commit: (change) => this.commit(change),
    });
  }

  /** An earlier run or review may have been stopped between saving a decision and writing what follows from it. */
  async start(): Promise<void> {
    await whileLocked(this.out, () => {
      const state = this.state();
      const marks = new Marker(state).markAll();
      this.write(() => this.writer.everything(state, marks));
      if (!this.problem)
        for (const mark of marks) this.written.set(mark.student.key, signatureOf(state, mark));
    });
    this.reruns.runPending();
  }

  update(version: string | undefined): Update {
    const state = this.state();
    return {
      revision: state.revision,
      decisions: state.decisions,
      ...(version !== this.loaded?.version && { view: viewOf(state) }),
      running: this.reruns.waiting(),
      gradebook: this.writer.gradebookRemarks,
      problem: this.problem ?? this.reruns.problem,
    };
  }

  work(id: string): Work | undefined {
    return workOf(this.state(), this.store, id);
  }

  feedback(key: string): string | undefined {
    const state = this.state();
    const student = state.students.find((each) => each.key === key);
    const mark = student && new Marker(state).mark(student);
    return mark && feedbackPage(ownFirst(mark), inputsOf(mark, "."));
  }

  async change(change: Change): Promise<void> {
    await this.commit((state) => {
      const changed = orRefuse(applyChange(state, change, new Date().toISOString()));
      const assignment = this.reruns.assignmentOf(state);
      if (assignment) checkCells(assignment, changed.decisions.slice(state.decisions.length), "That");
      return changed;
    });
    this.reruns.runPending();
  }

  /** Writes any results that are still out of date. */
  async finish(): Promise<void> {
    clearTimeout(this.reportsTimer);
    if (!this.isBehind) return;
    await this.writeMarks();
    await this.writeReports();
  }

  private stamp(): string {
    const stats = fs.statSync(recordPath(this.out), { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.mtimeMs} ${stats?.size}`;
  }

  private state(): LoadedClass {
    const stamp = this.stamp();
    if (this.loaded?.stamp === stamp) return this.loaded.state;
    const record = readRecord(this.out);
    if (!record) throw new BadInput(`${fileLabel(this.out)} no longer has its record.`);
    const state = this.store.open(record);
    const isFirst = this.loaded === undefined;
    this.loaded = { stamp, state, version: versionOf(state) };
    this.written.clear();
    if (!isFirst) {
      this.scheduleWrites();
      setImmediate(() => this.reruns.runPending());
    }
    return state;
  }

  private async commit(change: (state: LoadedClass) => LoadedClass): Promise<void> {
    await whileLocked(this.out, () => {
      const before = this.state();
      const state = { ...change(before), revision: before.revision + 1 };
      writeRecord(this.out, state);
      const version =
        state.submissions === before.submissions ? (this.loaded?.version ?? "") : versionOf(state);
      this.loaded = { stamp: this.stamp(), state, version };
    });
    this.scheduleWrites();
  }

  /** Writes the results a moment later, so that the page gets its answer first. */
  private scheduleWrites(): void {
    this.isBehind = true;
    setTimeout(() => void this.writeMarks(), 10);
    clearTimeout(this.reportsTimer);
    this.reportsTimer = setTimeout(() => void this.writeReports(), this.reportsAfterMs);
  }

  private writeMarks(): Promise<void> {
    return this.locked((state, marks) => {
      const signatures = new Map(marks.map((mark) => [mark.student.key, signatureOf(state, mark)]));
      const changed = marks.filter(({ student: { key } }) => this.written.get(key) !== signatures.get(key));
      this.write(() => this.writer.marks(state, marks, changed));
      if (!this.problem) for (const [key, signature] of signatures) this.written.set(key, signature);
    });
  }

  private writeReports(): Promise<void> {
    return this.locked((state, marks) => {
      const earlier = this.problem;
      const start = performance.now();
      this.write(() => this.writer.reports(state, marks));
      const pause = PAUSE_PER_WRITING * (performance.now() - start);
      this.reportsAfterMs = Math.min(LONGEST_PAUSE_MS, Math.max(REPORTS_AFTER_MS, pause));
      this.problem ??= earlier;
      this.isBehind = this.problem !== undefined;
    });
  }

  private async locked(action: (state: LoadedClass, marks: StudentMark[]) => void): Promise<void> {
    try {
      await whileLocked(this.out, () => {
        const state = this.state();
        action(state, new Marker(state).markAll());
      });
    } catch (error) {
      this.failed(error);
    }
  }

  private write(batch: () => FileBatch): void {
    try {
      for (const remark of this.writer.write(batch())) warn(remark);
      this.problem = undefined;
    } catch (error) {
      this.failed(error);
    }
  }

  private failed(error: unknown): void {
    const problem = `Every decision is saved, but the results are behind. ${error instanceof BadInput ? error.message : causeOf(error)}`;
    if (problem !== this.problem) warn(problem);
    this.problem = problem;
  }
}
