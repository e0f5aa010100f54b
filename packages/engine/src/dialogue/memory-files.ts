import {
  IS_A_FOLDER,
  NO_SUCH_FILE,
  NO_SUCH_FOLDER,
  OUTSIDE_FOLDER,
  tooLarge,
} from "@simplecity/common/file-errors";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { Files } from "./drive.ts";

/** Files by their path from a working folder, with `/` between folders. */
export type Folder = ReadonlyMap<string, Uint8Array>;

/** Normalizes a path into a key of a `Folder`. */
export function folderPath(path: string): Result<string> {
  if (path.startsWith("/")) return fail(OUTSIDE_FOLDER);
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") {
      if (parts.pop() === undefined) return fail(OUTSIDE_FOLDER);
    } else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.length === 0 || path.endsWith("/") ? fail(IS_A_FOLDER) : ok(parts.join("/"));
}

/** A working folder that exists only in memory, and fails where a real one would. */
export class MemoryFiles implements Files {
  readonly written = new Map<string, Uint8Array>();

  constructor(private readonly given: Folder) {}

  read(path: string, limit: number): Result<Uint8Array> {
    const key = folderPath(path);
    if (!key.ok) return key;
    const bytes = this.written.get(key.value) ?? this.given.get(key.value);
    if (!bytes) return fail(this.hasFolder(key.value) ? IS_A_FOLDER : NO_SUCH_FILE);
    return bytes.length > limit ? fail(tooLarge(limit)) : ok(bytes);
  }

  write(path: string, bytes: Uint8Array): Result<void> {
    const key = folderPath(path);
    if (!key.ok) return key;
    if (key.value.includes("\0") || key.value.split("/").some((part) => part.length > 255)) {
      return fail("that is not a usable file name");
    }
    if (this.hasFolder(key.value)) return fail(IS_A_FOLDER);
    const slash = key.value.lastIndexOf("/");
    if (slash >= 0 && !this.hasFolder(key.value.slice(0, slash))) return fail(NO_SUCH_FOLDER);
    this.written.set(key.value, bytes);
    return ok(undefined);
  }

  private hasFolder(folder: string): boolean {
    return [...this.given.keys()].some((path) => path.startsWith(`${folder}/`));
  }
}
