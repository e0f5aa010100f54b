// Remembers each assessment under a hash of all that it depends on, so a second run redoes only what changed.
import { createHash, type Hash } from "node:crypto";
import { join } from "node:path";
import { decodeText, MEGABYTE, parseJson } from "@simplecity/engine";
import type { Folder } from "@simplecity/engine/dialogues";
import { fs, readFile } from "@simplecity/engine/node";
import { isFolder, mustWrite } from "../suite/folders.ts";
import type { Override } from "./adjustments.ts";
import type { Assessment, Course } from "./assess.ts";

declare const SIMPLECITY_VERSION: string;

function addFiles(hash: Hash, files: Folder): void {
  hash.update(`${files.size}\0`);
  for (const [name, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1)))
    hash.update(`${name}\0${bytes.length}\0`).update(bytes);
}

export class ResultCache {
  private readonly course = createHash("sha256");
  private readonly used = new Set<string>();

  constructor(
    private readonly folder: string,
    { suite, manifest, limits, recipe, skeleton, sandbox }: Course,
  ) {
    const { cases, ...manner } = suite;
    // Lateness is worked out afresh, so a new deadline runs nothing again.
    this.course.update(
      JSON.stringify([
        SIMPLECITY_VERSION,
        { ...manifest, deadline: undefined },
        limits,
        manner,
        recipe,
        sandbox.prefix.length > 0,
      ]),
    );
    addFiles(this.course, skeleton);
    for (const { name, stdin, stdout, files, written } of cases) {
      for (const part of [
        new Map([
          [`${name}/in`, stdin],
          [`${name}/out`, stdout],
        ]),
        files,
        written,
      ])
        addFiles(this.course, part);
    }
  }

  keyFor(files: Folder, { build, run, timeout, input }: Override, owner: string): string {
    const hash = this.course.copy().update(JSON.stringify([owner, build, run, timeout, input]));
    addFiles(hash, files);
    const key = `${hash.digest("hex")}.json`;
    this.used.add(key);
    return key;
  }

  recall(key: string): Assessment | undefined {
    const bytes = readFile(join(this.folder, key), 64 * MEGABYTE);
    const json = bytes.ok ? parseJson(decodeText(bytes.value)) : bytes;
    return json.ok ? (json.value as Assessment) : undefined;
  }

  /** The grader's own failure is not kept: it may have been put right by the next run. */
  keep(key: string, assessment: Assessment): void {
    if (assessment.status !== "grader-error") mustWrite(join(this.folder, key), JSON.stringify(assessment));
  }

  forgetUnused(): void {
    for (const name of isFolder(this.folder) ? fs.readdirSync(this.folder) : []) {
      if (!this.used.has(name)) fs.rmSync(join(this.folder, name), { force: true });
    }
  }
}
