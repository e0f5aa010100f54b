// Whether two spellings mean one student.
import type { IdKind, Person } from "./person.ts";

function letters(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function wordsOf(name: string): string[] {
  return name
    .split(/[\s,_]+/)
    .map(letters)
    .filter(Boolean);
}

/** A name in each order that it may be written: "Mira Okoye", "Okoye, Mira" and "okoyemira" share one. */
function nameKeys(name: string): string[] {
  const words = wordsOf(name);
  return words.length === 0
    ? [name]
    : words.map((_, i) => [...words.slice(i), ...words.slice(0, i)].join(""));
}

/** A download may drop a name's accents. But two names that both have them, and differ in them, are two people's. */
function accentsAgree(one: string, other: string): boolean {
  const accented = (name: string): string =>
    (
      name
        .normalize("NFD")
        .toLowerCase()
        .match(/\p{L}\p{M}+/gu) ?? []
    )
      .sort()
      .join();
  return accented(one) === accented(other) || accented(one) === "" || accented(other) === "";
}

/** For groups, whose names keep their order. Team 1.1 is not Team 11. */
export function isLooseName(one: string, other: string): boolean {
  const keyOf = (name: string): string => letters(name.replace(/(?<=\d)[^\p{L}\p{N}]+(?=\d)/gu, "x")) || name;
  return keyOf(one) === keyOf(other) && accentsAgree(one, other);
}

export function idKey(id: string): string {
  // A spreadsheet drops an id's leading zeros, and may add a decimal point.
  return id
    .normalize("NFC")
    .toLowerCase()
    .replace(/^'/, "")
    .replace(/^0*(\d+)(\.0)?$/, "$1");
}

/** Whether two names could be one person's. People change or shorten one part of a name, but not all of it. */
function namesAgree(one: Person, other: Person): boolean {
  if ([one, other].some(({ name, isNameless, ids }) => isNameless || name === "" || ids.includes(name)))
    return true;
  // A Moodle team's number can be a participant's, and its name can share a word with theirs.
  if ([one, other].every(({ ids, kinds }) => kinds?.[ids[0] ?? ""] === "moodle")) {
    const isWithin = (part: Person, whole: Person): boolean =>
      wordsOf(part.name).every((word) => wordsOf(whole.name).includes(word));
    return isWithin(one, other) || isWithin(other, one) || isLooseName(one.name, other.name);
  }
  // Canvas runs a name's words together.
  const isPartOf = (word: string, name: string): boolean =>
    wordsOf(name).some(
      (whole) => whole === word || (word.length > 2 && (whole.startsWith(word) || whole.endsWith(word))),
    );
  return (
    nameKeys(one.name).some((key) => nameKeys(other.name).includes(key)) ||
    wordsOf(one.name).some((word) => isPartOf(word, other.name)) ||
    wordsOf(other.name).some((word) => isPartOf(word, one.name))
  );
}

/** A student number may be kept as a login, and the other way round. The two sites' own numbers are nothing else. */
function kindsAgree(one: IdKind | undefined, other: IdKind | undefined): boolean {
  const family = (kind: IdKind): string => (kind === "login" ? "student" : kind);
  return one === undefined || other === undefined || family(one) === family(other);
}

interface Listed<Item> {
  item: Item;
  person: Person;
  kind?: IdKind;
}

function file<Item>(index: Map<string, Listed<Item>[]>, key: string, listed: Listed<Item>): void {
  index.set(key, [...(index.get(key) ?? []), listed]);
}

const itemsOf = <Item>(found: readonly Listed<Item>[]): Item[] => [...new Set(found.map(({ item }) => item))];

/** Finds people by an id first, and by name only when that fails. */
export class Directory<Item> {
  private readonly byId = new Map<string, Listed<Item>[]>();
  private readonly byName = new Map<string, Listed<Item>[]>();

  add(item: Item, person: Person): void {
    for (const id of person.ids) file(this.byId, idKey(id), { item, person, kind: person.kinds?.[id] });
    if (person.login)
      file(this.byId, idKey(person.login), { item, person: { ...person, isNameless: true }, kind: "login" });
    for (const key of [...nameKeys(person.name), `=${idKey(person.name)}`])
      file(this.byName, key, { item, person });
  }

  /** Those who have one of the person's ids, whatever their names. */
  withIdOf(person: Person): Item[] {
    return itemsOf(this.sharingAnId(person));
  }

  /** More than one means that the person cannot be told from another. An id never counts against a name that disagrees. */
  find(person: Person): Item[] {
    const { name, ids, login } = person;
    const sharing = this.sharingAnId(person);
    if (sharing.length > 0) return itemsOf(sharing.filter((listed) => namesAgree(person, listed.person)));
    // A folder or a cell may hold an id where a name would stand. A namesake with another id of the same kind is someone else.
    const isOther = (listed: Listed<Item>): boolean =>
      ids.some(
        (id) =>
          person.kinds?.[id] &&
          person.kinds[id] !== "login" &&
          Object.values(listed.person.kinds ?? {}).includes(person.kinds[id]),
      );
    const namesakes = nameKeys(name)
      .flatMap((key) => this.byName.get(key) ?? [])
      .filter((listed) => accentsAgree(name, listed.person.name));
    const tiers = [
      [...(this.byId.get(idKey(name)) ?? []), ...(this.byName.get(`=${idKey(name)}`) ?? [])],
      ids.flatMap((id) => this.byName.get(`=${idKey(id)}`) ?? []),

      namesakes,
      login ? (this.byId.get(idKey(login)) ?? []).filter(({ kind }) => kindsAgree(kind, "login")) : [],
    ];
    return itemsOf(
      tiers.map((tier) => tier.filter((listed) => !isOther(listed))).find((tier) => tier.length > 0) ?? [],
    );
  }

  private sharingAnId({ ids, kinds }: Person): Listed<Item>[] {
    const found = ids.map((id) =>
      (this.byId.get(idKey(id)) ?? []).filter(({ kind }) => kindsAgree(kind, kinds?.[id])),
    );
    return found.find((some) => some.length > 0) ?? [];
  }
}

/** Someone as a cell of a sheet names them, which may be by name or by id. */
export function personCalled(text: string): Person {
  return { name: text.replace(/^'(?=[=+\-@])/, ""), ids: [] };
}
