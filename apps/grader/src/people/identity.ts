// Decides whether two records are the same person, to follow students from one download to the next.
import { canvasNames, isExactName, isFromCanvas, isSimilarName } from "./names.ts";
import { ID_KINDS, type IdKind, idKey, type Person } from "./person.ts";

/** `unsure` is for the staff to settle. */
export type Identity = "same" | "different" | "unsure";

/** A person has one id of each of these kinds for the whole term. */
const PERMANENT_ID_KINDS = ID_KINDS.filter((kind) => kind !== "moodle" && kind !== "login");

function idsOf({ ids, kinds = {} }: Person, kind: IdKind): string[] {
  return ids.filter((id) => kinds[id] === kind).map(idKey);
}

/** Undefined unless both have an id of this kind. */
function sharesId(kind: IdKind, one: Person, other: Person): boolean | undefined {
  const own = idsOf(one, kind);
  const others = idsOf(other, kind);
  return own.length === 0 || others.length === 0 ? undefined : own.some((id) => others.includes(id));
}

/** Whether `one`'s name is `other`'s name as Canvas writes it, one of their ids, or their folder in sources/. */
function isAliasOf(one: Person, other: Person): boolean {
  const { name, login = name } = one;
  const ids = [...other.ids, ...(other.login ? [other.login] : [])];
  return (
    (isFromCanvas(one) && canvasNames(other.name).includes(name)) ||
    ids.some(
      (id) => [idKey(name), idKey(login)].includes(idKey(id)) || isExactName(name, `${other.name} ${id}`),
    )
  );
}

/** Moodle numbers its participants afresh for each assignment, so their numbers say nothing if `isRenumbered`. */
export function identityOf(one: Person, other: Person, isRenumbered = false): Identity {
  const byId = PERMANENT_ID_KINDS.map((kind) => sharesId(kind, one, other)).find(
    (same) => same !== undefined,
  );
  if (byId !== undefined) return byId ? "same" : "different";
  const byLogin = sharesId("login", one, other);
  const byNumber = sharesId("moodle", one, other);
  if (byLogin || (byNumber && !isRenumbered)) return "same";
  // A person can have several logins, but a worksheet gives each the same one every time.
  if (byLogin === false && byNumber !== undefined) return "different";
  if (isExactName(one.name, other.name))
    return byNumber === undefined || (isRenumbered && !one.isNameless) ? "same" : "unsure";
  if (isAliasOf(one, other) || isAliasOf(other, one)) return "same";
  return isSimilarName(one.name, other.name) ? "unsure" : "different";
}

/**
 * Whether a download is from another Moodle assignment: several names are known, but none of the participant numbers
 * is.
 */
export function isRenumbered(incoming: readonly Person[], existing: readonly Person[]): boolean {
  const numbered = existing.filter((old) => idsOf(old, "moodle").length > 0);
  const numbers = new Set(numbered.flatMap((old) => idsOf(old, "moodle")));
  const names = new Set(numbered.map(({ name }) => name));
  const given = incoming.filter((each) => idsOf(each, "moodle").length > 0);
  return (
    given.filter(({ name }) => names.has(name)).length > 1 &&
    !given.some((each) => idsOf(each, "moodle").some((id) => numbers.has(id)))
  );
}

/**
 * Pairs each incoming person with at most one existing one. Exact matches go first, and an ambiguous match is left
 * unpaired.
 */
export function pairPeople<New, Old>(
  incoming: readonly New[],
  existing: readonly Old[],
  personOf: (item: New | Old) => Person,
  areRenumbered: boolean,
): Map<New, Old> {
  const pairs = new Map<New, Old>();
  const isSame = (one: Person, other: Person): boolean => identityOf(one, other, areRenumbered) === "same";
  const tests = [
    (one: Person, other: Person): boolean =>
      one.name === other.name && one.ids.join() === other.ids.join() && isSame(one, other),
    (one: Person, other: Person): boolean => one.name === other.name && isSame(one, other),
    isSame,
  ];
  for (const test of tests) {
    const taken = new Set(pairs.values());
    const free = existing.filter((old) => !taken.has(old));
    const fits = incoming
      .filter((each) => !pairs.has(each))
      .map((each) => ({ each, found: free.filter((old) => test(personOf(each), personOf(old))) }));
    for (const { each, found } of fits) {
      const [old] = found;
      if (
        old &&
        found.length === 1 &&
        fits.every((other) => other.each === each || !other.found.includes(old))
      )
        pairs.set(each, old);
    }
  }
  return pairs;
}

/** Adds the ids that a person was known by before. A plain folder's name does not replace their full name. */
export function withIdsOf(person: Person, old: Person): Person {
  const hasNumber = idsOf(person, "moodle").length > 0;
  const ids = old.ids.filter((id) => !hasNumber || old.kinds?.[id] !== "moodle");
  const kinds = Object.fromEntries(ids.map((id) => [id, old.kinds?.[id]]));
  const name = person.ids.length === 0 && !person.login ? old.name : person.name;
  return {
    ...person,
    name,
    ids: [...new Set([...person.ids, ...ids])],
    kinds: { ...kinds, ...person.kinds },
  };
}
