// Finds whom each row of a sheet is for.
import { printable } from "@simplecity/common/escaping";
import type { Gradebook } from "../gradebooks/read.ts";
import type { Decision, Student } from "../marks/class-state.ts";
import { warn } from "../messages.ts";
import type { Person } from "../people/person.ts";
import type { SheetRow } from "../sheets/adjustments.ts";
import { fileNamer } from "./enrol.ts";
import type { ResolvedRow } from "./import-sheet.ts";
import { TargetFinder } from "./targets.ts";

/**
 * Those in the gradebook whom the sheet names and who have handed nothing in. They join the class, so that a score or an
 * extension reaches them, and so that a namesake who did hand in is not taken for them.
 */
export function absentStudentsIn(
  rows: readonly SheetRow[],
  students: readonly Student[],
  gradebook: Gradebook | undefined,
): Student[] {
  if (!gradebook) return [];
  const isEnrolled = ({ name, ids, kinds }: Person): boolean =>
    students.some(({ person }) =>
      ids.length > 0
        ? ids.some((id) => person.ids.includes(id) && person.kinds?.[id] === kinds?.[id])
        : person.name === name,
    );
  const groups = new Set(students.map(({ group }) => group));
  const named = rows.flatMap(({ key, id, student }) =>
    key || (groups.has(student) && student) ? [] : gradebook.directory.findExact(id ?? student ?? ""),
  );
  const keyFor = fileNamer(students.map(({ key }) => key));
  return [...new Set(named)]
    .map(({ person }) => person)
    .filter((person) => !isEnrolled(person))
    .map((person) => ({ key: keyFor(person), person, submissions: [], earlier: [] }));
}

export function resolveRows(rows: readonly SheetRow[], students: readonly Student[]): ResolvedRow[] {
  const finder = new TargetFinder(students);
  return rows.map((row): ResolvedRow => {
    const name = row.student ?? row.id ?? row.group ?? row.key;
    const target = name === undefined ? {} : finder.find(row);
    if (target) return { ...row, target };
    // An extension is often given before anything is handed in.
    const cells = row.cells.filter(({ column }) => column === "extension");
    if (cells.length < Math.max(1, row.cells.length))
      warn(`The adjustment for ${printable(name ?? "")} matches nobody, and was not used.`);
    return { ...row, cells, target: { waitingFor: name } };
  });
}

/** A decision that was waiting for someone goes to them, once they are in the class. */
export function withWaitingResolved(
  decisions: readonly Decision[],
  students: readonly Student[],
  onWarning: (text: string) => void,
): Decision[] {
  const finder = new TargetFinder(students);
  return decisions.map((decision) => {
    const { waitingFor, undone } = decision;
    if (waitingFor === undefined || undone || !finder.knows(waitingFor)) return decision;
    const where = `The extension that was kept for ${printable(waitingFor)} (decision ${decision.id})`;
    try {
      return { ...decision, waitingFor: undefined, ...finder.find({ where, student: waitingFor }) };
    } catch (error) {
      onWarning((error as Error).message);
      return decision;
    }
  });
}
