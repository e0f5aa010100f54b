import { join } from "node:path";
import { fs } from "@simplecity/common/node/fs";
import { makeRecordFolder } from "../record/generated-files.ts";
import { whileLocked } from "../record/locks.ts";
import { type ClassRecord, readRecord, writeRecord } from "../record/record-file.ts";
import type { RecordStore } from "../record/store.ts";
import { recordOfRelease01 } from "./from-release-0.1.ts";
import { isFromRelease01 } from "./release-0.1-files.ts";

/** Reads a folder's record, migrating the folder first if release 0.1 wrote it. `remarks` describe the migration. */
export async function openFolder(
  out: string,
  store: RecordStore,
): Promise<{ record?: ClassRecord; remarks: string[] }> {
  const found = readRecord(out);
  if (found || !isFromRelease01(out)) return { record: found, remarks: [] };
  return whileLocked(out, () => {
    makeRecordFolder(out);
    const record = readRecord(out) ?? recordOfRelease01(out, store);
    writeRecord(out, record);
    // Release 0.1's cache, which no later release can use.
    fs.rmSync(join(out, ".graded"), { recursive: true, force: true });
    return { record, remarks: record.remarks };
  });
}
