// Finds who handed in what, in a folder or in a download from Canvas, Moodle or Gradescope.
import { decodeText, fileLabel, MEGABYTE } from "@simplecity/engine";
import { BadInput, causeOf, fs } from "@simplecity/engine/node";
import { parse } from "yaml";
import * as z from "zod/mini";
import { parseTime } from "../class/times.ts";
import { warn } from "../messages.ts";
import { byName } from "../suite/folders.ts";
import {
  ARCHIVE,
  archiveEntries,
  Budget,
  type Entry,
  folderEntries,
  isLitter,
  zipEntries,
} from "./entries.ts";
import { isSource } from "./kinds.ts";

export interface Person {
  name: string;
  /** Whatever else a gradebook may know them by. The first is shown. */
  ids: string[];
}

export interface Submission {
  people: Person[];
  /** With paths from the submission's own top. */
  entries: Entry[];
  markedLate?: boolean;
  handedIn?: number;
}

interface Claim {
  name: string;
  id?: string;
  markedLate?: boolean;
  /** The entry's path within the submission. Empty for the submission's own folder. */
  parts: string[];
}

const GRADESCOPE_INDEX = "submission_metadata.yml";
const PROJECT_FOLDER = /^(src|sources?|include|headers?|buildings|lib|bin|build|obj|tests?)$/i;

function moodleClaim([first = "", ...rest]: readonly string[]): Claim | undefined {
  const [, name, id, file] =
    /^(.+?)(?:_(\d+))?_+assignsubmission_(?:file|onlinetext)_?(.*)$/s.exec(first) ?? [];
  return name === undefined ? undefined : { name, id, parts: [...(file ? [file] : []), ...rest] };
}

function canvasClaim(parts: readonly string[]): Claim | undefined {
  const [only = ""] = parts;
  if (parts.length > 1) return undefined;
  const [, wasLate, code, anonymous] =
    /^(LATE_)?anon_([A-Za-z\d]+)_(?:\d+_|(?=text\.html$|link\.html$))(.+)$/s.exec(only) ?? [];
  if (anonymous)
    return { name: `anon_${code}`, id: code, markedLate: wasLate !== undefined, parts: [anonymous] };
  const [, name, late, id, file] =
    /^(.*?)_(LATE_)?(\d+)_(?:\d+_|(?=text\.html$|link\.html$))(.+)$/s.exec(only) ?? [];
  return file ? { name: name || `user ${id}`, id, markedLate: late !== undefined, parts: [file] } : undefined;
}

function downloadClaim({ parts, isFolder }: Entry): Claim | undefined {
  return moodleClaim(parts) ?? (isFolder ? undefined : canvasClaim(parts));
}

function plainClaim({ parts: [first = "", ...rest], isFolder }: Entry): Claim | undefined {
  if (isFolder || rest.length > 0) return { name: first, parts: rest };
  const isWork = ARCHIVE.test(first) || isSource(first) || /\.(rar|7z)$/i.test(first);
  return isWork ? { name: first.replace(/(\.tar)?\.[^.]+$/i, ""), parts: [first] } : undefined;
}

function isDownload(entries: readonly Entry[]): boolean {
  const claimed = entries.filter(downloadClaim).length;
  return claimed > entries.length / 2 || entries.some(({ parts }) => parts.join("/") === GRADESCOPE_INDEX);
}

/** The entries inside the folders or the zip that a whole class came wrapped in. */
async function unwrapped(entries: Entry[], depth = 0): Promise<Entry[]> {
  const usable = entries.filter(({ refusal }) => !refusal);
  const [first] = usable;
  if (!first || depth > 4 || isDownload(usable) || usable.some(({ parts }) => parts[0] !== first.parts[0]))
    return entries;
  const isZip =
    usable.length === 1 && !first.isFolder && first.parts.length === 1 && ARCHIVE.test(first.parts.join());
  const inner = isZip
    ? await archiveEntries(first, new Budget(256 * MEGABYTE)).catch(() => [])
    : entries.map((entry) =>
        entry.parts[0] === first.parts[0] ? { ...entry, parts: entry.parts.slice(1) } : entry,
      );
  const deeper = await unwrapped(
    inner.filter(({ parts }) => parts.length > 0 && !parts.some(isLitter)),
    depth + 1,
  );
  // One folder could also be a class of one, whose work has sources or a project's folders at its top.
  const tops = new Set(deeper.flatMap((entry) => (plainClaim(entry) ? entry.parts.slice(0, 1) : [])));
  const isClass = tops.size > 1 && ![...tops].some((name) => isSource(name) || PROJECT_FOLDER.test(name));
  return isDownload(deeper) || isClass ? deeper : entries;
}

const optionalText = z.nullish(z.coerce.string());
const indexSchema = z.record(
  z.string(),
  z.object({
    ":submitters": z.array(z.object({ ":name": optionalText, ":sid": optionalText, ":email": optionalText })),
    ":created_at": optionalText,
  }),
);

async function addGradescopeIndex(index: Entry, submissions: Map<string, Submission>): Promise<void> {
  let listed: z.infer<typeof indexSchema>;
  try {
    listed = indexSchema.parse(
      parse(decodeText(await index.read(new Budget(128 * MEGABYTE))), {
        schema: "failsafe",
        logLevel: "error",
      }),
    );
  } catch {
    throw new BadInput(
      `${GRADESCOPE_INDEX} is not a list of submissions with their submitters, as Gradescope writes it.`,
    );
  }
  for (const [folder, about] of Object.entries(listed)) {
    const submission = submissions.get(folder) ?? { people: [{ name: folder, ids: [] }], entries: [] };
    const people = about[":submitters"].map((person) => ({
      name: person[":name"] || folder,
      ids: [person[":sid"], person[":email"]].flatMap((id) => id || []),
    }));
    // As in any YAML, a time with no zone is UTC.
    const handedIn = parseTime(about[":created_at"] ?? "", "Z");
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
export async function findSubmissions(path: string, ignored: readonly string[] = []): Promise<Submission[]> {
  const all = (await entriesOf(path)).filter(
    ({ parts }) => parts.length > 0 && !parts.some(isLitter) && !ignored.includes(parts[0] ?? ""),
  );
  const entries = await unwrapped(all);
  const fromDownload = isDownload(entries);
  const submissions = new Map<string, Submission>();
  const index = entries.find(({ parts }) => parts.join("/") === GRADESCOPE_INDEX);
  for (const entry of entries) {
    const isStray =
      entry.refusal &&
      (entry.parts[0] === ".." ||
        !entries.some((other) => !other.refusal && other.parts[0] === entry.parts[0]));
    const claim = isStray
      ? undefined
      : ((fromDownload ? downloadClaim(entry) : undefined) ?? plainClaim(entry));
    if (!claim) {
      if (entry !== index)
        warn(
          entry.refusal ?? `${fileLabel(entry.parts.join("/"))} is nobody's submission, and was left out.`,
        );
      continue;
    }
    const { name, id, markedLate, parts } = claim;
    const submission = submissions.get(id ?? name) ?? {
      people: [{ name, ids: id ? [id] : [] }],
      entries: [],
    };
    submissions.set(id ?? name, submission);
    submission.markedLate ||= markedLate;
    if (parts.length > 0) submission.entries.push({ ...entry, parts });
  }
  if (index) await addGradescopeIndex(index, submissions);
  if (submissions.size === 0)
    throw new BadInput(
      `${fileLabel(path)} holds no submissions. It should have a folder or a zip for each student.`,
    );
  return [...submissions.values()].sort((a, b) => byName(a.people[0]?.name ?? "", b.people[0]?.name ?? ""));
}
