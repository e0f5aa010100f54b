// Ties together submissions, groups and the staff's adjustments: who gets a mark for what.
import { printable, quote } from "@simplecity/engine";
import { BadInput } from "@simplecity/engine/node";
import { warn } from "../messages.ts";
import type { Person, Submission } from "../submissions/roster.ts";
import type { Adjustment } from "./adjustments.ts";
import type { Group } from "./groups.ts";
import { Directory, personCalled } from "./people.ts";

/** One student to be marked. A member of a group may have no submission, or several. */
export interface RosterEntry {
  person: Person;
  group?: string;
  submissions: Submission[];
  adjustments: Adjustment[];
}

function seatGroups(submissions: readonly Submission[], groups: readonly Group[]): RosterEntry[] {
  const directory = new Directory<{ submission: Submission; person: Person }>();
  for (const submission of submissions)
    for (const person of submission.people) directory.add({ submission, person }, person);
  return groups.flatMap(({ name, members }) => {
    const found = members.map((member) => directory.find(member));
    const unclear = members.find((_, i) => (found[i]?.length ?? 0) > 1);
    if (unclear)
      throw new BadInput(
        `${quote(unclear.name)}, of the group ${quote(name)}, could be more than one student. Give an id.`,
      );
    const handedIn = [
      ...new Set(
        [...directory.find(personCalled(name)), ...found.flat()].map(({ submission }) => submission),
      ),
    ];
    return members.map((member, i) => {
      const ids = [...new Set([...member.ids, ...(found[i]?.[0]?.person.ids ?? [])])];
      return { person: { name: member.name, ids }, group: name, submissions: handedIn, adjustments: [] };
    });
  });
}

export function seatsOf(
  submissions: readonly Submission[],
  groups: readonly Group[],
  adjustments: readonly Adjustment[],
): RosterEntry[] {
  const seats = seatGroups(submissions, groups);
  const grouped = new Set(seats.flatMap((seat) => seat.submissions));
  for (const submission of submissions.filter((each) => !grouped.has(each))) {
    for (const person of submission.people)
      seats.push({ person, submissions: [submission], adjustments: [] });
  }
  const directory = new Directory<RosterEntry>();
  for (const seat of seats) directory.add(seat, seat.person);
  for (const adjustment of adjustments) {
    const { student } = adjustment;
    const own = directory.find(personCalled(student));
    if (own.length > 1)
      throw new BadInput(
        `The adjustment for ${quote(student)} could be for more than one student. Give an id.`,
      );
    const named =
      own.length > 0 ? own : seats.filter(({ group }) => group?.toLowerCase() === student.toLowerCase());
    if (named.length === 0)
      warn(`The adjustment for ${printable(student)} matches nobody, and was not used.`);
    for (const seat of named) seat.adjustments.push(adjustment);
  }
  return seats;
}
