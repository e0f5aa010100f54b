// One run of `grade`: takes a download and a sheet into the record, runs what needs it, and writes the results.

import { counted } from "@simplecity/common/phrases";
import type { StudentMark } from "../marks/class-marks.ts";
import { isFor } from "../marks/standing.ts";
import { warn } from "../messages.ts";
import { GeneratedFiles } from "../record/generated-files.ts";
import { whileLocked } from "../record/locks.ts";
import { type ClassRecord, readRecord, writeRecord } from "../record/record-file.ts";
import { type LoadedClass, type RecordStore, runKeyOf } from "../record/store.ts";
import { isIsolated } from "../run/sandbox.ts";
import type { GradingContext } from "./context.ts";
import { type Enrolment, retargeted } from "./enrol.ts";
import { finishImport, type ImportedSheet, importSheet, type ResolvedRow } from "./import-sheet.ts";
import { decisionRemarks, markChanges, markClass, withEarlierMarks } from "./mark-changes.ts";
import { withWaitingResolved } from "./resolve-rows.ts";
import { ResultsWriter } from "./results-writer.ts";
import { ClassRunner, type GradingJob, jobsOf } from "./runner.ts";
import { deadlineRemarks } from "./summary.ts";
import type { Target } from "./targets.ts";

export interface GradeRun {
  out: string;
  store: RecordStore;
  context: GradingContext;
  concurrency: number;
  enrolment: Enrolment;
  /** The other fields of the record that this run will write. */
  settings: Pick<ClassRecord, "terms" | "assignment" | "secrets" | "groups" | "gradebook">;
  rows: readonly ResolvedRow[];
  only?: Target;
  remarks: readonly string[];
}

export interface GradeResult {
  marks: StudentMark[];
  reused: number;
  remarks: string[];
}

/** The record that this run will write, before the programs' results are added. */
interface Plan {
  /** The record that the plan was made from. */
  before?: LoadedClass;
  state: LoadedClass;
  sheet: ImportedSheet;
  jobs: GradingJob[];
  warnings: string[];
}

/** Applies the download and the sheet to the record, without writing anything. */
function planOf(run: GradeRun, record: ClassRecord | undefined): Plan {
  const { store, enrolment, settings } = run;
  const warnings: string[] = [];
  const before = record && store.open(record);
  const submissions = Object.entries(enrolment.submissions).map(([id, submission]) => {
    const { result, ranUnder } = before?.submissions[id] ?? submission;
    return [id, { ...submission, result, ranUnder }];
  });
  const decisions = (before?.decisions ?? []).map((each) =>
    retargeted(each, before?.students ?? [], enrolment),
  );
  const enrolled = store.open({
    ...settings,
    revision: (before?.revision ?? 0) + 1,
    isolated: isIsolated(run.context.building.sandbox),
    remarks: [],
    decisions: withWaitingResolved(decisions, enrolment.students, (text) => warnings.push(text)),
    students: enrolment.students,
    setAside: enrolment.setAside,
    submissions: Object.fromEntries(submissions),
  });
  const shown = before && withNewDigests(before, enrolment);
  const sheet = importSheet(run.rows, enrolled, shown, new Date().toISOString());
  const state = { ...enrolled, decisions: sheet.decisions };
  return { before: shown, state, sheet, jobs: jobsOf(state), warnings };
}

/** `review` may save decisions while programs run. If it has, the plan is made again so that it includes them. */
function upToDate(run: GradeRun, plan: Plan): Plan {
  const record = readRecord(run.out);
  return record?.revision === plan.before?.revision ? plan : planOf(run, record);
}

/**
 * Updates the digests of submissions from release 0.1, so that the same work in a download is not taken for a
 * resubmission.
 */
function withNewDigests(before: LoadedClass, enrolment: Enrolment): LoadedClass {
  const { newDigests } = enrolment;
  const unmoved = { ...enrolment, students: before.students, becameGroups: new Map() };
  const submissions = Object.entries(before.submissions).map(([id, submission]) => [
    id,
    { ...submission, digest: newDigests.get(submission.digest) ?? submission.digest },
  ]);
  const decisions = before.decisions.map((each) => retargeted(each, before.students, unmoved));
  return { ...before, decisions, submissions: Object.fromEntries(submissions) };
}

function selectedJobs({ only }: GradeRun, { state, jobs }: Plan): GradingJob[] {
  const ids =
    only && new Set(state.students.flatMap((student) => (isFor(only, student) ? student.submissions : [])));
  return jobs.filter(({ id }) => ids?.has(id) ?? true);
}

function leftOverRemarks(
  state: LoadedClass,
  marks: readonly StudentMark[],
  others: readonly GradingJob[],
): string[] {
  const untimed = marks.flatMap(({ student, decisions }) =>
    decisions.some(({ decision, standing }) => decision.column === "handed_in" && standing === "in-force")
      ? []
      : student.submissions.filter((id) => state.submissions[id]?.handedIn === undefined),
  );
  return [
    ...(state.terms.deadline ? deadlineRemarks(new Set(untimed).size) : []),
    ...(others.length > 0
      ? [
          `${counted(others.length, "other submission")} not run under these settings, and left as before. Grade again without --only.`,
        ]
      : []),
  ];
}

export async function gradeClass(run: GradeRun): Promise<GradeResult> {
  const { out, store } = run;
  const started = Date.now();
  const runner = new ClassRunner(run.context, store);
  const isRetry = run.only !== undefined;
  const first = planOf(run, readRecord(out));
  await runner.runAll(selectedJobs(run, first), run.concurrency, isRetry);
  const { reused } = runner;
  // A decision made in `review` meanwhile may have changed how a program is run.
  const latest = upToDate(run, first);
  const changed = selectedJobs(run, latest).filter((job) => !runner.isDone(job));
  await runner.runAll(changed, run.concurrency, false);

  return whileLocked(out, () => {
    const plan = upToDate(run, latest);
    for (const text of plan.warnings) warn(text);
    const withResults = runner.applyTo(plan.state, plan.jobs);
    const sheet = finishImport(plan.sheet, withResults, plan.before);
    const graded = { ...withResults, decisions: sheet.decisions };
    const before = plan.before && markClass(plan.before);
    const students = before ? withEarlierMarks(before, graded, new Date().toISOString()) : graded.students;
    const after = markClass({ ...graded, students });
    const marks = [...after.marks.values()];
    const others = jobsOf(graded).filter((job) => runKeyOf(job.submission.result) !== runner.keyOf(job));
    const remarks = [
      ...run.remarks,
      ...(before ? markChanges(before, after) : []),
      ...sheet.remarks,
      ...decisionRemarks(before, after),
      ...leftOverRemarks(graded, marks, isRetry ? others : []),
    ];
    const isolated = graded.isolated && (others.length === 0 || (plan.before?.isolated ?? true));
    const state = { ...graded, students, remarks, isolated };
    const writer = new ResultsWriter(out, store);
    const batch = writer.everything(state, marks);
    new GeneratedFiles(out).checkFree(batch.files.keys());
    writeRecord(out, state);
    const moved = writer.write(batch);
    store.removeUnusedResults(state, started);
    return { marks, reused, remarks: [...remarks, ...moved, ...writer.gradebookRemarks] };
  });
}
