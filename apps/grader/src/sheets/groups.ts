import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import { warn } from "../messages.ts";
import { isLooseName, isSimilarName } from "../people/names.ts";
import { type Group, type IdKind, type Member, personWith } from "../people/person.ts";
import { headingKey, readSheet, unescapeFormula } from "./sheet.ts";

const GROUP = /^(group|team)(name)?$/;
const MEMBER = /^(student|member|(full)?name)s?\d*$/;
const ID = /^((canvas|sis)?(user|login|student)?id|email(address)?|idnumber)$/;
const COMPONENTS = /^components?$/;
/** The rest of Canvas's export of a group set. */
const CANVAS_OWN = /^(sections|(canvas)?groupid)$/;

/** In Canvas's export, `user_id` beside `canvas_user_id` is the student number. A bare `id` could be any. */
function kindOf(key: string, keys: readonly string[]): IdKind | undefined {
  if (key.startsWith("canvas")) return "canvas";
  return /^(user)?id$/.test(key) && !keys.includes("canvasuserid")
    ? undefined
    : /login|email/.test(key)
      ? "login"
      : "student";
}

function checkHeadings(file: string, headings: readonly string[], rows: readonly string[][]): void {
  const isKnown = (heading: string): boolean =>
    [GROUP, MEMBER, ID, COMPONENTS, CANVAS_OWN].some((pattern) => pattern.test(headingKey(heading)));
  const unknown = headings.filter((heading) => heading !== "" && !isKnown(heading));
  const typo = unknown.find((heading) => isSimilarName(heading, "components"));
  if (typo) throw new BadInput(`${file}: the column ${quote(typo)} is not known. Did you mean "components"?`);
  if (unknown.length > 0)
    warn(
      `${file}: ${listed(unknown.map(quote), "and")} is no column that the grader knows, and was not used.`,
    );
  const stray = rows.flatMap((row) => row.filter((value, i) => value !== "" && !headings[i]))[0];
  if (stray !== undefined)
    throw new BadInput(
      `${file}: ${quote(stray)} is under no heading. Put quotes around a cell that holds a comma.`,
    );
}

function componentsIn(file: string, cells: readonly string[], known: readonly string[]): string[] {
  const words = cells
    .flatMap((cell) => cell.toLowerCase().split(/[\s,;/+&]+/))
    .filter((word) => word && word !== "and");
  const unknown = words.find((word) => !known.includes(word));
  if (unknown === undefined) return [...new Set(words)];
  throw new BadInput(
    known.length > 0
      ? `${file}: ${quote(unknown)} is not a component. They are ${listed(known, "and")}.`
      : `${file} gives components, but a suite has none. Mark by the rubric, or take that column out.`,
  );
}

/**
 * With headings, a row holds a group and one or more members, as in Canvas's own export of a group set.
 * With none, it holds a group's name and then its members. `known` are the components that a member can answer for.
 */
export function readGroups(path: string, known: readonly string[] = []): Group[] {
  const { file, rows: cells } = readSheet(path);
  const rows = cells.map((row) => row.map(({ value }) => value));
  const isHeading = (keys: string[]): boolean =>
    keys.some((key) => GROUP.test(key)) && keys.some((key) => MEMBER.test(key) || ID.test(key));
  const top = rows.findIndex((row) => isHeading(row.map(headingKey)));
  const keys = rows[top]?.map(headingKey);
  if (keys) checkHeadings(file, rows[top] ?? [], rows.slice(top + 1));
  else if (rows[0]?.some((value) => COMPONENTS.test(headingKey(value))))
    throw new BadInput(
      `${file} has a column of components, so it needs the headings "group" and "student" too.`,
    );
  const groups = new Map<string, Member[]>();
  const seen = new Map<string, { group: string; member: Member }>();
  for (const row of rows.slice(top + 1)) {
    const under = (pattern: RegExp): string[] =>
      row.filter((value, i) => value !== "" && pattern.test(keys?.[i] ?? ""));
    const [written = ""] = keys ? under(GROUP) : row;
    const name = [...groups.keys()].find((other) => isLooseName(other, written)) ?? written;
    const names = keys ? under(MEMBER) : row.slice(1).filter(Boolean);
    const ids = (keys ?? []).flatMap((key, i) =>
      ID.test(key) && row[i] ? [[row[i], kindOf(key, keys ?? [])] as const] : [],
    );
    const members: Member[] =
      names.length > 1
        ? names.map((each) => ({ name: unescapeFormula(each), ids: [] }))
        : [personWith(unescapeFormula(names[0] ?? ids[0]?.[0] ?? ""), ids)];
    const components = componentsIn(file, under(COMPONENTS), known);
    if (components.length > 0 && (name === "" || members.length > 1 || members[0]?.name === ""))
      throw new BadInput(
        `${file}: the components ${quote(components.join(" "))} need a row with a group and one member.`,
      );
    for (const member of name === "" ? [] : members.filter((person) => person.name !== "")) {
      const key = [member.name, ...member.ids].join();
      const earlier = seen.get(key);
      if (earlier && earlier.group !== name)
        throw new BadInput(
          `${file}: ${quote(member.name)} is in both ${quote(earlier.group)} and ${quote(name)}.`,
        );
      if (!earlier) groups.set(name, [...(groups.get(name) ?? []), member]);
      const kept = earlier?.member ?? member;
      if (components.length > 0) kept.components = [...new Set([...(kept.components ?? []), ...components])];
      seen.set(key, { group: name, member: kept });
    }
  }
  if (groups.size === 0)
    throw new BadInput(`${file} lists no groups. It should have the columns "group" and "student".`);
  return [...groups].map(([name, members]) => ({ name, members }));
}
