import { createHash } from "node:crypto";
import type { Folder } from "@simplecity/engine/dialogues";

/** 96 bits, too many for a student to find a match by trial. */
const DIGITS = 24;

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, DIGITS);
}

export function hashOfFiles(files: Folder): string {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return hashOf(JSON.stringify(sorted.map(([name, bytes]) => [name, hashOf(bytes)])));
}
