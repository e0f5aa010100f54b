// Whether a name that staff typed is exactly someone's, or only like it.
import { distance } from "fastest-levenshtein";
import { idKey } from "./directory.ts";
import type { Person } from "./person.ts";

/** What writing a name in a folder or a cell changes without changing whose it is: spaces, underscores and "Last, First". */
function spelling(name: string): string {
  const plain = name.normalize("NFC").replace(/[\u2018\u2019]/g, "'");
  const [, last, first] = /^([^,]+),([^,]+)$/.exec(plain) ?? [];
  return (last ? `${first} ${last}` : plain).replace(/[\s_]+/g, " ").trim();
}

export function isExactName(one: string, other: string): boolean {
  return spelling(one).toLowerCase() === spelling(other).toLowerCase();
}

/** Canvas names a file by the last name and then the first, in lower case, with only their letters. */
export function canvasNames(name: string): string[] {
  const squashed = (text: string): string =>
    text
      .normalize("NFC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_]/gu, "");
  if (name.includes(",")) return [squashed(name)];
  const words = name.split(/\s+/);
  return words.slice(1).map((_, i) => squashed([...words.slice(i + 1), ...words.slice(0, i + 1)].join("")));
}

export function isFromCanvas({ name, kinds = {} }: Person): boolean {
  return !/\s/.test(name) && Object.values(kinds).includes("canvas");
}

/** Finds those whom a text names exactly. More than one means that it could be any of them. */
export class Names<Item> {
  private readonly index = new Map<string, Set<Item>>();
  private readonly all: [Item, Person][] = [];

  add(item: Item, person: Person): void {
    const { name, ids, login } = person;
    const keys = [
      `name ${spelling(name)}`,
      `loose ${spelling(name).toLowerCase()}`,
      ...(isFromCanvas(person)
        ? [`canvas ${name.normalize("NFC")}`]
        : canvasNames(name).map((each) => `file ${each}`)),
      ...[...ids, ...(login ? [login] : []), ...(/^\d+$/.test(name) ? [name] : [])].map(
        (id) => `id ${idKey(id)}`,
      ),
    ];
    for (const key of keys) this.index.set(key, (this.index.get(key) ?? new Set()).add(item));
    this.all.push([item, person]);
  }

  find(text: string): Item[] {
    const under = (...keys: string[]): Item[] => keys.flatMap((key) => [...(this.index.get(key) ?? [])]);
    const byName = [
      under(`name ${spelling(text)}`),
      under(`loose ${spelling(text).toLowerCase()}`),
      under(`file ${text.normalize("NFC")}`, ...canvasNames(text).map((each) => `canvas ${each}`)),
    ].find((found) => found.length > 0);
    const byId = under(`id ${idKey(text)}`);
    return [...new Set([...(byName ?? []), ...byId])];
  }

  /** Those who may have been meant: by other accents or order, by part of their name, or by a slip of the hand. */
  like(text: string): Person[] {
    return this.all.flatMap(([, person]) => (isSimilarName(text, person.name) ? person : []));
  }
}

export function isSimilarName(text: string, name: string): boolean {
  const wordsOf = (each: string): string[] =>
    spelling(each)
      .normalize("NFD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const typed = wordsOf(text);
  const known = wordsOf(name);
  const digitsOf = (words: string[]): string => words.join("").replace(/\D/g, "");
  // Those who are numbered differ by a digit and no more.
  if (typed.length === 0 || known.length === 0 || digitsOf(typed) !== digitsOf(known)) return false;
  if (typed.every((word) => known.includes(word)) || known.every((word) => typed.includes(word))) return true;
  const whole = known.join("");
  const typos = Math.min(2, Math.floor(whole.length / 4));
  return typed.some((_, i) => distance([...typed.slice(i), ...typed.slice(0, i)].join(""), whole) <= typos);
}
