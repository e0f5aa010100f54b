// record/class.json: the class, its submissions and the staff's decisions. All else in the folder follows from it.

import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import * as z from "zod/mini";
import { mustRead, mustWrite } from "../files.ts";
import type { ClassState, Submission } from "../marks/class-state.ts";
import { COLUMNS } from "../marks/columns.ts";
import { type Group, ID_KINDS, type Person } from "../people/person.ts";
import { validateStored } from "./versioned.ts";

export const RECORD_FOLDER = "record";
const RECORD_HEADER = { format: "simplecity-class", version: 1 };

/** Why a submission could not be unpacked. `isUnopened` means that it may be fine, but the grader cannot open it. */
export interface UnpackFailure {
  message: string;
  isUnopened: boolean;
}

export interface StoredSubmission extends Submission {
  /** Identifies it within a download. */
  source: string;
  /** A hash of the path of the download that it was last in. */
  download: string;
  isBare?: boolean;
  people: Person[];
  /** Its folder in sources/, and the digest of the files there. */
  folder: string;
  sources: string;
  refusal?: UnpackFailure;
  /** Set if release 0.1 marked it, which kept only its sources. It cannot be run until it is in a download again. */
  hasOnlySources?: boolean;
}

/** A student's latest work for a rubric that the class is not being marked by now. */
export interface SetAsideWork {
  student: string;
  submission: StoredSubmission;
}

export interface ClassRecord extends Omit<ClassState, "assessments"> {
  submissions: Record<string, StoredSubmission>;
  setAside?: SetAsideWork[];
  /** The folder, in record/, that has the rubric or the suite and the skeleton. */
  assignment?: string;
  /** The paths of the staff's own files and of the downloads, which no program may see. */
  secrets: { files: string[]; downloads: string[] };
  groups: Group[];
  /** `file` is the export's copy, in record/. */
  gradebook?: { file: string; column: string; idColumn?: string };
  /** Whether every run so far was isolated. */
  isolated: boolean;
  /** The messages that the last run printed about the class. */
  remarks: string[];
}

const text = z.string();
const texts = z.array(text);
const number = z.number();
const maybe = z.optional;
/** A name that is used in a path, and so must not lead out of the folder. */
const name = text.check(z.regex(/^[\p{L}\p{N}_-][\p{L}\p{N}_.-]*$/u));
const person = z.object({
  name: text,
  ids: texts,
  kinds: maybe(z.record(text, maybe(z.enum(ID_KINDS)))),
  login: maybe(text),
  isNameless: maybe(z.boolean()),
});

const submission = z.object({
  source: text,
  download: text,
  isBare: maybe(z.boolean()),
  people: z.array(person),
  digest: name,
  folder: name,
  sources: name,
  refusal: maybe(z.object({ message: text, isUnopened: z.boolean() })),
  hasOnlySources: maybe(z.boolean()),
  handedIn: maybe(number),
  markedLate: maybe(z.boolean()),
  lateness: maybe(z.object({ minutes: number, penalty: number })),
  doubt: maybe(text),
  givenFor: text,
  ranUnder: maybe(z.object({ scheme: text, override: text })),
  result: name,
});

const recordSchema: z.ZodMiniType<ClassRecord> = z.object({
  revision: z.int(),
  terms: z.object({
    game: text,
    scheme: text,
    title: text,
    max: number,
    ownShare: number,
    credit: z.record(text, number),
    partMarks: z.boolean(),
    deadline: maybe(z.object({ due: number, percentPerMinute: number })),
  }),
  assignment: maybe(name),
  secrets: z.object({ files: texts, downloads: texts }),
  gradebook: maybe(z.object({ file: name, column: text, idColumn: maybe(text) })),
  isolated: z.boolean(),
  remarks: texts,
  decisions: z.array(
    z.object({
      id: z.int(),
      column: z.enum(COLUMNS),
      text,
      students: maybe(texts),
      group: maybe(text),
      waitingFor: maybe(text),
      about: maybe(z.object({ work: text, scheme: text })),
      reasons: maybe(texts),
      covers: maybe(z.array(z.int())),
      from: z.enum(["page", "sheet"]),
      at: text,
      revision: z.int(),
      undone: maybe(z.object({ by: z.enum(["staff", "sheet"]), at: text, revision: z.int() })),
    }),
  ),
  groups: z.array(
    z.object({
      name: text,
      members: z.array(z.extend(person, { components: maybe(texts) })),
      isFromWorksheet: maybe(z.boolean()),
    }),
  ),
  students: z.array(
    z.object({
      key: name,
      person,
      group: maybe(text),
      components: maybe(texts),
      submissions: texts,
      mayBe: maybe(text),
      earlier: z.array(
        z.object({
          about: z.object({ work: text, scheme: text }),
          until: text,
          title: text,
          status: text,
          score: maybe(number),
          provisional: maybe(number),
          max: number,
        }),
      ),
    }),
  ),
  submissions: z.record(text, submission),
  setAside: maybe(z.array(z.object({ student: name, submission }))),
});

export function recordPath(out: string): string {
  return join(out, RECORD_FOLDER, "class.json");
}

/** Undefined if the folder has none. One that is damaged is never written over. */
export function readRecord(out: string): ClassRecord | undefined {
  const path = recordPath(out);
  if (!fs.existsSync(path)) return undefined;
  const damaged = (why: string): BadInput =>
    new BadInput(
      `${fileLabel(path)}, which keeps this class and the staff's decisions, is damaged: ${why}. Put back a copy, or choose another --out.`,
    );
  let json: unknown;
  try {
    json = JSON.parse(decodeText(mustRead(path, 256 * MEGABYTE)));
  } catch (error) {
    throw error instanceof SyntaxError ? damaged("it is not whole JSON") : error;
  }
  const record = validateStored(path, json, RECORD_HEADER, recordSchema);
  if (!record.ok) throw damaged(record.error);
  const { students, submissions } = record.value;
  const lost = students.find((student) => student.submissions.some((id) => !Object.hasOwn(submissions, id)));
  if (lost) throw damaged(`a submission of ${lost.key} is missing`);
  return record.value;
}

/** Writes the record atomically and flushes it to disk. The caller must hold the write lock. */
export function writeRecord(out: string, record: ClassRecord): void {
  const content = { ...RECORD_HEADER, ...record, assessments: undefined };
  mustWrite(recordPath(out), `${JSON.stringify(content)}\n`);
}
