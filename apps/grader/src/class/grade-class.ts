// One run of `grade`: takes a download and a sheet into the record, runs what needs it, and writes the results.
import { counted } from "@simplecity/common/phrases";
import type { StudentMark } from "../marks/class-marks.ts";
import { names } from "../marks/standing.ts";
import { whileLocked } from "../record/locks.ts";
import { OwnFiles } from "../record/own-files.ts";
import { type ClassRecord, readRecord, writeRecord } from "../record/record-file.ts";
import { type OpenClass, runKeyOf, type Store } from "../record/store.ts";
import { decisionRemarks, markChanges, marked, withEarlierMarks } from "./changes.ts";
import type { Course } from "./course.ts";
import { type Enrolment, followed } from "./enrol.ts";
import { delivered } from "./place-rows.ts";
import { Publisher } from "./publisher.ts";
import { type Job, jobsOf, Runner } from "./runner.ts";
import { deadlineRemarks } from "./summary.ts";
import { type PlacedRow, takeSheet } from "./take-sheet.ts";
import type { Whom } from "./whom.ts";

export interface Run {
  out: string;
  store: Store;
  course: Course;
  jobs: number;
  enrolment: Enrolment;
  /** The rest of the record that is to be. */
  settings: Pick<ClassRecord, "terms" | "assignment" | "secrets" | "groups" | "gradebook">;
  rows: readonly PlacedRow[];
  only?: Whom;
  remarks: readonly string[];
}

export interface Graded {
  marks: StudentMark[];
  reused: number;
  remarks: string[];
}

/** `review` may have changed the record since the run began, so the run is laid over it as it is now. */
function draftOf(run: Run, runner: Runner): { before?: OpenClass; state: OpenClass; remarks: string[] } {
  const { store, enrolment, settings } = run;
  const record = readRecord(run.out);
  const before = record && store.open(record);
  const submissions = Object.entries(enrolment.submissions).map(([id, handIn]) => {
    const { result, ranUnder } = before?.submissions[id] ?? handIn;
    return [id, { ...handIn, result, ranUnder }];
  });
  const decisions = (before?.decisions ?? []).map((each) =>
    followed(each, before?.students ?? [], enrolment),
  );
  const enrolled = store.open({
    ...settings,
    revision: (before?.revision ?? 0) + 1,
    isolated: run.course.building.sandbox.prefix.length > 0,
    remarks: [],
    decisions: delivered(decisions, enrolment.students),
    students: enrolment.students,
    submissions: Object.fromEntries(submissions),
  });
  const shown = before && asFollowed(before, enrolment);
  const at = new Date().toISOString();
  // What an `accept` waives depends on the results, which depend on the sheet's other columns.
  const withSheet = { ...enrolled, decisions: takeSheet(run.rows, enrolled, shown, at).decisions };
  const ran = runner.applyTo(enrolled, jobsOf(withSheet));
  const taken = takeSheet(run.rows, ran, shown, at);
  return { before: shown, state: { ...ran, decisions: taken.decisions }, remarks: taken.remarks };
}

/** The class as it was, with each submission of release 0.1 known by the digest that it has turned out to have. */
function asFollowed(before: OpenClass, enrolment: Enrolment): OpenClass {
  const { redigested } = enrolment;
  const unmoved = { ...enrolment, students: before.students, becameGroups: new Map() };
  const submissions = Object.entries(before.submissions).map(([id, handIn]) => [
    id,
    { ...handIn, digest: redigested.get(handIn.digest) ?? handIn.digest },
  ]);
  const decisions = before.decisions.map((each) => followed(each, before.students, unmoved));
  return { ...before, decisions, submissions: Object.fromEntries(submissions) };
}

function wanted({ only }: Run, state: OpenClass): Job[] {
  const ids =
    only && new Set(state.students.flatMap((student) => (names(only, student) ? student.submissions : [])));
  return jobsOf(state).filter(({ id }) => ids?.has(id) ?? true);
}

function leftOverRemarks(state: OpenClass, marks: readonly StudentMark[], others: readonly Job[]): string[] {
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

export async function gradeClass(run: Run): Promise<Graded> {
  const { out, store } = run;
  const started = Date.now();
  const runner = new Runner(run.course, store);
  const isRetry = run.only !== undefined;
  await runner.runAll(wanted(run, draftOf(run, runner).state), run.jobs, isRetry);
  const { reused } = runner;
  // Staff may have answered a question on the page meanwhile.
  const asked = wanted(run, draftOf(run, runner).state).filter((job) => !runner.isDone(job));
  await runner.runAll(asked, run.jobs, false);

  return whileLocked(out, () => {
    const draft = draftOf(run, runner);
    const before = draft.before && marked(draft.before);
    const students = before
      ? withEarlierMarks(before, draft.state, new Date().toISOString())
      : draft.state.students;
    const after = marked({ ...draft.state, students });
    const marks = [...after.marks.values()];
    const others = jobsOf(draft.state).filter((job) => runKeyOf(job.handIn.result) !== runner.keyOf(job));
    const remarks = [
      ...run.remarks,
      ...(before ? markChanges(before, after) : []),
      ...draft.remarks,
      ...decisionRemarks(before, after),
      ...leftOverRemarks(draft.state, marks, isRetry ? others : []),
    ];
    const isolated = draft.state.isolated && (others.length === 0 || (draft.before?.isolated ?? true));
    const state = { ...draft.state, students, remarks, isolated };
    const publisher = new Publisher(out, store);
    const batch = publisher.everything(state, marks);
    new OwnFiles(out).checkFree(batch.files.keys());
    writeRecord(out, state);
    const moved = publisher.write(batch);
    store.tidy(state, started);
    return { marks, reused, remarks: [...remarks, ...moved, ...publisher.gradebookRemarks] };
  });
}
