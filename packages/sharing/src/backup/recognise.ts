// This is a module of its own, so that an app can tell a backup from a city without loading the backup reader.
import { decodeText } from "@simplecity/common/encoding";

export const FORMAT = "simplecity-backup";

const HEAD_BYTES = 1024;
const NAMES_FORMAT = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);

export function isBackup(bytes: Uint8Array): boolean {
  return NAMES_FORMAT.test(decodeText(bytes.subarray(0, HEAD_BYTES)));
}
