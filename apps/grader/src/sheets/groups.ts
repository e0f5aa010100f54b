import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { personCalled } from "../people/directory.ts";
import { type IdKind, type Person, personWith } from "../people/person.ts";
import { headingKey, readSheet } from "./sheet.ts";

export interface Group {
  name: string;
  members: Person[];
}

const GROUP = /^(group|team)(name)?$/;
const MEMBER = /^(student|member|(full)?name)s?\d*$/;
const ID = /^((canvas|sis)?(user|login|student)?id|email(address)?|idnumber)$/;

/** In Canvas's export, `user_id` beside `canvas_user_id` is the student number. A bare `id` could be any. */
function kindOf(key: string, keys: readonly string[]): IdKind | undefined {
  if (key.startsWith("canvas")) return "canvas";
  return /^(user)?id$/.test(key) && !keys.includes("canvasuserid")
    ? undefined
    : /login|email/.test(key)
      ? "login"
      : "student";
}

/**
 * With headings, a row holds a group and one or more members, as in Canvas's own export of a group set.
 * With none, it holds a group's name and then its members.
 */
export function readGroups(path: string): Group[] {
  const { file, rows: cells } = readSheet(path);
  const rows = cells.map((row) => row.map(({ value }) => value));
  const isHeading = (keys: string[]): boolean =>
    keys.some((key) => GROUP.test(key)) && keys.some((key) => MEMBER.test(key) || ID.test(key));
  const top = rows.findIndex((row) => isHeading(row.map(headingKey)));
  const keys = rows[top]?.map(headingKey);
  const groups = new Map<string, Person[]>();
  const groupOf = new Map<string, string>();
  for (const row of rows.slice(top + 1)) {
    const under = (pattern: RegExp): string[] =>
      row.filter((value, i) => value !== "" && pattern.test(keys?.[i] ?? ""));
    const [name = ""] = keys ? under(GROUP) : row;
    const names = keys ? under(MEMBER) : row.slice(1).filter(Boolean);
    const ids = (keys ?? []).flatMap((key, i) =>
      ID.test(key) && row[i] ? [[row[i], kindOf(key, keys ?? [])] as const] : [],
    );
    const members =
      names.length > 1
        ? names.map(personCalled)
        : [personWith(personCalled(names[0] ?? ids[0]?.[0] ?? "").name, ids)];
    for (const member of name === "" ? [] : members.filter((person) => person.name !== "")) {
      const key = [member.name, ...member.ids].join();
      const earlier = groupOf.get(key);
      if (earlier !== undefined && earlier !== name)
        throw new BadInput(`${file}: ${quote(member.name)} is in both ${quote(earlier)} and ${quote(name)}.`);
      if (earlier === undefined) groups.set(name, [...(groups.get(name) ?? []), member]);
      groupOf.set(key, name);
    }
  }
  if (groups.size === 0)
    throw new BadInput(`${file} lists no groups. It should have the columns "group" and "student".`);
  return [...groups].map(([name, members]) => ({ name, members }));
}
