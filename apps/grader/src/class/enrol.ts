// Joins a download to the class that the record has. Whoever is not in the download keeps what they handed in before.
import type { Decision, Student } from "../marks/class-state.ts";
import { isExactName, isSamePerson } from "../people/names.ts";
import type { Group, Person } from "../people/person.ts";
import { hashOf } from "../record/hash.ts";
import type { ClassRecord, KeptHandIn } from "../record/record-file.ts";
import { byName } from "../suite/folders.ts";
import type { Arrival } from "./download.ts";
import { type RosterEntry, rosterOf } from "./register.ts";

export interface Enrolment extends Pick<ClassRecord, "students" | "submissions"> {
  /** By key: a folder that was taken for a student, and has turned out to be this group's. */
  becameGroups: Map<string, string>;
  /** By the digest that a submission of release 0.1 had: that of the same sources in this download. */
  redigested: Map<string, string>;
}

type Known = Pick<ClassRecord, "students" | "submissions">;

/** Gives names for files: safe on any file system, and different from each other even where case is ignored. */
export function namer(used: Iterable<string>): (person: Person) => string {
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

export function submissionId({ source, digest }: Pick<Arrival, "source" | "digest">): string {
  return hashOf(`${source}\0${digest}`).slice(0, 16);
}

/** Pairs each of `news` with at most one of `olds`: those who are written alike first, and none where two would fit. */
function paired<New, Old>(
  news: readonly New[],
  olds: readonly Old[],
  personOf: (item: New | Old) => Person,
): Map<New, Old> {
  const pairs = new Map<New, Old>();
  const sharesAnId = (one: Person, other: Person): boolean =>
    one.ids.some((id) => other.ids.includes(id)) || one.ids.length + other.ids.length === 0;
  const tests = [
    (one: Person, other: Person): boolean => one.name === other.name && sharesAnId(one, other),
    isSamePerson,
  ];
  for (const test of tests) {
    const taken = new Set(pairs.values());
    const free = olds.filter((old) => !taken.has(old));
    const fits = news
      .filter((each) => !pairs.has(each))
      .map((each) => ({ each, found: free.filter((old) => test(personOf(each), personOf(old))) }));
    for (const { each, found } of fits) {
      const [old] = found;
      if (
        old &&
        found.length === 1 &&
        fits.every((other) => other.each === each || !other.found.includes(old))
      )
        pairs.set(each, old);
    }
  }
  return pairs;
}

/** The new groups, and those of the old that share neither a name nor a member with them. */
export function mergedGroups(old: readonly Group[], given: readonly Group[]): Group[] {
  const members = given.flatMap((group) => group.members);
  const isReplaced = (group: Group): boolean =>
    given.some(({ name }) => isExactName(name, group.name)) ||
    group.members.some((member) => members.some((other) => isSamePerson(member, other)));
  return [...given, ...old.filter((group) => !isReplaced(group))];
}

/** The recorded submissions that someone still has. Nobody keeps one who has another in the download. */
function stillHandedIn(known: Known, arrivals: readonly Arrival[]): KeptHandIn[] {
  const sources = new Set(arrivals.map(({ source }) => source));
  const olds = Object.values(known.submissions);
  const pairs = paired<Person, Person>(
    arrivals.flatMap(({ people }) => people),
    olds.flatMap(({ people }) => people),
    (person) => person,
  );
  for (const [person, old] of pairs) Object.assign(person, withIdsOf(person, old));
  const replaced = new Set(pairs.values());
  return olds
    .map((old) => ({ ...old, people: old.people.filter((person) => !replaced.has(person)) }))
    .filter(({ people, source }) => people.length > 0 && !sources.has(source));
}

function withIdsOf(person: Person, old: Person): Person {
  // A Moodle participant's number is good for one assignment only.
  const isRenumbered = Object.values(person.kinds ?? {}).includes("moodle");
  const ids = old.ids.filter((id) => !isRenumbered || old.kinds?.[id] !== "moodle");
  const kinds = Object.fromEntries(ids.map((id) => [id, old.kinds?.[id]]));
  return { ...person, ids: [...new Set([...person.ids, ...ids])], kinds: { ...kinds, ...person.kinds } };
}

/** `learn` adds what the gradebook knows to the submissions that are not in the download. */
export function enrol(
  known: Known,
  arrivals: readonly Arrival[],
  groups: readonly Group[],
  learn: (kept: KeptHandIn[]) => void,
): Enrolment {
  const kept = stillHandedIn(known, arrivals);
  learn(kept);
  const isNew = new Set(arrivals);
  const roster = rosterOf<Arrival>([...arrivals, ...kept], groups).map((entry) =>
    entry.submissions.some((each) => isNew.has(each))
      ? { ...entry, submissions: entry.submissions.filter((each) => isNew.has(each)) }
      : entry,
  );
  const pairs = paired<RosterEntry<Arrival>, Student>(roster, known.students, ({ person }) => person);
  const keyFor = namer(known.students.map(({ key }) => key));
  const students = roster.map((entry): Student => {
    const old = pairs.get(entry);
    const person = old ? withIdsOf(entry.person, old.person) : entry.person;
    const submissions = entry.submissions.map(submissionId);
    return { ...entry, person, key: old?.key ?? keyFor(person), submissions, earlier: old?.earlier ?? [] };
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

  const redigested = new Map<string, string>();
  for (const [entry, old] of pairs)
    for (const handIn of old.submissions.map((id) => known.submissions[id] as KeptHandIn)) {
      const same = entry.submissions.find(
        ({ sources }) => handIn.hasOnlySources && sources === handIn.sources,
      );
      if (same) redigested.set(handIn.digest, same.digest);
    }
  return {
    students: students.sort((a, b) => byName(a.group ?? a.person.name, b.group ?? b.person.name)),
    submissions: handInsOf(roster, known),
    becameGroups,
    redigested,
  };
}

/** One that the record has keeps its result. A resubmission takes over the folder in sources/. */
function handInsOf(roster: readonly RosterEntry<Arrival>[], known: Known): Enrolment["submissions"] {
  const all = [...new Set(roster.flatMap((entry) => entry.submissions))];
  const oldOf = (arrival: Arrival): KeptHandIn | undefined => known.submissions[submissionId(arrival)];
  const folderFor = namer(all.flatMap((arrival) => oldOf(arrival)?.folder ?? []));
  return Object.fromEntries(
    all.map((arrival) => {
      const id = submissionId(arrival);
      const old = oldOf(arrival);
      const folder = old?.folder ?? folderFor(arrival.people[0] as Person);
      const ranUnder = old?.ranUnder ?? { scheme: arrival.givenFor, override: "" };
      return [id, { ...arrival, folder, ranUnder, result: old?.result ?? `unrun-${id}` }];
    }),
  );
}

/** A decision stays with the people whom it was made for, whatever they or their group are now called. */
export function followed(decision: Decision, before: readonly Student[], enrolment: Enrolment): Decision {
  const { students, group, about } = decision;
  const work = about?.work.split("+").map((digest) => enrolment.redigested.get(digest) ?? digest);
  const moved = { ...decision, ...(about && work && { about: { ...about, work: work.sort().join("+") } }) };
  const became = students?.length === 1 ? enrolment.becameGroups.get(students[0] as string) : undefined;
  if (became !== undefined) return { ...moved, students: undefined, group: became };
  if (group === undefined) return moved;
  const keysOf = (all: readonly Student[]): string[] =>
    all.flatMap((each) => (each.group === group ? each.key : []));
  const members = keysOf(before);
  // If none of them is in it any more, a group of that name is another.
  const isSame = members.length === 0 || keysOf(enrolment.students).some((key) => members.includes(key));
  return isSame ? moved : { ...moved, group: undefined, students: members };
}
