// Logins, from the folders that Classroom 50 and GitHub Classroom download. Classroom 50 writes
// CLASS-SLUG_submissions_DATE/CLASS-SLUG-LOGIN/ and scores.csv, and GitHub Classroom SLUG-submissions/SLUG-LOGIN/.
import { decodeText } from "@simplecity/common/encoding";
import { MEGABYTE } from "@simplecity/common/numbers";
import { type Person, personWith } from "../people/person.ts";
import { type Entry, SizeBudget } from "./entries.ts";
import type { MatchScore } from "./owners.ts";

/** The prefix of the students' folders, going by the download's name. Undefined if no folder has that prefix. */
export function namedPrefix(download: string, names: readonly string[]): string | undefined {
  const slug = /^(.+)[-_]submissions/i.exec(download)?.[1];
  const prefix = `${slug}-`.toLowerCase();
  return slug && names.some((name) => name.toLowerCase().startsWith(prefix)) ? prefix : undefined;
}

/** Classroom 50's list of scores, with the words in it. Some of them are the logins. */
export async function findScores(
  entries: readonly Entry[],
): Promise<{ entry: Entry; words: Set<string> } | undefined> {
  const entry = entries.find(({ parts, isFolder }) => !isFolder && parts.join("/") === "scores.csv");
  if (!entry || entry.refusal) return undefined;
  const text = await entry.read(new SizeBudget(32 * MEGABYTE)).then(decodeText, () => "");
  return /^.*\busername/i.test(text)
    ? { entry, words: new Set(text.toLowerCase().split(/[^\w-]+/)) }
    : undefined;
}

/**
 * Finds the prefix in a renamed download. Logins may also start alike, so it takes the split that gives the most known
 * logins.
 */
function likeliestPrefix(names: readonly string[], isKnown: (login: string) => boolean): string | undefined {
  const [first = ""] = names;
  const shared = [...first.matchAll(/-/g)]
    .map(({ index }) => first.slice(0, index + 1))
    .filter((prefix) => names.every((name) => name.startsWith(prefix)));
  const counts = shared.map((prefix) => names.filter((name) => isKnown(name.slice(prefix.length))).length);
  const most = Math.max(0, ...counts);
  if (most > 0) return shared[counts.indexOf(most)];
  return names.length > 1 ? shared.at(-1) : undefined;
}

/** `downloads` are the names of the folders around the students' own, and `scored` the words of scores.csv. */
export function addLogins(
  people: readonly Person[],
  downloads: readonly string[],
  scored: ReadonlySet<string> | undefined,
  matchScore: MatchScore = () => 0,
): void {
  const names = people.map(({ name }) => name.toLowerCase());
  // A lone folder, such as anne-marie, may only be a name.
  const isKnown = (login: string): boolean =>
    scored?.has(login) ||
    ((scored !== undefined || names.length > 1) && matchScore(personWith(login, [[login, "login"]])) > 0);
  const prefix =
    downloads.map((download) => namedPrefix(download, names)).findLast(Boolean) ??
    likeliestPrefix(names, isKnown);
  for (const person of people)
    if (prefix && person.name.toLowerCase().startsWith(prefix))
      person.login = person.name.slice(prefix.length);
}
