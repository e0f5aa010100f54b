// Whom a row of the sheet, or a flag, names. A decision reaches exactly them, or is refused.
import { printable, quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import type { Decision, Student } from "../marks/class-state.ts";
import { Directory } from "../people/directory.ts";
import { isExactName, isSimilarName } from "../people/names.ts";
import { personLabel } from "../people/person.ts";
import type { SheetRow } from "../sheets/adjustments.ts";

export type Target = Pick<Decision, "students" | "group">;

const MOST_SUGGESTED = 4;

export class TargetFinder {
  private readonly directory: Directory<Student>;
  private readonly groups: string[];

  constructor(private readonly students: readonly Student[]) {
    this.directory = Directory.of(students, ({ person }) => person);
    this.groups = [...new Set(students.flatMap(({ group }) => group ?? []))];
  }

  /** Whether a text is exactly someone's name or id, or a group's name. */
  knows(text: string): boolean {
    return this.directory.findExact(text).length > 0 || this.groupCalled(text) !== undefined;
  }

  /** Throws if the name is ambiguous or only similar to someone's, and returns undefined if it is like nobody's. */
  find(row: Pick<SheetRow, "where" | "student" | "id" | "group" | "key">): Target | undefined {
    const { where, group, key } = row;
    if (key !== undefined) {
      const student = this.students.find((each) => each.key === key);
      if (student && (row.student === undefined || this.directory.findExact(row.student).includes(student)))
        return { students: [key] };
      throw new BadInput(
        `${where}: the key ${quote(key)} is not that student's in this class. Take it out of the row.`,
      );
    }
    const texts = [row.student, row.id].filter((text) => text !== undefined);
    const [text] = texts;
    if (text === undefined) {
      const named = this.groupCalled(group ?? "");
      return named === undefined ? this.nobody(where, group ?? "", true) : { group: named };
    }
    const found = texts.map((each) => this.directory.findExact(each));
    const fitting = (found[0] ?? []).filter(
      (student) =>
        found.every((some) => some.includes(student)) &&
        (group === undefined || isExactName(group, student.group ?? "")),
    );
    const asGroup = group === undefined && texts.length === 1 ? this.groupCalled(text) : undefined;
    const [student, ...others] = fitting;
    if (others.length > 0)
      throw new BadInput(
        `${where}: ${quote(text)} could be more than one student: ${listed(
          fitting.map(({ person }) => personLabel(person)),
          "or",
        )}. Give an id.`,
      );
    const isAlone = this.students.every((each) => (each.group === asGroup) === (each === student));
    if (student && asGroup !== undefined && !isAlone)
      throw new BadInput(
        `${where}: ${quote(text)} could be that group, or the student ${personLabel(student.person)}. Put a group under the heading "group", or name the student another way.`,
      );
    if (student) return { students: [student.key] };
    if (asGroup !== undefined) return { group: asGroup };
    if (found.flat().length === 0) return this.nobody(where, text, false);
    const given = [...texts, ...(group === undefined ? [] : [group])];
    throw new BadInput(`${where}: no one student is ${listed(given.map(quote), "and")} at once.`);
  }

  private groupCalled(text: string): string | undefined {
    const alike = this.groups.filter((group) => isExactName(group, text));
    return alike.length === 1 ? alike[0] : alike.find((group) => group === text);
  }

  private nobody(where: string, text: string, isGroup: boolean): undefined {
    const like = [
      ...(isGroup ? [] : this.directory.similarTo(text).map(personLabel)),
      ...this.groups
        .filter((group) => isSimilarName(text, group))
        .map((group) => `the group ${printable(group)}`),
    ];
    // With no list of groups, a group's folder is in the class as a student.
    if (isGroup && this.directory.findExact(text).length > 0)
      throw new BadInput(
        `${where}: there is no group ${quote(text)}. For the student, use the heading "student".`,
      );
    if (like.length === 0) return undefined;
    throw new BadInput(
      `${where}: nobody in the class is ${quote(text)}. Did you mean ${listed(like.slice(0, MOST_SUGGESTED), "or")}? Give the name exactly, or an id. For someone who has handed nothing in, give --gradebook too.`,
    );
  }
}
