// One run of `grade`: takes a download and a sheet into the record, runs what needs it, and writes the results.
import { counted } from "@simplecity/common/phrases";
import type { StudentMark } from "../marks/class-marks.ts";
import { isFor } from "../marks/standing.ts";
import { GeneratedFiles } from "../record/generated-files.ts";
import { whileLocked } from "../record/locks.ts";
import { type ClassRecord, readRecord, writeRecord } from "../record/record-file.ts";
import { type LoadedClass, type RecordStore, runKeyOf } from "../record/store.ts";
import { decisionRemarks, markChanges, markClass, withEarlierMarks } from "./changes.ts";
import type { GradingContext } from "./context.ts";
import { type Enrolment, retargeted } from "./enrol.ts";
import { importSheet, type ResolvedRow } from "./import-sheet.ts";
import { withWaitingResolved } from "./resolve-rows.ts";
import { ResultsWriter } from "./results-writer.ts";
import { ClassRunner, type GradingJob, jobsOf } from "./runner.ts";
import { deadlineRemarks } from "./summary.ts";
import type { Target } from "./targets.ts";

export interface GradeRun {
  out: string;
  store: RecordStore;
  context: GradingContext;
  jobs: number;
  enrolment: Enrolment;
  /** The rest of the record that is to be. */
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

/** `review` may have changed the record since the run began, so the run is laid over it as it is now. */
function draftOf(
  run: GradeRun,
  runner: ClassRunner,
): { before?: LoadedClass; state: LoadedClass; remarks: string[] } {
  const { store, enrolment, settings } = run;
  const record = readRecord(run.out);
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
    isolated: run.context.building.sandbox.prefix.length > 0,
    remarks: [],
    decisions: withWaitingResolved(decisions, enrolment.students),
    students: enrolment.students,
    submissions: Object.fromEntries(submissions),
  });
  const shown = before && withNewDigests(before, enrolment);
  const at = new Date().toISOString();
  // What an `accept` waives depends on the results, which depend on the sheet's other columns.
  const withSheet = { ...enrolled, decisions: importSheet(run.rows, enrolled, shown, at).decisions };
  const ran = runner.applyTo(enrolled, jobsOf(withSheet));
  const taken = importSheet(run.rows, ran, shown, at);
  return { before: shown, state: { ...ran, decisions: taken.decisions }, remarks: taken.remarks };
}

/** The class as it was, with each submission of release 0.1 known by the digest that it has turned out to have. */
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

function selectedJobs({ only }: GradeRun, state: LoadedClass): GradingJob[] {
  const ids =
    only && new Set(state.students.flatMap((student) => (isFor(only, student) ? student.submissions : [])));
  return jobsOf(state).filter(({ id }) => ids?.has(id) ?? true);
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
  await runner.runAll(selectedJobs(run, draftOf(run, runner).state), run.jobs, isRetry);
  const { reused } = runner;
  // Staff may have answered a question on the page meanwhile.
  const asked = selectedJobs(run, draftOf(run, runner).state).filter((job) => !runner.isDone(job));
  await runner.runAll(asked, run.jobs, false);

  return whileLocked(out, () => {
    const draft = draftOf(run, runner);
    const before = draft.before && markClass(draft.before);
    const students = before
      ? withEarlierMarks(before, draft.state, new Date().toISOString())
      : draft.state.students;
    const after = markClass({ ...draft.state, students });
    const marks = [...after.marks.values()];
    const others = jobsOf(draft.state).filter((job) => runKeyOf(job.submission.result) !== runner.keyOf(job));
    const remarks = [
      ...run.remarks,
      ...(before ? markChanges(before, after) : []),
      ...draft.remarks,
      ...decisionRemarks(before, after),
      ...leftOverRemarks(draft.state, marks, isRetry ? others : []),
    ];
    const isolated = draft.state.isolated && (others.length === 0 || (draft.before?.isolated ?? true));
    const state = { ...draft.state, students, remarks, isolated };
    const writer = new ResultsWriter(out, store);
    const batch = writer.everything(state, marks);
    new GeneratedFiles(out).checkFree(batch.files.keys());
    writeRecord(out, state);
    const moved = writer.write(batch);
    store.removeUnusedResults(state, started);
    return { marks, reused, remarks: [...remarks, ...moved, ...writer.gradebookRemarks] };
  });
}
