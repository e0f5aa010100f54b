// Merges a download into the recorded class. A student who is not in the download keeps their earlier submission.

import { naturalOrder } from "../files.ts";
import type { Decision, Student } from "../marks/class-state.ts";
import { PERMANENT_COLUMNS } from "../marks/columns.ts";
import { identityOf, isRenumbered, pairPeople, withIdsOf } from "../people/identity.ts";
import { isExactName } from "../people/names.ts";
import type { Group, Person } from "../people/person.ts";
import { hashOf } from "../record/hash.ts";
import type { ClassRecord, StoredSubmission } from "../record/record-file.ts";
import { placeholderResult } from "../record/store.ts";
import { type RosterEntry, rosterOf } from "./roster.ts";
import type { IncomingSubmission } from "./save-download.ts";

export interface Enrolment extends Pick<ClassRecord, "students" | "submissions" | "setAside"> {
  /**
   * For each folder that was taken for a student and has turned out to be a group's: from the student's key to the
   * group's name.
   */
  becameGroups: Map<string, string>;
  /** From the digest of a submission of release 0.1 to the digest of the same sources in this download. */
  newDigests: Map<string, string>;
}

export type ExistingClass = Pick<ClassRecord, "students" | "submissions">;

/** Returns a function that makes file names, which are safe on any file system and unique even if case is ignored. */
export function fileNamer(used: Iterable<string>): (person: Person) => string {
  const taken = new Set([...used].map((name) => name.toLowerCase()));
  return ({ name: own, ids }) => {
    const words = [own, ...ids.slice(0, 1)]
      .join("_")
      .normalize("NFC")
      .replace(/[^\p{L}\p{N}_-]+/gu, "_");
    const base = [...words.replace(/^[_-]+|_+$/g, "")].slice(0, 60).join("") || "student";
    let name = base;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${base}-${count}`;
    taken.add(name.toLowerCase());
    return name;
  };
}

export function submissionId({ source, digest }: Pick<IncomingSubmission, "source" | "digest">): string {
  return hashOf(`${source}\0${digest}`).slice(0, 16);
}

/** Returns the given groups, and the old groups without the members who have moved to a given one. */
export function mergedGroups(old: readonly Group[], given: readonly Group[]): Group[] {
  const existing = old.filter((group) => !given.some(({ name }) => isExactName(name, group.name)));
  const members = (groups: readonly Group[]): Person[] => groups.flatMap((group) => group.members);
  const moved = new Set(pairPeople(members(given), members(existing), (person) => person, true).values());
  const rest = existing.map((group) => ({
    ...group,
    members: group.members.filter((member) => !moved.has(member)),
  }));
  return [...given, ...rest.filter((group) => group.members.length > 0)];
}

/**
 * Returns the recorded submissions that the download does not replace. A folder with only one team member's name
 * replaces the whole team's submission, so the teammates are added to its `people`.
 */
function stillHandedIn(
  known: ExistingClass,
  incoming: readonly IncomingSubmission[],
  areRenumbered: boolean,
): StoredSubmission[] {
  const sources = new Set(incoming.map(({ source }) => source));
  const existing = structuredClone(Object.values(known.submissions));
  const everyone = (all: readonly IncomingSubmission[]): Person[] => all.flatMap(({ people }) => people);
  const pairs = pairPeople(everyone(incoming), everyone(existing), (person) => person, areRenumbered);
  const replaced = new Set(pairs.values());
  for (const submission of incoming) {
    const own = pairs.get(submission.people[0] as Person);
    const team =
      (submission.isBare && own && existing.find(({ people }) => people.includes(own))?.people) || [];
    const mates = team.filter((person) => !replaced.has(person));
    for (const mate of mates) replaced.add(mate);
    const withIds = (person: Person): Person =>
      pairs.has(person) ? withIdsOf(person, pairs.get(person) as Person) : person;
    submission.people = [...submission.people.map(withIds), ...mates];
  }
  return existing
    .map((old) => ({ ...old, people: old.people.filter((person) => !replaced.has(person)) }))
    .filter(({ people, source }) => people.length > 0 && !sources.has(source));
}

/** `annotate` updates the recorded submissions that are not in the download, such as with the gradebook's ids. */
export function enrol(
  known: ExistingClass,
  incoming: readonly IncomingSubmission[],
  groups: readonly Group[],
  annotate: (kept: StoredSubmission[]) => void,
  isNewScheme: boolean,
): Enrolment {
  const areRenumbered =
    isNewScheme ||
    isRenumbered(
      incoming.flatMap(({ people }) => people),
      known.students.map(({ person }) => person),
    );
  const kept = stillHandedIn(known, incoming, areRenumbered);
  annotate(kept);
  const isNew = new Set(incoming);
  const roster = rosterOf<IncomingSubmission>([...incoming, ...kept], groups).map((entry) =>
    entry.submissions.some((each) => isNew.has(each))
      ? { ...entry, submissions: entry.submissions.filter((each) => isNew.has(each)) }
      : entry,
  );
  // A student who is not in the download still has their old Moodle number, so they are paired first, by that.
  const isKept = ({ submissions }: RosterEntry<IncomingSubmission>): boolean =>
    !submissions.some((each) => isNew.has(each));
  const personOf = ({ person }: { person: Person }): Person => person;
  const keptPairs = pairPeople(
    roster.filter((entry) => entry.submissions.length > 0 && isKept(entry)),
    known.students,
    personOf,
    false,
  );
  const keptStudents = new Set(keptPairs.values());
  const pairs = new Map([
    ...keptPairs,
    ...pairPeople(
      roster.filter((entry) => !keptPairs.has(entry)),
      known.students.filter((each) => !keptStudents.has(each)),
      personOf,
      areRenumbered,
    ),
  ]);
  const returning = new Set([...pairs].flatMap(([entry, old]) => (isKept(entry) ? [] : old)));
  const lookalikeOf = (person: Person): string | undefined =>
    known.students.find(
      (old) => !returning.has(old) && identityOf(person, old.person, areRenumbered) !== "different",
    )?.key;
  const keyFor = fileNamer(known.students.map(({ key }) => key));
  const students = roster.map((entry): Student => {
    const old = pairs.get(entry);
    const person = old ? withIdsOf(entry.person, old.person) : entry.person;
    const submissions = entry.submissions.map(submissionId);
    const mayBe = old ? old.mayBe : lookalikeOf(person);
    return {
      ...entry,
      person,
      key: old?.key ?? keyFor(person),
      submissions,
      earlier: old?.earlier ?? [],
      mayBe,
    };
  });

  const becameGroups = new Map<string, string>();
  const matched = new Set(pairs.values());
  for (const old of known.students.filter((each) => !matched.has(each))) {
    const group = groups.find(({ name }) =>
      [old.person.name, old.person.login ?? ""].some((own) => isExactName(name, own)),
    );
    if (group && old.group === undefined) becameGroups.set(old.key, group.name);
    else students.push({ ...old, group: undefined, components: undefined, submissions: [] });
  }

  const newDigests = new Map<string, string>();
  for (const [entry, old] of pairs)
    for (const submission of old.submissions.map((id) => known.submissions[id] as StoredSubmission)) {
      const same = entry.submissions.find(
        ({ sources }) => submission.hasOnlySources && sources === submission.sources,
      );
      if (same) newDigests.set(submission.digest, same.digest);
    }
  return {
    students: students.sort((a, b) => naturalOrder(a.group ?? a.person.name, b.group ?? b.person.name)),
    submissions: storedSubmissionsOf(roster, known),
    becameGroups,
    newDigests,
  };
}

/** A submission that is already recorded keeps its result. A resubmission takes over the old one's folder in sources/. */
function storedSubmissionsOf(
  roster: readonly RosterEntry<IncomingSubmission>[],
  known: ExistingClass,
): Enrolment["submissions"] {
  const all = [...new Set(roster.flatMap((entry) => entry.submissions))];
  const oldOf = (submission: IncomingSubmission): StoredSubmission | undefined =>
    known.submissions[submissionId(submission)];
  const folderFor = fileNamer(all.flatMap((submission) => oldOf(submission)?.folder ?? []));
  return Object.fromEntries(
    all.map((submission) => {
      const id = submissionId(submission);
      const old = oldOf(submission);
      const folder = old?.folder ?? folderFor(submission.people[0] as Person);
      return [
        id,
        { ...submission, folder, ranUnder: old?.ranUnder, result: old?.result ?? placeholderResult(id) },
      ];
    }),
  );
}

/** A decision stays with the people whom it was made for, whatever they or their group are now called. */
export function retargeted(decision: Decision, before: readonly Student[], enrolment: Enrolment): Decision {
  const { students, group, about } = decision;
  const work = about?.work.split("+").map((digest) => enrolment.newDigests.get(digest) ?? digest);
  const moved = { ...decision, ...(about && work && { about: { ...about, work: work.sort().join("+") } }) };
  const became = students?.length === 1 ? enrolment.becameGroups.get(students[0] as string) : undefined;
  if (became !== undefined) return { ...moved, students: undefined, group: became };
  if (group === undefined) return moved;
  const keysOf = (all: readonly Student[]): string[] =>
    all.flatMap((each) => (each.group === group ? each.key : []));
  const members = keysOf(before);
  const now = keysOf(enrolment.students);
  if (members.every((key) => now.includes(key))) return moved;
  // If none of the old members is left, it is another group with the same name.
  const isSame = now.some((key) => members.includes(key));
  if (isSame && !PERMANENT_COLUMNS.includes(decision.column)) return moved;
  return { ...moved, group: undefined, students: [...new Set([...members, ...(isSame ? now : [])])] };
}
