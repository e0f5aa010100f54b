// Deleting a city needs a little disk space before it frees any. A file beside the database reserves that space for
// when the disk is full.
import { appendFileSync, statfsSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";

const RESERVE_BYTES = 1024 * 1024;
const SLICE_BYTES = 32 * 1024;
/** With less than this free, the disk counts as full. */
const LEAST_FREE_BYTES = 256 * 1024;

export class Reserve {
  constructor(private readonly file: string) {}

  isDiskFull(): boolean {
    const { bavail, bsize } = statfsSync(dirname(this.file));
    return bavail * bsize < LEAST_FREE_BYTES;
  }

  /** Throws ENOSPC unless the disk has room for the reserve and more. */
  fill(): void {
    const lacking = RESERVE_BYTES - this.size();
    if (lacking > 0 && !this.isDiskFull()) appendFileSync(this.file, Buffer.alloc(lacking));
    if (this.isDiskFull()) throw Object.assign(new Error("the disk is full"), { code: "ENOSPC" });
  }

  /** Frees reserved space. Returns false if none is left. */
  release(): boolean {
    const size = this.size();
    if (size > 0) truncateSync(this.file, Math.max(0, size - SLICE_BYTES));
    return size > 0;
  }

  private size(): number {
    return statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
  }
}
