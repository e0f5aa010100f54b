// When the staff go from one rubric to another and back, as for an appeal about a milestone, each student's latest work
// for the rubric that was left is set aside, and is brought back with it.
import type { Student } from "../marks/class-state.ts";
import type { ClassRecord, SetAsideWork, StoredSubmission } from "../record/record-file.ts";
import { type ExistingClass, submissionId } from "./enrol.ts";

function workOf({ submissions }: ExistingClass, student: Student | undefined): StoredSubmission[] {
  return student?.submissions.flatMap((id) => submissions[id] ?? []) ?? [];
}

/** The class, with the work that each student last had for this scheme if they have none for it now. */
export function withWorkBroughtBack(record: ClassRecord, scheme: string): ExistingClass {
  const submissions: ExistingClass["submissions"] = {};
  const students = record.students.map((student) => {
    const current = workOf(record, student);
    const aside = (record.setAside ?? [])
      .filter((each) => each.student === student.key && each.submission.givenFor === scheme)
      .map(({ submission }) => submission);
    const isBack = aside.length > 0 && !current.some(({ givenFor }) => givenFor === scheme);
    const ids = isBack ? aside.map(submissionId) : student.submissions;
    for (const [i, id] of ids.entries()) submissions[id] = (isBack ? aside : current)[i] as StoredSubmission;
    return { ...student, submissions: ids };
  });
  return { students, submissions };
}

/** What is set aside once the record's class has become `after`. */
export function setAsideFrom(record: ClassRecord, after: ExistingClass): SetAsideWork[] {
  const enrolled = new Map(after.students.map((student) => [student.key, student]));
  return record.students.flatMap((student) => {
    const now = enrolled.get(student.key);
    const had = workOf(record, student);
    const isFor = (work: readonly StoredSubmission[], { givenFor }: StoredSubmission): boolean =>
      work.some((each) => each.givenFor === givenFor);
    const replaced = had.filter((each) => !now?.submissions.includes(submissionId(each)));
    const earlier = (record.setAside ?? [])
      .filter((each) => each.student === student.key && !isFor(had, each.submission))
      .map(({ submission }) => submission);
    return [...earlier, ...replaced]
      .filter((submission) => !isFor(workOf(after, now), submission))
      .map((submission) => ({ student: student.key, submission }));
  });
}
