import { dirname, join } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { readFile, writeFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import type { Folder } from "@simplecity/engine/dialogues";

const MAX_FILE_BYTES = 256 * MEGABYTE;
const MAX_DEPTH = 16;

/** What file managers and archivers leave lying about. */
const JUNK = /^(\._.*|\.DS_Store|\.gitkeep|__MACOSX|Thumbs\.db|desktop\.ini)$/i;

export function isFolder(path: string): boolean {
  return fs.existsSync(path) && fs.statSync(path).isDirectory();
}

/** In the order that a person would count them: case-2 before case-10. */
export function naturalOrder(a: string, b: string): number {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  const left = `${padded(a)}\0${a}`;
  const right = `${padded(b)}\0${b}`;
  return left < right ? -1 : Number(left > right);
}

/** The same files, with a folder's name before each path. */
export function inFolder(folder: string, files: Folder): [string, Uint8Array][] {
  return [...files].map(([name, bytes]) => [`${folder}/${name}`, bytes]);
}

export function namesIn(folder: string): string[] {
  try {
    return fs
      .readdirSync(folder)
      .filter((name) => !JUNK.test(name))
      .sort(naturalOrder);
  } catch (error) {
    throw new BadInput(`Could not read the folder ${fileLabel(folder)}: ${causeOf(error)}.`);
  }
}

export function mustRead(path: string, limit = MAX_FILE_BYTES): Uint8Array {
  return orRefuse(readFile(path, limit), `Could not read ${fileLabel(path)}`);
}

/** Writes a file whole, making its folder first. */
export function mustWrite(path: string, content: Uint8Array | string): void {
  const context = `Could not write ${fileLabel(path)}`;
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw new BadInput(`${context}: ${causeOf(error)}.`);
  }
  orRefuse(writeFile(path, content), context);
}

/** Writes files into a folder that nothing reads yet. */
export function writeFolder(root: string, files: Folder): void {
  try {
    fs.mkdirSync(root, { recursive: true });
    for (const [path, bytes] of files) {
      fs.mkdirSync(dirname(join(root, path)), { recursive: true });
      fs.writeFileSync(join(root, path), bytes);
    }
  } catch (error) {
    throw new BadInput(`Could not write in ${fileLabel(root)}: ${causeOf(error)}.`);
  }
}

/** Every file under a folder; none if there is no such folder. */
export function readFolder(root: string): Folder {
  const files = new Map<string, Uint8Array>();
  const walk = (parts: string[]): void => {
    if (parts.length > MAX_DEPTH)
      throw new BadInput(`${fileLabel(root)} is more than ${MAX_DEPTH} folders deep.`);
    for (const name of namesIn(join(root, ...parts))) {
      const path = join(root, ...parts, name);
      if (isFolder(path)) walk([...parts, name]);
      else files.set([...parts, name].join("/"), mustRead(path));
    }
  };
  if (isFolder(root)) walk([]);
  return files;
}

/** Whether all that the folder holds is among these files, byte for byte. */
function holdsOnly(folder: string, files: Folder): boolean {
  // Names come first, so that a home folder is refused without being read.
  const names = new Set([...files.keys()].map((path) => path.split("/")[0]));
  if (namesIn(folder).some((name) => !names.has(name))) return false;
  return [...readFolder(folder)].every(([name, bytes]) => {
    const wanted = files.get(name);
    return wanted !== undefined && Buffer.compare(bytes, wanted) === 0;
  });
}

/** Fills a new or empty folder, or one that the same call has partly filled. Any other may hold someone's own work. */
export function writeNewFolder(folder: string, files: Folder): void {
  if (isFolder(folder) && !holdsOnly(folder, files))
    throw new BadInput(
      `${fileLabel(folder)} already holds other files. Choose another --out, or remove it first.`,
    );
  for (const [name, bytes] of files)
    if (!fs.existsSync(join(folder, name))) mustWrite(join(folder, name), bytes);
}
