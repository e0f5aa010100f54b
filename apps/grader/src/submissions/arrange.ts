// Lays a student's files over the course's skeleton, where each was meant to go.
import { posix } from "node:path";
import { printable } from "@simplecity/common/escaping";
import type { Folder } from "@simplecity/engine/dialogues";
import picomatch from "picomatch";
import { isSource, MAKEFILE, SOURCE } from "./file-types.ts";

/** What Canvas adds to a name that has been uploaded before, at its first dot or at its last. */
const REUPLOAD_SUFFIX = /-([1-7]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.|$)/;

export interface Arranged {
  files: Folder;
  /** The student's own paths that were taken, and those that `submit` left out. */
  taken: string[];
  leftOut: string[];
  /** Set if different sources, from different folders, could each be the one for a place. */
  doubt?: string;
}

interface Placed {
  path: string;
  bytes: Uint8Array;
  place: string;
  /** The student's folder that corresponds to the skeleton's root. */
  root: string;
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

export function differsFrom(skeleton: Folder, place: string, bytes: Uint8Array): boolean {
  return Buffer.compare(bytes, skeleton.get(place) ?? Buffer.of()) !== 0;
}

function rootOf(path: string, place: string): string {
  if (path === place) return ".";
  return path.endsWith(`/${place}`) ? path.slice(0, -place.length - 1) : posix.dirname(path);
}

/**
 * Where several files want one path, takes the one from the folder that fills most of the skeleton. An unchanged
 * skeleton comes last.
 */
function choose(placed: readonly Placed[], skeleton: Folder): { chosen: Placed[]; doubt?: string } {
  const isChanged = ({ place, bytes }: Placed): boolean => differsFrom(skeleton, place, bytes);
  const changedRoots = new Set(placed.filter(isChanged).map(({ root }) => root));
  const filled = new Map<string, number>();
  for (const { root, place } of placed)
    if (changedRoots.has(root)) filled.set(root, (filled.get(root) ?? 0) + Number(skeleton.has(place)));
  const rank = ({ root }: Placed): number => filled.get(root) ?? -1;
  const byPlace = new Map(placed.toSorted((a, b) => rank(a) - rank(b)).map((file) => [file.place, file]));
  const chosen = placed.filter((file) => byPlace.get(file.place) === file);
  for (const other of placed) {
    const used = byPlace.get(other.place) as Placed;
    const isRival = other.root !== used.root && isChanged(other) && SOURCE.test(other.place);
    if (isRival && Buffer.compare(other.bytes, used.bytes) !== 0) {
      const doubt = `More than one folder could be the work to mark: ${used.path} was used, and not ${other.path}.`;
      return { chosen, doubt: printable(doubt) };
    }
  }
  return { chosen };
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
  const placed = [...own].map(([path, bytes]) => {
    const place = intendedPath(path, expected, mentioned, own);
    return { path, bytes, place, root: rootOf(path, place) };
  });
  const { chosen, doubt } = choose(
    placed.filter(({ place }) => isWanted(place)),
    skeleton,
  );
  return {
    files: new Map([...skeleton, ...chosen.map(({ place, bytes }) => [place, bytes] as const)]),
    taken: chosen.map(({ place }) => place),
    leftOut: placed.map(({ place }) => place).filter((place) => !isWanted(place)),
    doubt,
  };
}
