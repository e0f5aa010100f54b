// Lays a student's files over the course's skeleton, where each was meant to go.
import { posix } from "node:path";
import type { Folder } from "@simplecity/engine/dialogues";
import picomatch from "picomatch";
import { isSource, MAKEFILE } from "./kinds.ts";

/** What Canvas adds to a name that has been uploaded before, at its first dot or at its last. */
const REUPLOAD_SUFFIX = /-([1-7]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.|$)/;

export interface Arranged {
  files: Folder;
  /** The student's own paths that were taken, and those that `submit` left out. */
  taken: string[];
  leftOut: string[];
}

/** The file names that includes, imports and makefiles speak of. */
function namesMentioned(files: Folder): Set<string> {
  const names = new Set<string>();
  for (const [path, bytes] of files) {
    if (!isSource(posix.basename(path).replace(REUPLOAD_SUFFIX, ""))) continue;
    const text = Buffer.from(bytes).toString("latin1");
    for (const [name] of text.matchAll(/(?<![\w+-])[\w+-][\w.+-]{0,80}\.(?:c|cc|cpp|cxx|h|hh|hpp)\b/g))
      names.add(name);
    for (const [, stem] of text.matchAll(/(?<![\w+-])([\w+-][\w.+-]{0,80})\.o\b/g))
      names.add(`${stem}.cpp`).add(`${stem}.c`);
    for (const [, stem] of text.matchAll(/\b(?:import|from|class) (\w{1,80})/g))
      names.add(`${stem}.py`).add(`${stem}.java`);
  }
  return names;
}

/** `part-1.cpp` may be a real name, so a suffix is undone only with evidence. */
function intendedPath(
  path: string,
  expected: readonly string[],
  mentioned: ReadonlySet<string>,
  own: Folder,
): string {
  if (expected.includes(path)) return path;
  const name = posix.basename(path);
  const bare = mentioned.has(name) ? name : name.replace(REUPLOAD_SUFFIX, "");
  for (const wanted of [name, bare]) {
    const places = expected.filter((place) => posix.basename(place).toLowerCase() === wanted.toLowerCase());
    const [place] = places;
    if (place && places.length === 1 && !own.has(place)) return place;
  }
  const renamed = posix.join(posix.dirname(path), bare);
  return (mentioned.has(bare) || MAKEFILE.test(bare)) && !own.has(renamed) ? renamed : path;
}

export function arrange(own: Folder, skeleton: Folder, submit: readonly string[] | undefined): Arranged {
  const patterns = submit?.flatMap((pattern) => [
    pattern.replace(/\/$/, ""),
    `${pattern.replace(/\/$/, "")}/**`,
  ]);
  const isWanted = patterns ? picomatch(patterns) : (): boolean => true;
  const expected = [
    ...new Set([...skeleton.keys(), ...(submit ?? []).filter((path) => /^[^*?[{]+\.\w+$/.test(path))]),
  ];
  const mentioned = namesMentioned(new Map([...skeleton, ...own]));
  const arranged = { files: new Map(skeleton), taken: [] as string[], leftOut: [] as string[] };
  for (const [path, bytes] of own) {
    const intended = intendedPath(path, expected, mentioned, own);
    if (isWanted(intended)) arranged.files.set(intended, bytes);
    (isWanted(intended) ? arranged.taken : arranged.leftOut).push(intended);
  }
  return arranged;
}
