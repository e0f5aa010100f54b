// A submission's entries as the files that the student meant to hand in.
import type { Folder } from "@simplecity/engine/dialogues";
import { isReadme } from "@simplecity/grading/structure/rules";
import {
  ARCHIVE,
  archiveEntries,
  BadSubmission,
  type Entry,
  isJunk,
  reading,
  type SizeBudget,
  UnopenedSubmission,
} from "./entries.ts";
import { FOLDER_MARKER, isBuildProduct, isSource, SOURCE } from "./file-types.ts";

const MOST_FILES = 5000;
const DEEPEST_NESTING = 3;
const GENERATED =
  /(^|\/)(CMakeFiles|site-packages|DerivedData|generated-sources|(x64|x86|Win32)\/(Debug|Release))\//;

function nameOf({ parts }: Entry): string {
  return parts.at(-1) ?? "";
}

/** Without virtual environments and what CMake, Visual Studio, Maven and Gradle generate. */
function withoutGenerated(entries: readonly Entry[]): Entry[] {
  const foldersWith = (name: RegExp): string[] =>
    entries.filter((entry) => name.test(nameOf(entry))).map(({ parts }) => parts.slice(0, -1).join("/"));
  const projects = foldersWith(/^CMakeLists\.txt$/);
  const configured = foldersWith(/^(CMakeCache\.txt|cmake_install\.cmake)$/);
  const generated = [...configured, ...foldersWith(/^pyvenv\.cfg$/)].filter(
    (folder) => folder !== "" && !projects.includes(folder),
  );
  return entries.filter(({ parts }) => {
    const path = parts.join("/");
    const isConfiguredInPlace =
      configured.includes(parts.slice(0, -1).join("/")) &&
      /^(Makefile|CMakeCache\.txt)$/.test(parts.at(-1) ?? "");
    return (
      !isConfiguredInPlace &&
      !GENERATED.test(path) &&
      !generated.some((folder) => path.startsWith(`${folder}/`))
    );
  });
}

/** An empty file in each folder, so that one that a makefile writes into is there even if nothing in it is kept. */
function folderMarkers(entries: readonly Entry[]): Entry[] {
  const folders = entries
    .map(({ isFolder, parts }) => (isFolder ? parts : parts.slice(0, -1)))
    .filter((parts) => parts.length > 0 && !parts.some(isJunk));
  return [...new Set(folders.map((parts) => parts.join("/")))].map((folder) => ({
    parts: [...folder.split("/"), FOLDER_MARKER],
    isFolder: false,
    read: async () => Buffer.alloc(0),
  }));
}

async function flattened(entries: readonly Entry[], budget: SizeBudget, depth: number): Promise<Entry[]> {
  const refusal = entries.find((entry) => entry.refusal)?.refusal;
  if (refusal) throw new BadSubmission(refusal);
  const kept = withoutGenerated(entries).filter(({ parts }) => parts.length > 0);
  const files = [
    ...kept.filter(({ isFolder, parts }) => !isFolder && !parts.some(isJunk)),
    ...folderMarkers(kept),
  ];
  if (files.length > MOST_FILES) throw new BadSubmission(`It has more than ${MOST_FILES} files.`);
  const archives = files.filter((entry) => ARCHIVE.test(nameOf(entry)));
  const rest = files.filter((entry) => !ARCHIVE.test(nameOf(entry)));
  // Beside sources, an archive is an old copy of them. Beside only a makefile or a script, it may hold them.
  const isCompiled = (entry: Entry): boolean => /\.(c|cc|cpp|cxx|c\+\+|java)$/i.test(nameOf(entry));
  if (rest.some(isCompiled)) return rest;
  const hasScripts = rest.some((entry) => SOURCE.test(nameOf(entry)));
  if (archives.length > 0 && depth === DEEPEST_NESTING)
    throw new BadSubmission(`Its archives are nested more than ${DEEPEST_NESTING} deep.`);
  for (const archive of archives) {
    const opening = archiveEntries(archive, budget).then((found) => flattened(found, budget, depth + 1));
    const inner = await opening.catch((error) => {
      if (hasScripts && !(error instanceof UnopenedSubmission)) return [];
      throw error;
    });
    if (hasScripts && !inner.some(isCompiled)) continue;
    rest.push(
      ...inner.map((entry) => ({ ...entry, parts: [...archive.parts.slice(0, -1), ...entry.parts] })),
    );
    if (rest.length > MOST_FILES) throw new BadSubmission(`It has more than ${MOST_FILES} files.`);
  }
  return rest;
}

/** The folders that every source is inside, from the outermost. */
function wrappersOf(entries: readonly Entry[]): string[] {
  const [first = [], ...others] = entries
    .filter((entry) => isSource(nameOf(entry)))
    .map(({ parts }) => parts.slice(0, -1));
  const shared = first.findIndex((folder, i) => others.some((parts) => parts[i] !== folder));
  return first.slice(0, shared < 0 ? undefined : shared);
}

/** Of the READMEs above or beside the folder of the sources, the one that shares most of its path. */
function nearestReadme(entries: readonly Entry[], wrappers: readonly string[]): Entry | undefined {
  const shared = ({ parts }: Entry): number => parts.findIndex((part, i) => part !== wrappers[i]);
  return entries
    .filter((entry) => isReadme(nameOf(entry)))
    .sort((a, b) => shared(b) - shared(a) || a.parts.length - b.parts.length)[0];
}

export async function unpack(entries: readonly Entry[], budget: SizeBudget): Promise<Folder> {
  const all = await flattened(entries, budget, 0);
  const wrappers = wrappersOf(all);
  const files = new Map<string, Uint8Array>();
  for (const entry of all) {
    if (wrappers.some((folder, i) => entry.parts[i] !== folder) || entry.parts.length <= wrappers.length)
      continue;
    const bytes = await reading(entry.parts.join("/"), () => entry.read(budget));
    if (!isBuildProduct(nameOf(entry), bytes)) files.set(entry.parts.slice(wrappers.length).join("/"), bytes);
  }
  const outer = [...files.keys()].some(isReadme) ? undefined : nearestReadme(all, wrappers);
  // Under another name, since the paths in its commands do not start here.
  if (outer)
    files.set(`outer-${nameOf(outer)}`, await reading(outer.parts.join("/"), () => outer.read(budget)));
  const folders = new Set(
    [...files.keys()].flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  );
  // An archive can name one path as both a file and a folder.
  return new Map([...files].filter(([path]) => !folders.has(path)));
}
