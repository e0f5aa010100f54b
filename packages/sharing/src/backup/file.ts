// The backup file: JSON with one record on each line, so that damage loses only the lines that it touches.
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { tooLarge } from "@simplecity/common/file-errors";
import { isJsonObject, parseJson, validate } from "@simplecity/common/json";
import { grouped } from "@simplecity/common/numbers";
import { fail, ok, pastLimit, type Result } from "@simplecity/common/result";
import { MAX_SAVE_BYTES } from "@simplecity/engine";
import * as z from "zod/mini";
import { FORMAT, isBackup } from "./recognise.ts";

/** Version 2 added the records of islands. */
const VERSION = 2;
export const MAX_BACKUP_BYTES = MAX_SAVE_BYTES;
/** Far more than any player has, and few enough that an import is quick. */
export const MAX_RECORDS = 20_000;

const headerSchema = z.object({ version: z.int().check(z.gte(1)) });
const bodySchema = z.object({ records: z.array(z.unknown()) });

export interface BackupEntry {
  /** Where a person would find it, as in "record 3" or "line 5". */
  place: string;
  json: Result<unknown>;
  /** Its text, if the file was read line by line. */
  line?: string;
}

export interface BackupFile {
  entries: BackupEntry[];
  /** Why the file had to be read line by line. The caller puts the file's name before it. */
  damage?: string;
}

export function writeBackup(records: readonly object[], madeAt: Date): string {
  const header = `{"format": "${FORMAT}", "version": ${VERSION}, "madeAt": "${madeAt.toISOString()}", "records": [`;
  return `${header}\n${records.map((record) => JSON.stringify(record)).join(",\n")}\n]}\n`;
}

/** Recovers the lines of a file that is no longer valid JSON, provided that its first line is intact. */
function salvage(text: string): { header: unknown; lines: [number, string][] } | undefined {
  const [first = "", ...rest] = text.split("\n", MAX_RECORDS + 4).map((line) => line.trim());
  const header = parseJson(`${first}]}`);
  const lines = rest.map((line, i): [number, string] => [i + 2, line.replace(/,$/, "")]);
  return header.ok
    ? { header: header.value, lines: lines.filter(([, line]) => !/^\]?\}?$/.test(line)) }
    : undefined;
}

/** Checks in this order, each with its own message: too large, not a backup, too new, damaged. */
export function parseBackup(bytes: Uint8Array, name: string): Result<BackupFile> {
  const file = fileLabel(name);
  const damaged = (cause: string): Result<BackupFile> => fail(`${file} is damaged: ${cause}.`, "damaged");
  const notBackup = fail(`${file} is not a SimpleCity backup: it does not say "format": "${FORMAT}".`);
  if (bytes.length > MAX_BACKUP_BYTES)
    return pastLimit(`Could not open ${file}: ${tooLarge(MAX_BACKUP_BYTES)}.`);
  const text = decodeText(bytes);
  const json = parseJson(text);
  const left = json.ok ? undefined : salvage(text);
  if (!json.ok && !left) return isBackup(bytes) ? damaged(json.error) : notBackup;
  const top = json.ok ? json.value : left?.header;
  if (!isJsonObject(top) || top.format !== FORMAT) return notBackup;
  const header = validate(headerSchema, top);
  if (!header.ok) return damaged(header.error);
  if (header.value.version > VERSION)
    return fail(
      `${file} was made by a newer version of SimpleCity (backup version ${header.value.version}; this one reads ${VERSION}). Update to import it.`,
      "too-new",
    );
  const body = validate(bodySchema, top);
  if (!body.ok) return damaged(body.error);
  const { records } = body.value;
  if ((left?.lines ?? records).length > MAX_RECORDS)
    return pastLimit(`${file} has more than ${grouped(MAX_RECORDS)} records, which is the limit.`);
  const entries: BackupEntry[] = [
    ...records.map((record, i) => ({ place: `record ${i + 1}`, json: ok(record) })),
    ...(left?.lines ?? []).map(([number, line]) => ({
      place: `line ${number}`,
      json: parseJson(line),
      line,
    })),
  ];
  return ok({ entries, damage: json.ok ? undefined : json.error });
}
