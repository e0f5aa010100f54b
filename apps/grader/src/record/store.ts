// The files that class.json refers to: each submission's files, the results of running them, the assignment, and the
// gradebook's export. Each is written before the record that names it.
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { readFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import type { Folder } from "@simplecity/engine/dialogues";
import { cutLine } from "@simplecity/grading/visible";
import { isFolder, mustWrite, writeFolder } from "../files.ts";
import { type Assessed, type Assessment, NO_DETAILS, type RunDetails } from "../marks/assessment.ts";
import { hashOf, hashOfFiles } from "./hash.ts";
import { type ClassRecord, RECORD_FOLDER, type StoredSubmission } from "./record-file.ts";

const KEPT_OUTPUT = 20_000;
const KEPT_LOG = 40_000;

/** `result` is the run's key, a hyphen, and a hash of the outcome. */
export interface StoredResult {
  result: string;
  assessment: Assessment;
}

export interface LoadedClass extends ClassRecord {
  assessments: Record<string, Assessment>;
}

/** The `result` of a submission that has not been run. */
export function placeholderResult(submissionId: string): string {
  return `unrun-${submissionId}`;
}

export function runKeyOf(result: string): string {
  return result.split("-")[0] as string;
}

export class RecordStore {
  readonly folder: string;
  private readonly known = new Map<string, Assessment>();

  constructor(out: string) {
    this.folder = join(out, RECORD_FOLDER);
  }

  /** Returns the digest that `filesOf` takes. */
  saveFiles(files: Folder): string {
    const digest = hashOfFiles(files);
    if (!this.read(`files/${digest}`))
      this.write(
        `files/${digest}`,
        [...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")]),
      );
    return digest;
  }

  filesOf(digest: string): Folder | undefined {
    const files = this.read<[string, string][]>(`files/${digest}`);
    return files && new Map(files.map(([path, content]) => [path, Buffer.from(content, "base64")]));
  }

  /** `key` is a hash of everything that the run depended on. */
  saveResult(key: string, { assessment, details }: Assessed): StoredResult {
    const runs = details.runs.map((run) => ({ ...run, output: cutLine(run.output, KEPT_OUTPUT) }));
    const kept = { ...details, runs, buildLog: cutLine(details.buildLog, KEPT_LOG) };
    const result = `${key}-${hashOf(JSON.stringify([assessment, kept])).slice(0, 8)}`;
    this.write(`results/${result}.details`, kept);
    this.write(`results/${result}`, assessment);
    this.write(`results/${key}`, result);
    this.known.set(result, assessment);
    return { result, assessment };
  }

  /** The latest result for a run key, even if the grader was stopped before it wrote the record. */
  lastResult(key: string): StoredResult | undefined {
    const result = this.read<string>(`results/${key}`);
    const assessment = result === undefined ? undefined : this.assessmentOf(result);
    return result !== undefined && assessment ? { result, assessment } : undefined;
  }

  detailsOf(result: string): RunDetails {
    return this.read(`results/${result}.details`) ?? NO_DETAILS;
  }

  /** The class with its assessments. A submission whose result is missing is one that has yet to be run. */
  open(record: ClassRecord): LoadedClass {
    const { game, max } = record.terms;
    const report = { game, score: 0, max, cases: [] };
    const assessments: Record<string, Assessment> = {};
    const submissions = Object.entries(record.submissions).map(
      ([id, submission]): [string, StoredSubmission] => {
        const assessment = this.assessmentOf(submission.result);
        const result = assessment ? submission.result : placeholderResult(id);
        assessments[result] = assessment ?? { status: "graded", report, wasMarked: false, notes: [] };
        return [id, assessment ? submission : { ...submission, result, ranUnder: undefined }];
      },
    );
    return { ...record, submissions: Object.fromEntries(submissions), assessments };
  }

  /** Returns the name of the folder, in record/, that the files were saved in. */
  saveAssignment(files: Folder): string {
    const name = `assignment-${hashOfFiles(files)}`;
    const draft = join(this.folder, "assignment-draft");
    if (isFolder(join(this.folder, name))) return name;
    fs.rmSync(draft, { recursive: true, force: true });
    writeFolder(draft, files);
    fs.renameSync(draft, join(this.folder, name));
    return name;
  }

  saveGradebook(bytes: Uint8Array): string {
    const name = `gradebook-${hashOf(bytes)}.csv`;
    mustWrite(join(this.folder, name), bytes);
    return name;
  }

  /**
   * Removes results that the record no longer refers to. Those written after `since` stay, as `review` may be about to
   * record them.
   */
  removeUnusedResults({ submissions, setAside = [] }: ClassRecord, since: number): void {
    const kept = [...Object.values(submissions), ...setAside.map(({ submission }) => submission)];
    const used = new Set(kept.flatMap(({ result }) => [result, runKeyOf(result)]));
    const folder = join(this.folder, "results");
    for (const name of isFolder(folder) ? fs.readdirSync(folder) : []) {
      const written = fs.statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? since;
      if (!used.has(name.split(".")[0] as string) && written < since)
        fs.rmSync(join(folder, name), { force: true });
    }
  }

  missing(what: string): BadInput {
    return new BadInput(`${fileLabel(this.folder)} does not have ${what}. Grade the download again.`);
  }

  private assessmentOf(result: string): Assessment | undefined {
    const assessment = this.known.get(result) ?? this.read<Assessment>(`results/${result}`);
    if (assessment) this.known.set(result, assessment);
    return assessment;
  }

  private read<Value>(name: string): Value | undefined {
    const bytes = readFile(join(this.folder, `${name}.gz`), 256 * MEGABYTE);
    try {
      return bytes.ok ? JSON.parse(gunzipSync(bytes.value).toString()) : undefined;
    } catch {
      // It was damaged, and is made again.
      return undefined;
    }
  }

  private write(name: string, value: unknown): void {
    mustWrite(join(this.folder, `${name}.gz`), gzipSync(JSON.stringify(value)));
  }
}
