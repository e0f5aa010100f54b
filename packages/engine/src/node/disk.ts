// A dialogue's files on a real disk.
import { isAbsolute, relative, sep } from "node:path";
import { IS_A_FOLDER, OUTSIDE_FOLDER } from "@simplecity/common/file-errors";
import { causeOf } from "@simplecity/common/node/errors";
import { destination, readFile, writeFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { fail, type Result } from "@simplecity/common/result";
import type { Files } from "../dialogue/drive.ts";

/** Any file that the user can reach. */
export const diskFiles: Files = { read: readFile, write: writeFile };

/** Only the files under a folder: no way out by `..`, by an absolute path or by a link. */
export function filesWithin(folder: string): Files {
  const within = <T>(path: string, use: (target: string) => Result<T>): Result<T> => {
    try {
      const root = fs.realpathSync.native(folder);
      // The path is joined by hand, because `join` would remove `link/..` where the system follows the link.
      const target = destination(isAbsolute(path) ? path : root + sep + path);
      const way = relative(root, target);
      if (way === ".." || way.startsWith(`..${sep}`) || isAbsolute(way)) return fail(OUTSIDE_FOLDER);
      return path.endsWith("/") ? fail(IS_A_FOLDER) : use(target);
    } catch (error) {
      return fail(causeOf(error));
    }
  };
  return {
    read: (path, limit) => within(path, (target) => readFile(target, limit)),
    write: (path, bytes) => within(path, (target) => writeFile(target, bytes)),
  };
}
