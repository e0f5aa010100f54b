// The messages that `grade` prints about a filled gradebook.
import { quote } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import { type Person, personLabel } from "../people/person.ts";
import type { Filled } from "./fill.ts";

function list(title: string, people: readonly Person[]): string[] {
  return people.length === 0 ? [] : [`${title}: ${people.map(personLabel).join("; ")}`];
}

export function gradebookRemarks({
  filled,
  unmatched,
  conflicting,
  absent,
  untouched,
  replaced,
  capped,
  inWords,
  comments,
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
    ...list(
      "Has a mark in words in the gradebook, and was left so (to fill it, empty that cell of the export)",
      inWords.map(({ person, text }) => ({ ...person, name: `${quote(text)} for ${person.name}` })),
    ),
    ...comments.map(
      (heading) =>
        `The site also imports the column ${quote(heading)}, over any comments written since the export. To keep those, delete that column from the export.`,
    ),
  ];
}
