import { join } from "node:path";
import { fs } from "@simplecity/common/node/fs";
import { makeRecordFolder } from "../record/generated-files.ts";
import { whileLocked } from "../record/locks.ts";
import { type ClassRecord, readRecord, writeRecord } from "../record/record-file.ts";
import type { RecordStore } from "../record/store.ts";
import { recordOfRelease01 } from "./from-release-0.1.ts";
import { isFromRelease01 } from "./release-0.1-files.ts";

/** A folder's record, made first if release 0.1 wrote the folder. `remarks` are what that has to say. */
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
    // Its cache, which no later release can use.
    fs.rmSync(join(out, ".graded"), { recursive: true, force: true });
    return { record, remarks: record.remarks };
  });
}
