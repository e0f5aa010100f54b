// Every comparison of two names. From the strictest to the loosest:
//
//   isExactName     for a name that staff typed, where a wrong match would change the wrong student's mark
//   isLooseName     for a group's name, which sites and spreadsheets spell in different ways
//   namesAgree      to confirm a match that was made by id
//   isSimilarName   only to suggest a name, or to hold a mark
import { distance } from "fastest-levenshtein";
import type { Person } from "./person.ts";

/** Normalizes spaces, underscores, apostrophes and "Last, First". */
export function spelling(name: string): string {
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
  // "Student 12" and "Student 13" are two people, and not a typo.
  if (typed.length === 0 || known.length === 0 || digitsOf(typed) !== digitsOf(known)) return false;
  if (typed.every((word) => known.includes(word)) || known.every((word) => typed.includes(word))) return true;
  const whole = known.join("");
  const typos = Math.min(2, Math.floor(whole.length / 4));
  return typed.some((_, i) => distance([...typed.slice(i), ...typed.slice(0, i)].join(""), whole) <= typos);
}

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
export function nameKeys(name: string): string[] {
  const words = wordsOf(name);
  return words.length === 0
    ? [name]
    : words.map((_, i) => [...words.slice(i), ...words.slice(0, i)].join(""));
}

/** A download may drop a name's accents. But two names that both have them, and differ in them, are two people's. */
export function accentsAgree(one: string, other: string): boolean {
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

/** Whether two names could be one person's. People change or shorten one part of a name, but not all of it. */
export function namesAgree(one: Person, other: Person): boolean {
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
