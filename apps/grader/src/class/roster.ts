// Ties together submissions and groups: who gets a mark for what.
import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { Directory } from "../people/directory.ts";
import { isLooseName } from "../people/names.ts";
import type { Group, Person } from "../people/person.ts";

/** One student to be marked. A member of a group may have no submission, or several. */
export interface RosterEntry<Submitted> {
  person: Person;
  group?: string;
  components?: string[];
  submissions: Submitted[];
}

function entriesOfGroups<Submitted extends { people: Person[] }>(
  submissions: readonly Submitted[],
  groups: readonly Group[],
): RosterEntry<Submitted>[] {
  const owners = submissions.flatMap((submission) =>
    submission.people.map((person) => ({ submission, person })),
  );
  const isNamedFor = (person: Person, group: string): boolean =>
    isLooseName(group, person.name) || (person.login !== undefined && isLooseName(group, person.login));
  // A submission named for a group belongs to that group, even if it has one student's id.
  const individual = owners.filter(({ person }) => !groups.some(({ name }) => isNamedFor(person, name)));
  const directory = Directory.of(individual, ({ person }) => person);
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
    const hasComponents = members.some(({ components }) => components);
    return members.map(({ components = [], ...member }, i) => {
      const own = found[i]?.[0]?.person;
      const person = {
        ...member,
        ids: [...new Set([...member.ids, ...(own?.ids ?? [])])],
        kinds: { ...own?.kinds, ...member.kinds },
      };
      return { person, group: name, ...(hasComponents && { components }), submissions: handedIn };
    });
  });
}

export function rosterOf<Submitted extends { people: Person[] }>(
  submissions: readonly Submitted[],
  groups: readonly Group[],
): RosterEntry<Submitted>[] {
  const roster = entriesOfGroups(submissions, groups);
  const grouped = new Set(roster.flatMap((entry) => entry.submissions));
  for (const submission of submissions.filter((each) => !grouped.has(each)))
    for (const person of submission.people) roster.push({ person, submissions: [submission] });
  return roster;
}
