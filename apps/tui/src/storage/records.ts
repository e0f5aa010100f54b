import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { causeOf } from "@simplecity/common/node/errors";
import { readFile, writeFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import type { Records } from "@simplecity/common/records";
import { fail } from "@simplecity/common/result";

const MOST_BYTES = 4096;

/** A file for each, in a folder that only its owner can read. */
export function recordsIn(folder: string): Records {
  const pathOf = (name: string): string => join(folder, `${name}.json`);
  return {
    read() {
      try {
        const files = fs
          .readdirSync(folder)
          .filter((name) => name.endsWith(".json"))
          .map((name) => readFile(join(folder, name), MOST_BYTES));
        return files.flatMap((file) => (file.ok ? decodeText(file.value) : []));
      } catch {
        return [];
      }
    },
    write(name, text) {
      try {
        fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      } catch (error) {
        return fail(causeOf(error));
      }
      return writeFile(pathOf(name), `${text}\n`);
    },
    remove(name) {
      try {
        fs.rmSync(pathOf(name));
      } catch {
        // A record that stays does no harm: what it asks for can be done twice.
      }
    },
  };
}
