// Adds ids, teams and late flags from the gradebook to the submissions, before any is graded.

import { statusesOf } from "../gradebooks/moodle-status.ts";
import type { Gradebook, GradebookRow } from "../gradebooks/read.ts";
import { Directory } from "../people/directory.ts";
import { isLooseName } from "../people/names.ts";
import type { Group, Person } from "../people/person.ts";
import type { FoundSubmission } from "../submissions/find.ts";
import type { MatchScore } from "../submissions/owners.ts";

type SubmissionInfo = Pick<FoundSubmission, "people" | "markedLate" | "doubt">;

export function matchScoreFrom(gradebook: Gradebook | undefined, groups: readonly Group[]): MatchScore {
  const people = [
    ...(gradebook?.rows.map((row) => row.person) ?? []),
    ...groups.flatMap(({ members }) => members),
  ];
  const known = Directory.of(people, (person) => person);
  return (person) =>
    Number(known.withIdOf(person).length > 0) * (1 + Number(known.find(person).length > 0)) +
    3 * Number(groups.some(({ name }) => isLooseName(name, person.name)));
}

/** The teams that a Moodle worksheet names in a column of its own, found by the submissions that are named for them. */
export function teamsIn({ rows }: Gradebook, submissions: readonly SubmissionInfo[]): Group[] {
  const names = submissions.flatMap(({ people }) => people.map(({ name }) => name));
  const columns = [...(rows[0]?.others.keys() ?? [])];
  const matches = (column: number): number =>
    rows.filter(
      ({ others }) => others[column] && names.some((name) => isLooseName(name, others[column] ?? "")),
    ).length;
  const counts = columns.map(matches);
  const column = counts.indexOf(Math.max(1, ...counts));
  const teams = new Map<string, Person[]>();
  for (const { others, person } of rows) {
    const team = others[column];
    if (team) teams.set(team, [...(teams.get(team) ?? []), { ...person }]);
  }
  return [...teams].map(([name, members]) => ({ name, members, isFromWorksheet: true }));
}

/**
 * Adds the gradebook's ids to each person, so that a sheet may use any of them, and copies each row's late or draft
 * status to its submission.
 */
export function addGradebookInfo(
  gradebook: Gradebook | undefined,
  submissions: readonly SubmissionInfo[],
  groups: readonly Group[],
): void {
  const teamOf = ({ people }: SubmissionInfo): Group | undefined =>
    groups.find(({ name }) => people.length === 1 && isLooseName(name, people[0]?.name ?? ""));
  // The number in a Moodle team's folder is the team's, and can equal any participant's.
  for (const person of submissions.filter(teamOf).flatMap(({ people }) => people))
    person.ids = person.ids.filter((id) => person.kinds?.[id] !== "moodle");
  if (!gradebook) return;

  const { directory } = gradebook;
  const addIdsFromRow = (person: Person): GradebookRow[] => {
    person.isNameless ||= gradebook.rows.some(({ label }) => label !== "" && isLooseName(label, person.name));
    const [row, ...others] = directory.find(person);
    if (!row || others.length > 0) return [];
    if (row.person.ids.includes(person.name)) person.name = row.person.name || person.name;
    else if (person.ids.length === 0 || person.login)
      person.isNameless ||= directory.find({ ...person, ids: row.person.ids }).length === 0;
    person.ids = [...new Set([...person.ids, ...row.person.ids])];
    person.kinds = { ...person.kinds, ...row.person.kinds };
    return [row];
  };
  const memberRows = new Map(groups.map((group) => [group, group.members.flatMap(addIdsFromRow)]));
  const owners = submissions.flatMap((submission) => {
    const team = teamOf(submission);
    return (team ? (memberRows.get(team) ?? []) : submission.people.flatMap(addIdsFromRow)).map((row) => ({
      submission,
      row,
    }));
  });
  for (const [i, { isLate, doubt }] of statusesOf(owners.map(({ row }) => row)).entries()) {
    const { submission } = owners[i] as (typeof owners)[number];
    submission.markedLate ||= isLate;
    submission.doubt ??= doubt;
  }
}
