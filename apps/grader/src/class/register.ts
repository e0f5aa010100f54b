// Ties together submissions, groups and the staff's adjustments: who gets a mark for what.
import { printable, quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { warn } from "../messages.ts";
import { Directory, isSameName, personCalled } from "../people/directory.ts";
import type { Person } from "../people/person.ts";
import type { Adjustment } from "../sheets/adjustments.ts";
import type { Group } from "../sheets/groups.ts";
import type { Submission } from "../submissions/roster.ts";

/** One student to be marked. A member of a group may have no submission, or several. */
export interface RosterEntry {
  person: Person;
  group?: string;
  submissions: Submission[];
  adjustments: Adjustment[];
}

function entriesOfGroups(submissions: readonly Submission[], groups: readonly Group[]): RosterEntry[] {
  const owners = submissions.flatMap((submission) =>
    submission.people.map((person) => ({ submission, person })),
  );
  const isNamedFor = (person: Person, group: string): boolean =>
    isSameName(group, person.name) || (person.login !== undefined && isSameName(group, person.login));
  const directory = new Directory<(typeof owners)[number]>();
  // What is named for a group is that group's, whoever's id it bears.
  for (const owner of owners)
    if (!groups.some(({ name }) => isNamedFor(owner.person, name))) directory.add(owner, owner.person);
  return groups.flatMap(({ name, members }) => {
    const found = members.map((member) => {
      const own = directory.find(member);
      // Canvas files a group's work under one member's id, and under a name that the groups sheet may not use.
      return own.length > 0
        ? own
        : directory
            .withIdOf(member)
            .filter(({ person }) => Object.values(person.kinds ?? {}).includes("canvas"));
    });
    const unclear = members.find((_, i) => (found[i]?.length ?? 0) > 1);
    if (unclear)
      throw new BadInput(
        `${quote(unclear.name)}, of the group ${quote(name)}, could be more than one student. Give an id.`,
      );
    const handedIn = [
      ...new Set(
        [...owners.filter(({ person }) => isNamedFor(person, name)), ...found.flat()].map(
          ({ submission }) => submission,
        ),
      ),
    ];
    return members.map((member, i) => {
      const own = found[i]?.[0]?.person;
      const person = {
        ...member,
        ids: [...new Set([...member.ids, ...(own?.ids ?? [])])],
        kinds: { ...own?.kinds, ...member.kinds },
      };
      return { person, group: name, submissions: handedIn, adjustments: [] };
    });
  });
}

/** Gives the function that finds the student, or the group's members, whom a cell or a flag names. */
function finderFor(roster: readonly RosterEntry[]): (name: string) => RosterEntry[] {
  const directory = new Directory<RosterEntry>();
  for (const entry of roster) directory.add(entry, entry.person);
  return (name) => {
    const own = directory.find(personCalled(name));
    if (own.length > 1) throw new BadInput(`${quote(name)} could be more than one student. Give an id.`);
    return own.length > 0
      ? own
      : roster.filter(({ group }) => group !== undefined && isSameName(group, name));
  };
}

export function entriesNamed(roster: readonly RosterEntry[], name: string): RosterEntry[] {
  return finderFor(roster)(name);
}

/** For each student, a name or an id that an adjustment can use, and that means nobody else. */
export function handlesOf(people: readonly Person[]): string[] {
  const directory = new Directory<Person>();
  for (const person of people) directory.add(person, person);
  const isOwn = (text: string): boolean => directory.find(personCalled(text)).length === 1;
  return people.map(({ name, ids }) => [name, ...ids].find(isOwn) ?? name);
}

export function rosterOf(
  submissions: readonly Submission[],
  groups: readonly Group[],
  adjustments: readonly Adjustment[],
): RosterEntry[] {
  const roster = entriesOfGroups(submissions, groups);
  const grouped = new Set(roster.flatMap((entry) => entry.submissions));
  for (const submission of submissions.filter((each) => !grouped.has(each))) {
    for (const person of submission.people)
      roster.push({ person, submissions: [submission], adjustments: [] });
  }
  const find = finderFor(roster);
  for (const adjustment of adjustments) {
    const named = find(adjustment.student);
    if (named.length === 0)
      warn(`The adjustment for ${printable(adjustment.student)} matches nobody, and was not used.`);
    for (const entry of named) entry.adjustments.push(adjustment);
  }
  return roster;
}
