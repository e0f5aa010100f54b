import { join } from "node:path";
import { toUtf8 } from "@simplecity/common/encoding";
import { fileLabel, quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import {
  dialogueFor,
  type Folder,
  folderPath,
  MAX_TRANSCRIPT_BYTES,
  MemoryFiles,
  runTranscript,
} from "@simplecity/engine/dialogues";
import { filesWithin } from "@simplecity/engine/node";
import type { AssignedGame, TestCase } from "@simplecity/grading/suite/suite";
import { inFolder, isFolder, mustRead, namesIn, readFolder } from "../files.ts";
import { warn } from "../messages.ts";
import type { GameOptions } from "../options.ts";
import { variantFor } from "../variant.ts";
import { deadlineOf } from "./deadline.ts";
import { type Manifest, readManifest } from "./manifest.ts";

/** Where a case lies on disk. */
export interface CaseLocation {
  name: string;
  stdinPath: string;
  stdoutPath: string;
  /** The case's own folder, unless the suite is flat. */
  folder?: string;
  /** Whether its expected output has been written. Until then the case expects nothing. */
  isRecorded: boolean;
}

export interface Suite extends AssignedGame {
  folder: string;
  manifest: Manifest;
  cases: TestCase[];
  /** By the case's name. */
  places: ReadonlyMap<string, CaseLocation>;
}

function locationOf(suite: string, entry: string): Omit<CaseLocation, "isRecorded"> | undefined {
  const path = join(suite, entry);
  if (isFolder(path)) {
    const stdinPath = join(path, "stdin.txt");
    const stdoutPath = join(path, "stdout.txt");
    if (fs.existsSync(stdinPath)) return { name: entry, stdinPath, stdoutPath, folder: path };
    if (fs.existsSync(stdoutPath))
      warn(`${fileLabel(path)} is not a case: it has stdout.txt but no stdin.txt.`);
    return undefined;
  }
  if (entry.endsWith(".in"))
    return { name: entry.slice(0, -3), stdinPath: path, stdoutPath: `${path.slice(0, -3)}.out` };
  const number = /^input([-_]?\d+)\.txt$/.exec(entry)?.[1];
  if (number === undefined) return undefined;
  return { name: `input${number}`, stdinPath: path, stdoutPath: join(suite, `output${number}.txt`) };
}

/** A flat case has no folder of files. It gets those that its transcript reads from beside it. */
function filesBeside(suite: string, assignment: AssignedGame, stdin: Uint8Array): Folder {
  const found = new Map<string, Uint8Array>();
  const disk = filesWithin(suite);
  const memory = new MemoryFiles(found);
  runTranscript(dialogueFor(assignment.game, assignment.settings), stdin, {
    write: (path, bytes) => memory.write(path, bytes),
    read(path, limit) {
      const bytes = disk.read(path, limit);
      const key = folderPath(path);
      if (bytes.ok && key.ok) found.set(key.value, bytes.value);
      return bytes;
    },
  });
  return found;
}

function readCase(place: CaseLocation, suite: Omit<Suite, "cases" | "places">): TestCase {
  const { name, folder, stdoutPath } = place;
  const marks = Object.entries(suite.manifest.cases ?? {}).find(([key]) => key === name)?.[1];
  // A BOM or UTF-16 is the doing of the editor that saved the file, and no part of the case.
  const stdin = toUtf8(mustRead(place.stdinPath, MAX_TRANSCRIPT_BYTES));
  return {
    name,
    points: marks?.points ?? 1,
    hidden: marks?.hidden ?? false,
    sanitize: marks?.sanitize ?? false,
    stdin,
    files: folder ? readFolder(join(folder, "files")) : filesBeside(suite.folder, suite, stdin),
    stdout: place.isRecorded ? toUtf8(mustRead(stdoutPath)) : new Uint8Array(),
    written: folder ? readFolder(join(folder, "written")) : new Map(),
  };
}

function findCases(folder: string): CaseLocation[] {
  if (!isFolder(folder)) {
    const cause = fs.existsSync(folder) ? "it is not a folder" : "there is no such folder";
    throw new BadInput(`Could not open the suite ${fileLabel(folder)}: ${cause}.`);
  }
  const places = namesIn(folder).flatMap((entry) => locationOf(folder, entry) ?? []);
  if (places.length === 0) {
    const hint = fs.existsSync(join(folder, "stdin.txt"))
      ? "It is one case itself: give the folder that holds it."
      : "A case is NAME/stdin.txt, NAME.in or inputN.txt.";
    throw new BadInput(`${fileLabel(folder)} has no cases. ${hint}`);
  }
  const names = new Set<string>();
  for (const { name } of places) {
    if (names.has(name)) throw new BadInput(`${fileLabel(folder)} has two cases called ${quote(name)}.`);
    names.add(name);
  }
  return places.map((place) => ({ ...place, isRecorded: fs.existsSync(place.stdoutPath) }));
}

export function loadSuite(folder: string, options: GameOptions): Suite {
  const places = findCases(folder);
  const manifest = readManifest(folder);
  // Refuses a bad deadline now, while the file's name is known.
  deadlineOf(manifest, fileLabel(join(folder, "suite.json")));
  const stray = Object.keys(manifest.cases ?? {}).find(
    (name) => !places.some((place) => place.name === name),
  );
  if (stray !== undefined) {
    throw new BadInput(
      `${fileLabel(join(folder, "suite.json"))} lists the case ${quote(stray)}, which is not there.`,
    );
  }
  const { game, settings } = variantFor(options, { folder, manifest });
  const suite = { folder, manifest, game: game.id, settings };
  return {
    ...suite,
    cases: places.map((place) => readCase(place, suite)),
    places: new Map(places.map((place) => [place.name, place])),
  };
}

/** The files of a case's own folder. */
export function caseFiles(test: TestCase): Folder {
  return new Map([
    ["stdin.txt", test.stdin],
    ["stdout.txt", test.stdout],
    ...inFolder("files", test.files),
    ...inFolder("written", test.written),
  ]);
}
