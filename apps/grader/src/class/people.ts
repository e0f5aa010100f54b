// Whether two spellings mean one student.
import type { Person } from "../submissions/roster.ts";

function letters(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A name in each order that it may be written: "Mira Okoye", "Okoye, Mira" and "okoyemira" share one. */
function nameKeys(name: string): string[] {
  const words = name
    .split(/[\s,_]+/)
    .map(letters)
    .filter(Boolean);
  return words.length === 0
    ? [name]
    : words.map((_, i) => [...words.slice(i), ...words.slice(0, i)].join(""));
}

function idKey(id: string): string {
  // A spreadsheet drops an id's leading zeros, and may add a decimal point.
  return id
    .toLowerCase()
    .replace(/^'/, "")
    .replace(/^0*(\d+)(\.0)?$/, "$1");
}

/** Finds people by an id first, and by name only when that fails. */
export class Directory<Item> {
  private readonly byId = new Map<string, Set<Item>>();
  private readonly byName = new Map<string, Set<Item>>();

  add(item: Item, { name, ids }: Person): void {
    const file = (index: Map<string, Set<Item>>, key: string): unknown =>
      index.set(key, (index.get(key) ?? new Set()).add(item));
    for (const id of [name, ...ids].filter(Boolean)) file(this.byId, idKey(id));
    for (const key of nameKeys(name)) file(this.byName, key);
  }

  /** More than one means that the person cannot be told from a namesake. */
  find({ name, ids }: Person): Item[] {
    const exact = [...ids, name].filter(Boolean).map((id) => this.byId.get(idKey(id)));
    const found =
      exact.find(Boolean) ?? new Set(nameKeys(name).flatMap((key) => [...(this.byName.get(key) ?? [])]));
    return [...found];
  }
}

/** Someone as a cell of a sheet names them, which may be by name or by id. */
export function personCalled(text: string): Person {
  return { name: text.replace(/^'(?=[=+\-@])/, ""), ids: [] };
}
