// What `grade` says when it is done.

import { printable } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Person } from "../submissions/person.ts";
import type { Filled } from "./fill-gradebook.ts";
import { isFinal, type Mark } from "./marks.ts";

function list(title: string, people: readonly Person[]): string[] {
  const names = people.map(({ name, ids }) => printable(ids[0] ? `${name} (${ids[0]})` : name));
  return people.length === 0 ? [] : [`${title}: ${names.join("; ")}`];
}

export function gradebookRemarks({
  filled,
  unmatched,
  conflicting,
  absent,
  untouched,
  replaced,
  capped,
}: Filled): string[] {
  return [
    `The gradebook has ${counted(filled, "new mark")}.`,
    ...list("Could not be matched to a row of the gradebook", unmatched),
    ...list(
      "Their id is another name's in the gradebook, so no mark was written (for group work, give --groups)",
      conflicting,
    ),
    ...list("In the gradebook, with no submission", absent),
    ...list("Had another mark in the gradebook, now replaced", replaced),
    ...list("Above the maximum, and capped in the gradebook", capped),
    ...list("Excused or locked in the gradebook, and left so", untouched),
  ];
}

/** `untimed` is how many submissions came with no time. */
export function deadlineRemarks(untimed: number): string[] {
  if (untimed === 0) return [];
  return [
    `The deadline could not be applied to ${counted(untimed, "submission")} with no hand-in time. Any that is not marked late counts as on time.`,
  ];
}

export function summaryOf(marks: readonly Mark[], reused: number): string[] {
  const scores = marks.filter(isFinal).map(({ score = 0 }) => score);
  const mean =
    scores.length > 0
      ? ` The mean is ${(scores.reduce((a, b) => a + b) / scores.length).toFixed(1)} of ${marks[0]?.max}.`
      : "";
  const unbuilt = marks.filter(({ status }) => status === "build-error");
  const waiting = new Map<string, string[]>();
  for (const { person, status, hold } of marks.filter((mark) => !isFinal(mark))) {
    const why = `${status}. ${hold?.reason.replaceAll("\n", "\n    ")}`;
    waiting.set(why, [...(waiting.get(why) ?? []), printable(person.name)]);
  }
  return [
    `${scores.length} of ${counted(marks.length, "student")} have a mark.${mean}${reused > 0 ? ` ${counted(reused, "submission")} had not changed.` : ""}`,
    ...(unbuilt.length > 0
      ? [`Did not build, and so score 0: ${unbuilt.map(({ person }) => printable(person.name)).join("; ")}`]
      : []),
    ...(unbuilt.length > 1 && unbuilt.length === scores.length
      ? ["Nothing built at all. Check --skeleton and --build, and read one of the errors in feedback/."]
      : []),
    ...(waiting.size > 0 ? ["To look at:"] : []),
    ...[...waiting].map(([why, names]) => `  ${names.join("; ")}: ${why}`),
  ];
}
