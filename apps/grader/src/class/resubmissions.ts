// What a download's submission is to the one that it would take the place of.
import { fileLabel, printable, quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import type { PastMark, Student, Terms } from "../marks/class-state.ts";
import type { KeptHandIn } from "../record/record-file.ts";
import type { Arrival } from "./download.ts";
import { type Enrolment, type Known, submissionId } from "./enrol.ts";

/** A student's new submission, and those that they had. */
interface Replacement {
  old: Student;
  id: string;
  handIn: KeptHandIn;
  had: KeptHandIn[];
}

function replacementsIn(known: Known, { students, submissions }: Enrolment): Replacement[] {
  const olds = new Map(known.students.map((student) => [student.key, student]));
  return students.flatMap((student) => {
    const old = olds.get(student.key);
    const had = old?.submissions.flatMap((id) => known.submissions[id] ?? []) ?? [];
    return student.submissions.flatMap((id) =>
      old && had.length > 0 && !known.submissions[id]
        ? { old, id, handIn: submissions[id] as KeptHandIn, had }
        : [],
    );
  });
}

function pastMarkOf({ old, handIn }: Replacement): PastMark | undefined {
  return old.earlier.findLast(({ about }) => about.work.split("+").includes(handIn.digest));
}

/**
 * Whether it came in before the work that it would replace. A download that changes under one name is taken at its word,
 * and so is one for another rubric, as when the staff go back to a milestone.
 */
function isOlder(replacement: Replacement): boolean {
  const { handIn, had } = replacement;
  if (
    had.some(
      ({ download, givenFor, digest }) =>
        download === handIn.download || givenFor !== handIn.givenFor || digest === handIn.digest,
    )
  )
    return false;
  const times = had.flatMap(({ handedIn }) => handedIn ?? []);
  if (handIn.handedIn !== undefined && times.length > 0) return handIn.handedIn < Math.max(...times);
  return pastMarkOf(replacement) !== undefined;
}

/** The arrivals that are not older than what the class has, and what to say of the others. */
export function withoutOlder(
  known: Known,
  enrolment: Enrolment,
  arrivals: readonly Arrival[],
  source: string,
): { arrivals: Arrival[]; remarks: string[] } {
  const older = replacementsIn(known, enrolment).filter(isOlder);
  const ids = new Set(older.map(({ id }) => id));
  const ofOtherScheme = older.filter(
    (each) => (pastMarkOf(each)?.about.scheme ?? each.handIn.givenFor) !== each.handIn.givenFor,
  );
  const [first] = ofOtherScheme;
  if (first && 2 * new Set(ofOtherScheme.map(({ id }) => id)).size > arrivals.length)
    throw new BadInput(
      `${fileLabel(source)} is the work that was marked as ${quote(pastMarkOf(first)?.title ?? "")}, and the class has handed in again since. To go back to it, give that rubric too. To mark it by this one, give --revert.`,
    );
  const who = older.map(({ old }) => printable(old.person.name)).join("; ");
  return {
    arrivals: arrivals.filter((arrival) => !ids.has(submissionId(arrival))),
    remarks:
      ids.size > 0
        ? [
            `The download has older work than the class does, which was not taken (--revert takes it): ${who}.`,
          ]
        : [],
  };
}

/** A new submission may say less of its lateness than the one before it did. An old worksheet is one that an earlier run was given. */
export function withLatenessKept(
  known: Known,
  enrolment: Enrolment,
  { deadline }: Terms,
  hasOldWorksheet: boolean,
): Enrolment {
  const submissions = { ...enrolment.submissions };
  for (const { id, handIn, had } of deadline ? replacementsIn(known, enrolment) : []) {
    const earlier = had.filter(
      ({ givenFor, hasOnlySources }) => givenFor === handIn.givenFor && !hasOnlySources,
    );
    const wasLate = earlier.some(
      ({ markedLate, handedIn = 0 }) => markedLate || handedIn > (deadline?.due ?? 0),
    );
    if (handIn.isBare && wasLate) submissions[id] = { ...handIn, markedLate: true };
    else if (hasOldWorksheet && earlier.length > 0)
      submissions[id] = {
        ...handIn,
        doubt: "It came in after the worksheet was exported, so it may be late. Give a new worksheet.",
      };
  }
  return { ...enrolment, submissions };
}
