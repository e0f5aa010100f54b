// The grader deletes or replaces only what it wrote itself. record/written.json lists those files, with their hashes.
import { dirname, join, posix } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { readFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import { isFolder, mustRead, mustWrite, namesIn } from "../files.ts";
import { hashOf } from "./hash.ts";
import { RECORD_FOLDER } from "./record-file.ts";

export type FileContents = ReadonlyMap<string, Uint8Array | string>;

/** Where a file of ours goes if someone has changed it. */
export const EDITED_FOLDER = "edited";
const LIST = posix.join(RECORD_FOLDER, "written.json");

function inTheWay(out: string, path: string): BadInput {
  return new BadInput(
    `The results would replace ${fileLabel(join(out, path))}, which the grader did not write. Move it, or choose another --out.`,
  );
}

function exists(path: string): boolean {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    // A file stands where one of its folders would.
    return false;
  }
}

/** Makes record/, unless the staff have one of their own. Without isolation, programs run as a user who must not read it. */
export function makeRecordFolder(out: string): void {
  const folder = join(out, RECORD_FOLDER);
  if (fs.existsSync(join(out, LIST)) || fs.existsSync(join(folder, "class.json"))) return;
  const isTaken = isFolder(folder)
    ? namesIn(folder).some((name) => !name.startsWith("written.json"))
    : exists(folder);
  if (isTaken) throw inTheWay(out, RECORD_FOLDER);
  fs.mkdirSync(folder, { recursive: true, mode: 0o770 });
  mustWrite(join(out, LIST), "{}\n");
}

/** Made while the folder is locked, and used only until it is unlocked. */
export class GeneratedFiles {
  /**
   * For each path, the hash of what was to be written and of what was there before, in case the write was interrupted.
   */
  private readonly listed: Map<string, string[]>;

  constructor(private readonly out: string) {
    const path = join(out, LIST);
    try {
      this.listed = new Map(
        Object.entries(fs.existsSync(path) ? JSON.parse(decodeText(mustRead(path))) : {}),
      );
    } catch (error) {
      if (error instanceof BadInput) throw error;
      throw new BadInput(
        `${fileLabel(path)}, which lists the files that the grader wrote, is damaged. Remove it, and then each result that a run says is in its way.`,
      );
    }
  }

  /** Refuses unless each of these paths is free or ours. */
  checkFree(paths: Iterable<string>): void {
    for (const path of paths)
      if (!this.listed.has(path) && exists(join(this.out, path))) throw inTheWay(this.out, path);
  }

  /** Lists these existing files as written by the grader. */
  adopt(paths: readonly string[]): void {
    for (const path of paths) this.listed.set(path, [this.hashAt(path) ?? ""]);
    this.save();
  }

  /**
   * Writes each of `files` atomically, and removes the other generated files for which `isReplaced` is true. A file
   * that someone had edited is moved aside first, and the new paths of those are returned.
   */
  replace(files: FileContents, isReplaced: (path: string) => boolean): string[] {
    this.checkFree(files.keys());
    const paths = new Set([...files.keys(), ...[...this.listed.keys()].filter(isReplaced)]);
    const moved: string[] = [];
    const aside = posix.join(EDITED_FOLDER, new Date().toISOString().replaceAll(":", "."));
    const toRemove: string[] = [];
    const toWrite: string[] = [];
    for (const path of paths) {
      const content = files.get(path);
      const wanted = content === undefined ? undefined : hashOf(content);
      let found = this.hashAt(path);
      if (found !== undefined && found !== wanted && !this.listed.get(path)?.includes(found)) {
        moved.push(posix.join(aside, path));
        this.move(path, posix.join(aside, path));
        found = undefined;
      }
      if (found !== wanted) (wanted === undefined ? toRemove : toWrite).push(path);
      const hashes = [...new Set([wanted, found])].filter((hash) => hash !== undefined);
      if (hashes.length > 0) this.listed.set(path, hashes);
      else this.listed.delete(path);
    }
    this.save();
    for (const path of toRemove) this.remove(path);
    for (const path of toWrite) this.write(path, files.get(path) as Uint8Array | string);
    if (toRemove.length > 0) this.save();
    return moved;
  }

  private hashAt(path: string): string | undefined {
    if (!exists(join(this.out, path))) return undefined;
    const bytes = readFile(join(this.out, path), 1024 * MEGABYTE);
    return bytes.ok ? hashOf(bytes.value) : "unread";
  }

  private save(): void {
    mustWrite(join(this.out, LIST), `${JSON.stringify(Object.fromEntries(this.listed))}\n`);
  }

  private move(from: string, to: string): void {
    try {
      fs.mkdirSync(dirname(join(this.out, to)), { recursive: true });
      fs.renameSync(join(this.out, from), join(this.out, to));
    } catch (error) {
      throw new BadInput(`Could not write ${fileLabel(join(this.out, to))}: ${causeOf(error)}.`);
    }
  }

  /** A class has thousands of small files in folders. They can be made again, so they are not each flushed to the disk. */
  private write(path: string, content: Uint8Array | string): void {
    if (!path.includes("/")) {
      mustWrite(join(this.out, path), content);
      return;
    }
    const draft = posix.join(RECORD_FOLDER, "draft");
    try {
      fs.writeFileSync(join(this.out, draft), content);
    } catch (error) {
      throw new BadInput(`Could not write ${fileLabel(join(this.out, path))}: ${causeOf(error)}.`);
    }
    this.move(draft, path);
  }

  /** Also removes the folders that become empty, except feedback/ and sources/ themselves. */
  private remove(path: string): void {
    fs.rmSync(join(this.out, path), { force: true });
    this.listed.delete(path);
    for (let folder = posix.dirname(path); folder.includes("/"); folder = posix.dirname(folder)) {
      if (fs.readdirSync(join(this.out, folder)).length > 0) return;
      fs.rmdirSync(join(this.out, folder));
    }
  }
}
