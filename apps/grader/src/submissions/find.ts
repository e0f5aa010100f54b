// Finds who handed in what, in a folder or in a download from Canvas, Moodle, Gradescope or Classroom 50.
import { basename, resolve } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import { naturalOrder } from "../files.ts";
import { warn } from "../messages.ts";
import type { Person } from "../people/person.ts";
import { addLogins, findScores, namedPrefix } from "./classroom.ts";
import {
  ARCHIVE,
  archiveEntries,
  type Entry,
  folderEntries,
  isJunk,
  SizeBudget,
  zipEntries,
} from "./entries.ts";
import { isSource } from "./file-types.ts";
import {
  type EntryOwner,
  GRADESCOPE_INDEX,
  type MatchScore,
  ownerInDownload,
  readGradescopeIndex,
} from "./owners.ts";

export interface FoundSubmission {
  people: Person[];
  /** Their paths are relative to the submission's root. */
  entries: Entry[];
  markedLate?: boolean;
  handedIn?: number;
  /** Set if it is only a folder or a file with a name, which says nothing of a team or of lateness. */
  isBare?: boolean;
  /** Why its mark must wait for the staff, whatever the program does. */
  doubt?: string;
  /** Identifies it within the download, and is the same in the next one. */
  source: string;
}

const PROJECT_FOLDER = /^(src|sources?|include|headers?|buildings|lib|bin|build|obj|tests?)$/i;

function ownerByName({ parts: [first = "", ...rest], isFolder }: Entry): EntryOwner | undefined {
  if (isFolder || rest.length > 0) return { person: { name: first, ids: [] }, parts: rest };
  const isWork = ARCHIVE.test(first) || isSource(first);
  return isWork
    ? { person: { name: first.replace(/(\.tar)?\.[^.]+$/i, ""), ids: [] }, parts: [first] }
    : undefined;
}

function isDownload(entries: readonly Entry[]): boolean {
  const owned = entries.filter((entry) => ownerInDownload(entry)).length;
  return owned > entries.length / 2 || entries.some(({ parts }) => parts.join("/") === GRADESCOPE_INDEX);
}

interface Unwrapped {
  entries: Entry[];
  /** The names of the folders and zips around them, from the outermost. */
  wrappers: string[];
}

/** Whether this is a download from Classroom 50 or GitHub Classroom, which may hold only one student. */
async function isClassroom({ entries, wrappers }: Unwrapped): Promise<boolean> {
  const names = entries.map(({ parts }) => parts[0] ?? "");
  const isRepository = (name: string): boolean => !/[-_]submissions/i.test(name);
  if (namedPrefix(wrappers.at(-1) ?? "", names.filter(isRepository))) return true;
  return !names.some(isSource) && (await findScores(entries)) !== undefined;
}

/** The entries inside the folders or the zip that a whole class came wrapped in. */
async function unwrapped(outer: Unwrapped): Promise<Unwrapped> {
  const { entries, wrappers } = outer;
  const usable = entries.filter(({ refusal }) => !refusal);
  const [first] = usable;
  if (
    !first ||
    wrappers.length > 5 ||
    isDownload(usable) ||
    usable.some(({ parts }) => parts[0] !== first.parts[0])
  )
    return outer;
  if (await isClassroom(outer)) return outer;
  const isZip =
    usable.length === 1 && !first.isFolder && first.parts.length === 1 && ARCHIVE.test(first.parts.join());
  const inner = isZip
    ? await archiveEntries(first, new SizeBudget(256 * MEGABYTE)).catch(() => [])
    : entries.map((entry) =>
        entry.parts[0] === first.parts[0] ? { ...entry, parts: entry.parts.slice(1) } : entry,
      );
  const deeper = await unwrapped({
    entries: inner.filter(({ parts }) => parts.length > 0 && !parts.some(isJunk)),
    wrappers: [...wrappers, first.parts[0] ?? ""],
  });
  // One folder could also be a class of one, whose work has sources or a project's folders at its top.
  const tops = new Set(
    deeper.entries.flatMap((entry) => (ownerByName(entry) ? entry.parts.slice(0, 1) : [])),
  );
  const isClass = tops.size > 1 && ![...tops].some((name) => isSource(name) || PROJECT_FOLDER.test(name));
  return isDownload(deeper.entries) || isClass || (await isClassroom(deeper)) ? deeper : outer;
}

async function addGradescopeIndex(index: Entry, submissions: Map<string, FoundSubmission>): Promise<void> {
  for (const [folder, { people, handedIn }] of await readGradescopeIndex(index)) {
    const submission = submissions.get(folder) ?? {
      people: [{ name: folder, ids: [] }],
      entries: [],
      source: folder,
    };
    submissions.set(folder, { ...submission, ...(people.length > 0 && { people }), handedIn });
  }
}

async function entriesOf(path: string): Promise<Entry[]> {
  try {
    return fs.statSync(path).isDirectory() ? folderEntries(path) : await zipEntries(path);
  } catch (error) {
    throw new BadInput(`Could not open ${fileLabel(path)} as a folder or a zip: ${causeOf(error)}.`);
  }
}

/** `ignored` names what lies among the submissions but is not one, such as the results' folder. */
export async function findSubmissions(
  path: string,
  ignored: readonly string[] = [],
  matchScore?: MatchScore,
): Promise<FoundSubmission[]> {
  const all = (await entriesOf(path)).filter(
    ({ parts }) => parts.length > 0 && !parts.some(isJunk) && !ignored.includes(parts[0] ?? ""),
  );
  const { entries, wrappers } = await unwrapped({ entries: all, wrappers: [basename(resolve(path))] });
  const scores = await findScores(entries);
  const fromDownload = isDownload(entries);
  const submissions = new Map<string, FoundSubmission>();
  const index = entries.find(({ parts }) => parts.join("/") === GRADESCOPE_INDEX);
  for (const entry of entries) {
    const isStray =
      entry.refusal &&
      (entry.parts[0] === ".." ||
        !entries.some((other) => !other.refusal && other.parts[0] === entry.parts[0]));
    const owner = isStray
      ? undefined
      : ((fromDownload ? ownerInDownload(entry, matchScore) : undefined) ?? ownerByName(entry));
    if (!owner) {
      if (entry !== index && entry !== scores?.entry)
        warn(
          entry.refusal ?? `${fileLabel(entry.parts.join("/"))} is nobody's submission, and was left out.`,
        );
      continue;
    }
    const { person, markedLate, parts } = owner;
    const source = [person.name, ...person.ids].join("/");
    const submission = submissions.get(source) ?? {
      people: [person],
      entries: [],
      source,
      isBare: !fromDownload || (!index && person.ids.length === 0),
    };
    submissions.set(source, submission);
    submission.markedLate ||= markedLate;
    if (parts.length > 0) submission.entries.push({ ...entry, parts });
  }
  if (index) await addGradescopeIndex(index, submissions);
  const people = [...submissions.values()].flatMap((submission) => submission.people);
  if (!fromDownload) addLogins(people, wrappers, scores?.words, matchScore);
  if (submissions.size === 0)
    throw new BadInput(
      `${fileLabel(path)} holds no submissions. It should have a folder or a zip for each student.`,
    );
  return [...submissions.values()].sort((a, b) =>
    naturalOrder(a.people[0]?.name ?? "", b.people[0]?.name ?? ""),
  );
}
