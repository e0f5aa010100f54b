// Keeps each assessment under a hash of all that it depends on, so a second run redoes only what changed.
import { createHash, type Hash } from "node:crypto";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { readFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import type { Folder } from "@simplecity/engine/dialogues";
import { cutLine } from "@simplecity/grading/visible";
import type { Assessed, Assessment, Details } from "../marks/assessment.ts";
import type { Override } from "../sheets/adjustments.ts";
import { isFolder, mustWrite } from "../suite/folders.ts";
import type { Course } from "./course.ts";

const KEPT_OUTPUT = 20_000;
const KEPT_LOG = 40_000;

function addFiles(hash: Hash, files: Folder): void {
  hash.update(`${files.size}\0`);
  for (const [name, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1)))
    hash.update(`${name}\0${bytes.length}\0`).update(bytes);
}

/** The bundle's files are named for their content, so this changes whenever the grader does. */
function graderBuild(): string[] {
  return fs.readdirSync(dirname(fileURLToPath(import.meta.url))).sort();
}

function parsed<Value>(path: string): Value | undefined {
  const bytes = readFile(path, 64 * MEGABYTE);
  try {
    return bytes.ok ? JSON.parse(gunzipSync(bytes.value).toString()) : undefined;
  } catch {
    // It was damaged, and is made again.
    return undefined;
  }
}

export class ResultCache {
  private readonly course = createHash("sha256");
  private readonly used = new Set<string>();

  constructor(
    private readonly folder: string,
    { assignment, commands, limits, skeleton, building }: Course,
  ) {
    const { suite, rubric, manifest, sanitize } = assignment;
    // Lateness is worked out afresh, so a new deadline runs nothing again.
    const settings = [
      { ...suite, cases: undefined },
      rubric,
      { ...manifest, deadline: undefined },
      commands,
      limits,
      sanitize,
    ];
    this.course.update(JSON.stringify([graderBuild(), settings, building.sandbox.prefix.length > 0]));
    addFiles(this.course, skeleton);
    for (const { name, stdin, stdout, files, written } of suite?.cases ?? []) {
      const texts = new Map([
        [`${name}/in`, stdin],
        [`${name}/out`, stdout],
      ]);
      for (const part of [texts, files, written]) addFiles(this.course, part);
    }
  }

  keyFor(files: Folder, { build, run, timeout, input, form, answer = {} }: Override, owner: string): string {
    const answers = Object.entries(answer).sort(([a], [b]) => (a < b ? -1 : 1));
    const hash = this.course
      .copy()
      .update(JSON.stringify([owner, build, run, timeout, input, form, answers]));
    addFiles(hash, files);
    const key = hash.digest("hex");
    this.used.add(key);
    return key;
  }

  /** What the last run made of a submission, final or not. */
  last(key: string): Assessment | undefined {
    return parsed(join(this.folder, `${key}.assessment.gz`));
  }

  /** A result stands unless the machine may have been put right since, or a tool installed. */
  recall(key: string): Assessment | undefined {
    const assessment = this.last(key);
    return assessment?.status === "grader-error" || assessment?.needsInstalling ? undefined : assessment;
  }

  detailsOf(key: string): Details | undefined {
    return parsed(join(this.folder, `${key}.details.gz`));
  }

  keep(key: string, { assessment, details }: Assessed): void {
    const runs = details.runs.map((run) => ({ ...run, output: cutLine(run.output, KEPT_OUTPUT) }));
    const parts = { details: { runs, buildLog: cutLine(details.buildLog, KEPT_LOG) }, assessment };
    for (const [name, part] of Object.entries(parts))
      mustWrite(join(this.folder, `${key}.${name}.gz`), gzipSync(JSON.stringify(part)));
  }

  forgetUnused(): void {
    for (const name of isFolder(this.folder) ? fs.readdirSync(this.folder) : []) {
      if (!this.used.has(name.split(".")[0] as string)) fs.rmSync(join(this.folder, name), { force: true });
    }
  }
}
