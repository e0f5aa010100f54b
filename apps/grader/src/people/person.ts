import { printable } from "@simplecity/common/escaping";

/**
 * The systems that issue ids. Canvas's user 12, Moodle's participant 12 and student number 12 are three people, so an
 * id is compared only with others of its kind. The record stores these names, so never rename one.
 */
export const ID_KINDS = ["canvas", "moodle", "student", "login"] as const;
export type IdKind = (typeof ID_KINDS)[number];

export interface Person {
  name: string;
  /** Their ids, such as a student number or a login. The first is the one shown. */
  ids: string[];
  /** The kind of each id, where it is known. */
  kinds?: Record<string, IdKind | undefined>;
  /** What may be their login, going by the name of a GitHub Classroom folder. */
  login?: string;
  /** Set if the name is only a label, as under anonymous marking. */
  isNameless?: boolean;
}

export function personWith(
  name: string,
  ids: readonly (readonly [string | null | undefined, IdKind | undefined])[],
): Person {
  const given = ids.filter((pair): pair is [string, IdKind | undefined] => Boolean(pair[0]));
  return { name, ids: [...new Set(given.map(([id]) => id))], kinds: Object.fromEntries(given.toReversed()) };
}

/** A name with its id, for a message. */
export function personLabel({ name, ids: [id] }: Person): string {
  return printable(id && id !== name ? `${name} (${id})` : name);
}

export interface Member extends Person {
  /** The rubric's components that they are responsible for. */
  components?: string[];
}

export interface Group {
  name: string;
  members: Member[];
  /** Set if a Moodle worksheet gave it, and not the staff's own list. */
  isFromWorksheet?: boolean;
}

export function idKey(id: string): string {
  // A spreadsheet drops an id's leading zeros, and may add a decimal point.
  return id
    .normalize("NFC")
    .toLowerCase()
    .replace(/^'/, "")
    .replace(/^0*(\d+)(\.0)?$/, "$1");
}

/**
 * Student numbers and logins can be compared, since schools use one as the other. A site's own ids match only their own
 * kind.
 */
export function kindsAgree(one: IdKind | undefined, other: IdKind | undefined): boolean {
  const family = (kind: IdKind): string => (kind === "login" ? "student" : kind);
  return one === undefined || other === undefined || family(one) === family(other);
}
