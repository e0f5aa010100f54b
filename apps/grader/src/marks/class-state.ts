// The data that a class's marks are computed from. The record stores it, and the review page gets a copy.
import type { CreditChoices } from "@simplecity/grading/core/part-marks";
import type { Person } from "../people/person.ts";
import type { Override } from "./adjustment.ts";
import type { Assessment } from "./assessment.ts";
import type { DecisionCell } from "./columns.ts";

export interface Deadline {
  due: number;
  /** The percentage of the maximum that each started minute costs. */
  percentPerMinute: number;
}

/** What the class is marked by. */
export interface MarkingTerms extends CreditChoices {
  game: string;
  /**
   * A hash of the game, the maximum, and the components or cases that count. It tells a milestone from the final
   * hand-in.
   */
  scheme: string;
  /** The scheme in words, such as "region, milestone". */
  title: string;
  max: number;
  ownShare: number;
  deadline?: Deadline;
}

/** What a submission was last run with. If either has changed since, its result is out of date. */
export interface RunConditions {
  scheme: string;
  /** The staff's `Override`, as JSON. */
  override: string;
}

/** One piece of work that was handed in. A group's members share it. */
export interface Submission {
  /** A hash of its files. */
  digest: string;
  handedIn?: number;
  markedLate?: boolean;
  /** Why its mark must wait for the staff, whatever the program does. */
  doubt?: string;
  /** The class's scheme when this submission was last in a download. */
  givenFor: string;
  /** Undefined until it has been run. */
  ranUnder?: RunConditions;
  /** The key of its assessment in `ClassState.assessments`. */
  result: string;
  /** The lateness that release 0.1 computed, for a migrated submission with no hand-in time. */
  lateness?: { minutes: number; penalty: number };
}

/** The mark that a student had for an earlier submission, or by an earlier rubric. */
export interface PastMark {
  about: DecisionScope;
  /** When a newer mark replaced it. */
  until: string;
  title: string;
  status: string;
  score?: number;
  provisional?: number;
  max: number;
}

export interface Student {
  /** Names them in decisions and their files in feedback/. It never changes. */
  key: string;
  person: Person;
  group?: string;
  /** The rubric's components that they are responsible for. Empty if they have none while others in their group do. */
  components?: string[];
  /** Their submissions' ids. A member of a group may have none, or several. */
  submissions: string[];
  earlier: PastMark[];
  /** The key of a student who was in the class before them, and who may be the same person. */
  mayBe?: string;
}

/** The submission and the scheme that a decision was made about. */
export interface DecisionScope {
  /** The digests of the student's submissions, joined by "+". */
  work: string;
  scheme: string;
}

/** One thing that staff decided. It is for the whole class if it has no `students`, `group` or `waitingFor`. */
export interface Decision extends DecisionCell {
  id: number;
  /** The keys of the students that it is for. */
  students?: string[];
  group?: string;
  /** A name from a sheet that fits nobody in the class yet. */
  waitingFor?: string;
  about?: DecisionScope;
  /** For `accept`, the reasons for the hold that were shown. */
  reasons?: string[];
  /** For `earlier`, the ids of the decisions that it keeps or drops. */
  covers?: number[];
  from: "page" | "sheet";
  at: string;
  /** The class's revision that added it. */
  revision: number;
  /** A decision is never deleted. */
  undone?: { by: "staff" | "sheet"; at: string; revision: number };
}

export interface ClassState {
  /** Goes up with every change. */
  revision: number;
  terms: MarkingTerms;
  students: Student[];
  submissions: Record<string, Submission>;
  /** By a submission's `result`. */
  assessments: Record<string, Assessment>;
  /** The earliest first. */
  decisions: Decision[];
}

export function scopeOf(
  { terms, submissions }: Pick<ClassState, "terms" | "submissions">,
  student: Student,
): DecisionScope {
  const digests = student.submissions.map((id) => submissions[id]?.digest);
  return { work: [...new Set(digests)].sort().join("+"), scheme: terms.scheme };
}

export function isSameScope(one: DecisionScope | undefined, other: DecisionScope | undefined): boolean {
  return one?.work === other?.work && one?.scheme === other?.scheme;
}

export function runConditions(scheme: string, override: Override): RunConditions {
  return { scheme, override: JSON.stringify(override) };
}

/** Whether a submission has never been run, or a decision has changed how it is run since. */
export function needsRunWith({ ranUnder }: Submission, override: Override): boolean {
  return ranUnder?.override !== JSON.stringify(override);
}

/** Whether a submission of theirs has no result yet. */
export function isUnrun({ submissions }: Pick<ClassState, "submissions">, student: Student): boolean {
  return student.submissions.some((id) => !submissions[id]?.ranUnder);
}
