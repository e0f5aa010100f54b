// The temporary disk, which every build and program shares.
import { join } from "node:path";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import { scratchRoot } from "./scratch.ts";

const LOW_BYTES = MEGABYTE;
const LOW_FILES = 16;

export interface DiskUse {
  bytes: number;
  files: number;
}

let timesFull = 0;

/** Checks the disk, and returns how often it has been found full. A run during which this rises cannot be trusted. */
export function countDiskFull(): number {
  const { bavail, bsize, files, ffree } = fs.statfsSync(scratchRoot());
  if (bavail * bsize < LOW_BYTES || (files > 0 && ffree < LOW_FILES)) timesFull++;
  return timesFull;
}

/** What a folder holds. It stops counting once there are more than `mostFiles`. */
export function diskUseOf(root: string, mostFiles: number): DiskUse {
  const use = { bytes: 0, files: 0 };
  const folders = [root];
  for (const folder of folders) {
    try {
      for (const name of fs.readdirSync(folder)) {
        const stats = fs.lstatSync(join(folder, name));
        use.bytes += stats.blocks * 512;
        if (++use.files > mostFiles) return use;
        if (stats.isDirectory()) folders.push(join(folder, name));
      }
    } catch {
      // The program is still running, and has removed or locked it.
    }
  }
  return use;
}
