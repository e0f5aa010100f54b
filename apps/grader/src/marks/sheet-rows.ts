// Decisions that were made in report.html, as the sheet that takes them to the grader.
import type { ClassState, Decision, DecisionScope } from "./class-state.ts";
import { COLUMNS, topicOf } from "./columns.ts";

/** The columns that say whom and what a row is about, and which decision it takes back. */
export const ROW_HEADINGS = ["student", "group", "key", "submission", "undo"] as const;

function scopeText({ scheme, work }: DecisionScope): string {
  return `for-${scheme}-${work}`;
}

export function parseScope(text: string): DecisionScope | undefined {
  const [, scheme, work] = /^for-(\w+)-([\w+]*)$/.exec(text) ?? [];
  return scheme === undefined || work === undefined ? undefined : { scheme, work };
}

/**
 * Returns the headings and a row for each change since `revision`. A sheet replaces what earlier sheets said on the
 * same subject, so those earlier decisions are repeated in it.
 */
export function sheetRows({ decisions, students }: ClassState, revision: number): string[][] {
  const target = ({ students: keys, group }: Decision): string => JSON.stringify([keys, group]);
  const made = decisions.filter((each) => each.revision > revision && !each.undone);
  const isRepeated = (old: Decision): boolean =>
    old.from === "sheet" &&
    !old.undone &&
    made.some((each) => target(each) === target(old) && topicOf(each) === topicOf(old));
  const rowsOf = (decision: Decision): Record<string, string | undefined>[] => {
    const { group, about, column, text } = decision;
    const cells = { submission: about && scopeText(about), [column]: text };
    const named = students.filter(({ key }) => decision.students?.includes(key));
    return named.length > 0
      ? named.map(({ key, person }) => ({ student: person.name, key, ...cells }))
      : [{ group, ...cells }];
  };
  const undone = decisions.filter(
    (each) => each.revision <= revision && (each.undone?.revision ?? 0) > revision,
  );
  const rows: Record<string, string | undefined>[] = [
    ...undone.map(({ id }) => ({ undo: String(id) })),
    ...[...decisions.filter(isRepeated), ...made].flatMap(rowsOf),
  ];
  const headings = [...ROW_HEADINGS, ...COLUMNS].filter(
    (heading) => heading === "student" || rows.some((row) => row[heading] !== undefined),
  );
  return [headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ""))];
}
