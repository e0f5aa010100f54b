import { basename, dirname, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { IS_A_FOLDER, NO_SUCH_FOLDER, tooLarge } from "../file-errors.ts";
import { fail, ok, type Result } from "../result.ts";
import { causeOf, codeOf } from "./errors.ts";
import { fs } from "./fs.ts";

/** A pipe would hang a read, and a rename would destroy a device. */
const NOT_A_FILE = "it is not a regular file";

export function readFile(path: string, limit: number): Result<Uint8Array> {
  try {
    const stats = fs.statSync(path);
    if (!stats.isFile()) return fail(stats.isDirectory() ? IS_A_FOLDER : NOT_A_FILE);
    return stats.size > limit ? fail(tooLarge(limit)) : ok(fs.readFileSync(path));
  } catch (error) {
    return fail(causeOf(error));
  }
}

/** Where a path leads once its links are followed, even if nothing is there yet. */
export function destination(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT" || dirname(path) === path) throw error;
  }
  const folder = destination(dirname(path));
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  return destination(resolve(folder, fs.readlinkSync(path)));
}

/** Writes a file whole or not at all. A link stays a link, and an older file keeps its permissions. */
export function writeFile(path: string, content: Uint8Array | string): Result<void> {
  try {
    if (path.endsWith("/")) return fail(IS_A_FOLDER);
    const target = destination(path);
    const older = fs.statSync(target, { throwIfNoEntry: false });
    if (older && !older.isFile()) return fail(older.isDirectory() ? IS_A_FOLDER : NOT_A_FILE);
    if (older) fs.accessSync(target, fs.constants.W_OK);
    // The library makes one `write` call, which a nearly full disk cuts short with no error. `writeFileSync` fails.
    writeFileAtomic.sync(target, "", { tmpfileCreated: (draft) => fs.writeFileSync(draft, content) });
    return ok(undefined);
  } catch (error) {
    return fail(codeOf(error) === "ENOENT" ? NO_SUCH_FOLDER : causeOf(error));
  }
}
