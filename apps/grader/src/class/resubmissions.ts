// Compares a download's submissions with those that they would replace.
import { fileLabel, printable, quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import type { MarkingTerms, PastMark, Student } from "../marks/class-state.ts";
import type { StoredSubmission } from "../record/record-file.ts";
import { type Enrolment, type ExistingClass, submissionId } from "./enrol.ts";
import type { IncomingSubmission } from "./save-download.ts";

/** A student's new submission, and those that they had. */
interface Replacement {
  old: Student;
  id: string;
  submission: StoredSubmission;
  had: StoredSubmission[];
}

function replacementsIn(known: ExistingClass, { students, submissions }: Enrolment): Replacement[] {
  const existing = new Map(known.students.map((student) => [student.key, student]));
  return students.flatMap((student) => {
    const old = existing.get(student.key);
    const had = old?.submissions.flatMap((id) => known.submissions[id] ?? []) ?? [];
    return student.submissions.flatMap((id) =>
      old && had.length > 0 && !known.submissions[id]
        ? { old, id, submission: submissions[id] as StoredSubmission, had }
        : [],
    );
  });
}

function pastMarkOf({ old, submission }: Replacement): PastMark | undefined {
  const marks = old.earlier.filter(({ about }) => about.work.split("+").includes(submission.digest));
  return marks.findLast(({ about }) => about.scheme === submission.givenFor) ?? marks.at(-1);
}

/**
 * Whether a submission is older than the one that it would replace. It never is if it comes from the same download
 * path, or is for another rubric, as when staff go back to a milestone.
 */
function isOlder(replacement: Replacement): boolean {
  const { submission, had } = replacement;
  if (
    had.some(
      ({ download, givenFor, digest }) =>
        download === submission.download || givenFor !== submission.givenFor || digest === submission.digest,
    )
  )
    return false;
  const times = had.flatMap(({ handedIn }) => handedIn ?? []);
  if (submission.handedIn !== undefined && times.length > 0) return submission.handedIn < Math.max(...times);
  return pastMarkOf(replacement) !== undefined;
}

/** Drops the submissions that are older than the recorded ones, and returns a remark that names them. */
export function withoutOlder(
  known: ExistingClass,
  enrolment: Enrolment,
  incoming: readonly IncomingSubmission[],
  source: string,
): { incoming: IncomingSubmission[]; remarks: string[] } {
  const older = replacementsIn(known, enrolment).filter(isOlder);
  const ids = new Set(older.map(({ id }) => id));
  const ofOtherScheme = older.filter(
    (each) => (pastMarkOf(each)?.about.scheme ?? each.submission.givenFor) !== each.submission.givenFor,
  );
  const [first] = ofOtherScheme;
  if (first && 2 * new Set(ofOtherScheme.map(({ id }) => id)).size > incoming.length)
    throw new BadInput(
      `${fileLabel(source)} is the work that was marked as ${quote(pastMarkOf(first)?.title ?? "")}, and the class has handed in again since. To go back to it, give that rubric too. To mark it by this one, give --revert.`,
    );
  const who = older.map(({ old }) => printable(old.person.name)).join("; ");
  return {
    incoming: incoming.filter((submission) => !ids.has(submissionId(submission))),
    remarks:
      ids.size > 0
        ? [
            `The download has older work than the class does, which was not taken (--revert takes it): ${who}.`,
          ]
        : [],
  };
}

/**
 * Keeps a resubmission with no time of its own from counting as on time. `hasOldWorksheet` means that the Moodle
 * worksheet was given to an earlier run.
 */
export function withLatenessKept(
  known: ExistingClass,
  enrolment: Enrolment,
  { deadline }: MarkingTerms,
  hasOldWorksheet: boolean,
): Enrolment {
  const submissions = { ...enrolment.submissions };
  for (const { id, submission, had } of deadline ? replacementsIn(known, enrolment) : []) {
    const earlier = had.filter(
      ({ givenFor, hasOnlySources }) => givenFor === submission.givenFor && !hasOnlySources,
    );
    const wasLate = earlier.some(
      ({ markedLate, handedIn = 0 }) => markedLate || handedIn > (deadline?.due ?? 0),
    );
    if (submission.isBare && wasLate) submissions[id] = { ...submission, markedLate: true };
    else if (hasOldWorksheet && earlier.length > 0)
      submissions[id] = {
        ...submission,
        doubt: "It came in after the worksheet was exported, so it may be late. Give a new worksheet.",
      };
  }
  return { ...enrolment, submissions };
}
