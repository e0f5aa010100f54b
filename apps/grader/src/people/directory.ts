// An index of people, such as a gradebook's rows or the class, to look someone up by an id or a name.
import {
  accentsAgree,
  canvasNames,
  isFromCanvas,
  isSimilarName,
  nameKeys,
  namesAgree,
  spelling,
} from "./names.ts";
import { type IdKind, idKey, kindsAgree, type Person } from "./person.ts";

interface IndexEntry<Item> {
  item: Item;
  person: Person;
  kind?: IdKind;
}

function addTo<Item>(index: Map<string, IndexEntry<Item>[]>, key: string, entry: IndexEntry<Item>): void {
  index.set(key, [...(index.get(key) ?? []), entry]);
}

const distinctItems = <Item>(found: readonly IndexEntry<Item>[]): Item[] => [
  ...new Set(found.map(({ item }) => item)),
];

export class Directory<Item> {
  private readonly byId = new Map<string, IndexEntry<Item>[]>();
  /** Each key starts with a word that says how the name was normalized. */
  private readonly byName = new Map<string, IndexEntry<Item>[]>();
  private readonly people: Person[] = [];

  static of<Item>(items: readonly Item[], personOf: (item: Item) => Person): Directory<Item> {
    const directory = new Directory<Item>();
    for (const item of items) directory.add(item, personOf(item));
    return directory;
  }

  add(item: Item, person: Person): void {
    const { name, ids, login, kinds } = person;
    for (const id of ids) addTo(this.byId, idKey(id), { item, person, kind: kinds?.[id] });
    if (login)
      addTo(this.byId, idKey(login), { item, person: { ...person, isNameless: true }, kind: "login" });
    const keys = [
      `exact ${spelling(name)}`,
      `lower ${spelling(name).toLowerCase()}`,
      `id ${idKey(name)}`,
      ...nameKeys(name).map((key) => `rotated ${key}`),
      ...(isFromCanvas(person)
        ? [`canvas ${name.normalize("NFC")}`]
        : canvasNames(name).map((each) => `file ${each}`)),
    ];
    for (const key of keys) addTo(this.byName, key, { item, person });
    this.people.push(person);
  }

  /** Finds those whose name or id is exactly what staff typed. Several results mean that the text is ambiguous. */
  findExact(text: string): Item[] {
    const byName = [
      this.under(`exact ${spelling(text)}`),
      this.under(`lower ${spelling(text).toLowerCase()}`),
      this.under(`file ${text.normalize("NFC")}`, ...canvasNames(text).map((each) => `canvas ${each}`)),
    ].find((found) => found.length > 0);
    const byNumber = this.under(`id ${idKey(text)}`).filter(({ person }) => /^\d+$/.test(person.name));
    return distinctItems([...(byName ?? []), ...(this.byId.get(idKey(text)) ?? []), ...byNumber]);
  }

  /** The people to suggest for a name that matches nobody exactly. */
  similarTo(text: string): Person[] {
    return this.people.filter(({ name }) => isSimilarName(text, name));
  }

  /** Those who have one of the person's ids, whatever their names. */
  withIdOf(person: Person): Item[] {
    return distinctItems(this.sharingAnId(person));
  }

  /**
   * Finds a person by id, or else by name. Several results mean that it is ambiguous. A match by id is dropped if the
   * names disagree.
   */
  find(person: Person): Item[] {
    const { name, ids, login } = person;
    const sharing = this.sharingAnId(person);
    if (sharing.length > 0) return distinctItems(sharing.filter((entry) => namesAgree(person, entry.person)));
    // A folder or a cell may hold an id where a name would stand. A namesake with another id of the same kind is someone else.
    const isOther = (entry: IndexEntry<Item>): boolean =>
      ids.some(
        (id) =>
          person.kinds?.[id] &&
          person.kinds[id] !== "login" &&
          Object.values(entry.person.kinds ?? {}).includes(person.kinds[id]),
      );
    const namesakes = nameKeys(name)
      .flatMap((key) => this.under(`rotated ${key}`))
      .filter((entry) => accentsAgree(name, entry.person.name));
    const tiers = [
      [...(this.byId.get(idKey(name)) ?? []), ...this.under(`id ${idKey(name)}`)],
      ids.flatMap((id) => this.under(`id ${idKey(id)}`)),
      namesakes,
      login ? (this.byId.get(idKey(login)) ?? []).filter(({ kind }) => kindsAgree(kind, "login")) : [],
    ];
    return distinctItems(
      tiers.map((tier) => tier.filter((entry) => !isOther(entry))).find((tier) => tier.length > 0) ?? [],
    );
  }

  private under(...keys: string[]): IndexEntry<Item>[] {
    return keys.flatMap((key) => this.byName.get(key) ?? []);
  }

  private sharingAnId({ ids, kinds }: Person): IndexEntry<Item>[] {
    const found = ids.map((id) =>
      (this.byId.get(idKey(id)) ?? []).filter(({ kind }) => kindsAgree(kind, kinds?.[id])),
    );
    return found.find((some) => some.length > 0) ?? [];
  }
}
