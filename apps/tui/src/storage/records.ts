import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { causeOf } from "@simplecity/common/node/errors";
import { readFile, writeFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import type { RecordStorage } from "@simplecity/common/records";
import { fail, ok } from "@simplecity/common/result";

const MAX_RECORD_BYTES = 64 * 1024;
const EXTENSION = ".json";

/** A file for each record, in a folder that only its owner can read. */
export function folderStorage(folder: string): RecordStorage {
  const placeOf = (name: string): string => join(folder, name + EXTENSION);
  return {
    placeOf,
    names() {
      try {
        return fs
          .readdirSync(folder)
          .flatMap((file) => (file.endsWith(EXTENSION) ? file.slice(0, -EXTENSION.length) : []));
      } catch {
        return [];
      }
    },
    read(name) {
      const file = readFile(placeOf(name), MAX_RECORD_BYTES);
      if (file.ok) return ok(decodeText(file.value));
      return fs.existsSync(placeOf(name)) ? file : undefined;
    },
    write(name, text) {
      try {
        fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      } catch (error) {
        return fail(causeOf(error));
      }
      return writeFile(placeOf(name), `${text}\n`);
    },
    remove(name) {
      try {
        fs.rmSync(placeOf(name));
      } catch {
        // A leftover record is harmless: the request that it holds is safe to repeat.
      }
    },
    moveAside(name) {
      let aside = `${placeOf(name)}.damaged`;
      for (let count = 2; fs.existsSync(aside); count++) aside = `${placeOf(name)}.damaged-${count}`;
      try {
        fs.renameSync(placeOf(name), aside);
        return ok(aside);
      } catch (error) {
        return fail(causeOf(error));
      }
    },
  };
}
