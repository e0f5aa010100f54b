// All that a class's marks are worked out from. The folder of results keeps it, and the class's page is given it.
import type { CreditChoices } from "@simplecity/grading/core/part-marks";
import type { Person } from "../people/person.ts";
import type { Override } from "./adjustment.ts";
import type { Assessment } from "./assessment.ts";
import type { DecisionCell } from "./columns.ts";

export interface Deadline {
  due: number;
  /** Of the maximum, for each minute that has started. */
  percentPerMinute: number;
}

/** What the class is marked by. */
export interface MarkingTerms extends CreditChoices {
  game: string;
  /** Tells a milestone from the final hand-in. It changes with the game, the maximum, and the components or cases. */
  scheme: string;
  /** The same in words, such as "region, milestone". */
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
  /** Of its files. */
  digest: string;
  handedIn?: number;
  markedLate?: boolean;
  /** Why its mark must wait for the staff, whatever the program does. */
  doubt?: string;
  /** The scheme that the class had when it was last in a download. */
  givenFor: string;
  /** Undefined until it has been run. */
  ranUnder?: RunConditions;
  /** Names its assessment, and changes whenever it is run again. */
  result: string;
  /** Set if it has no more than the lateness that release 0.1 worked out for it. */
  lateness?: { minutes: number; penalty: number };
}

/** The mark that a student had for an earlier submission, or by an earlier rubric. */
export interface PastMark {
  about: DecisionScope;
  /** When it was last their mark. */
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
  /** Those of the rubric that they answer for. Empty if they have none while others of their group do. */
  components?: string[];
  /** Their submissions' ids. A member of a group may have none, or several. */
  submissions: string[];
  earlier: PastMark[];
  /** The key of a student who was in the class before them, and who may be the same person. */
  mayBe?: string;
}

/** The submission and the scheme that a decision was made about. */
export interface DecisionScope {
  work: string;
  scheme: string;
}

/** It is for the whole class if it names nobody. */
export interface Decision extends DecisionCell {
  id: number;
  /** Their keys. */
  students?: string[];
  group?: string;
  /** A name from a sheet that fits nobody in the class yet. */
  waitingFor?: string;
  about?: DecisionScope;
  /** Of `accept`: the reasons that were shown. */
  reasons?: string[];
  /** Of `earlier`: the decisions that it keeps or drops. */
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
