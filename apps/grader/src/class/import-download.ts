// Works out the class's students and submissions from a download, the groups and the gradebook.
import { resolve } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Gradebook } from "../gradebooks/read.ts";
import type { MarkingTerms, Student } from "../marks/class-state.ts";
import type { Group } from "../people/person.ts";
import { hashOf } from "../record/hash.ts";
import type { ClassRecord, StoredSubmission } from "../record/record-file.ts";
import type { RecordStore } from "../record/store.ts";
import type { FoundSubmission } from "../submissions/find.ts";
import type { GradingContext } from "./context.ts";
import { type Enrolment, type ExistingClass, enrol, submissionId } from "./enrol.ts";
import { addGradebookInfo } from "./gradebook-info.ts";
import { withLatenessKept, withoutOlder } from "./resubmissions.ts";
import { type IncomingSubmission, saveDownload } from "./save-download.ts";
import { setAsideFrom, withWorkBroughtBack } from "./set-aside.ts";

export interface Download {
  /** Undefined for a run that has none. */
  source?: string;
  submissions: readonly FoundSubmission[];
  groups: readonly Group[];
  gradebook?: Gradebook;
  /** Whether the gradebook was given to this run, and is not an earlier run's. */
  isFreshExport: boolean;
  /** Whether to take work that is older than what the class has. */
  revert: boolean;
}

const MOST_NAMED = 10;

function remarkListing(title: string, students: readonly Student[]): string[] {
  const names = students.map(({ person }) => printable(person.name));
  return names.length === 0
    ? []
    : [`${title}: ${names.length > MOST_NAMED ? counted(names.length, "student") : names.join("; ")}.`];
}

export async function importDownload(
  download: Download,
  record: ClassRecord | undefined,
  { context, store, terms }: { context: GradingContext; store: RecordStore; terms: MarkingTerms },
): Promise<{ enrolment: Enrolment; remarks: string[] }> {
  const { source, groups, gradebook, isFreshExport } = download;
  const isNewScheme = record !== undefined && record.terms.scheme !== terms.scheme;
  const known: ExistingClass =
    isNewScheme && source !== undefined
      ? withWorkBroughtBack(record, terms.scheme)
      : (record ?? { students: [], submissions: {} });
  const hasNewWorksheet = isFreshExport && gradebook?.isWorksheet === true;
  const all = (await saveDownload(download.submissions, context, store)).map((each): IncomingSubmission => {
    const old = hasNewWorksheet ? undefined : known.submissions[submissionId(each)];
    return {
      ...each,
      download: hashOf(resolve(source ?? "")),
      givenFor: terms.scheme,
      doubt: each.doubt ?? old?.doubt,
      markedLate: each.markedLate || (each.isBare && old?.markedLate),
    };
  });
  const annotate = (others: StoredSubmission[]): void => {
    // With no download, a new rubric is for the work that the class has.
    if (source === undefined)
      for (const each of others) if (each.givenFor === record?.terms.scheme) each.givenFor = terms.scheme;
    if (hasNewWorksheet)
      for (const each of others) Object.assign(each, { doubt: undefined, markedLate: undefined });
    if (isFreshExport) addGradebookInfo(gradebook, others, groups);
  };
  const enrolled = (incoming: readonly IncomingSubmission[]): Enrolment =>
    enrol(known, structuredClone(incoming), groups, annotate, isNewScheme);
  const whole = enrolled(all);
  const { incoming, remarks } = download.revert
    ? { incoming: all, remarks: [] }
    : withoutOlder(known, whole, all, source ?? "");
  const hasOldWorksheet = !isFreshExport && gradebook?.isWorksheet === true;
  const taken = withLatenessKept(
    known,
    incoming.length < all.length ? enrolled(incoming) : whole,
    terms,
    hasOldWorksheet,
  );
  const enrolment = { ...taken, setAside: record && setAsideFrom(record, taken) };
  if (!record || source === undefined) return { enrolment, remarks };

  const keys = new Set(known.students.map(({ key }) => key));
  const arrived = new Set(all.map(submissionId));
  const absent = whole.students.filter(({ submissions }) => submissions.some((id) => !arrived.has(id)));
  return {
    enrolment,
    remarks: [
      ...remarks,
      ...remarkListing(
        "New to the class",
        enrolment.students.filter(({ key }) => !keys.has(key)),
      ),
      ...remarkListing("Not in this download, and kept with what they handed in before", absent),
    ],
  };
}
