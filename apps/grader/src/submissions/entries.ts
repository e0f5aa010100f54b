// Folders and archives as one kind of thing: a list of entries that can be read within a limit.
import { join, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { causeOf } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import { extract } from "tar-stream";
import yauzl from "yauzl";

const MOST_ENTRIES = 500_000;
const DEEPEST = 24;

/** What is wrong with one student's submission. The rest of the class goes on. */
export class BadSubmission extends Error {}

/** A submission that may well be sound, but that the grader cannot open. */
export class UnopenedSubmission extends BadSubmission {}

export interface Entry {
  /** Its folders, then its name. */
  parts: string[];
  isFolder: boolean;
  /** Set if it must not be unpacked, with why. */
  refusal?: string;
  read(budget: SizeBudget): Promise<Buffer>;
}

/** How much one submission may unpack to, nested archives included. */
export class SizeBudget {
  private left: number;

  constructor(private readonly bytes: number) {
    this.left = bytes;
  }

  spend(bytes: number, name: string): void {
    this.left -= bytes;
    if (this.left < 0)
      throw new BadSubmission(`${fileLabel(name)} unpacks past the limit of ${this.bytes / MEGABYTE} MB.`);
  }
}

/** What archivers, editors and file managers leave behind. */
export function isJunk(name: string): boolean {
  return /^(\.(?!\.$).+|__MACOSX|__pycache__|node_modules|cmake-build-.*|.*\.dSYM|Thumbs\.db|desktop\.ini)$/i.test(
    name,
  );
}

export const ARCHIVE = /\.(zipx?|tar|t[gx]z|tbz2?|tzst|gz|bz2|xz|zst|lzma|lz4?|z|7z|rar|cab|sitx?|dmg|iso)$/i;

/** Zip's methods for stored and deflated entries. */
const READABLE_METHODS = [0, 8];

function unopened(name: string, why: string): UnopenedSubmission {
  return new UnopenedSubmission(`${fileLabel(name)} ${why}. Unpack it by hand, and grade again.`);
}

function entryNamed(name: string, read: Entry["read"]): Entry {
  const parts = name.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  const escapes = parts.includes("..") || /^([/\\]|[a-z]:)/i.test(name);
  const unusable =
    name.includes("\0") || parts.length > DEEPEST || parts.some((part) => Buffer.byteLength(part) > 255);
  const why = escapes ? "points outside its folder" : unusable && "is not a usable file name";
  return {
    parts,
    isFolder: /[/\\]$/.test(name),
    read,
    refusal: why ? `The archive entry ${fileLabel(name)} ${why}.` : undefined,
  };
}

/** Links are passed over: one could lead to the expected output. */
export function folderEntries(root: string, under: readonly string[] = []): Entry[] {
  return fs.readdirSync(join(root, ...under), { withFileTypes: true }).flatMap((found) => {
    const parts = [...under, found.name];
    const path = join(root, ...parts);
    // A link at the top level is followed, since staff made it to gather the class.
    const kind = under.length === 0 && fs.existsSync(path) ? fs.statSync(path) : found;
    if (isJunk(found.name) || parts.length > DEEPEST || !(kind.isFile() || kind.isDirectory())) return [];
    const read = async (budget: SizeBudget): Promise<Buffer> => {
      budget.spend(fs.statSync(path).size, parts.join("/"));
      return fs.readFileSync(path);
    };
    return [
      { parts, isFolder: kind.isDirectory(), read },
      ...(kind.isDirectory() ? folderEntries(root, parts) : []),
    ];
  });
}

/** Reads only the list. An entry is inflated when it is read, and never past its stated size. */
export async function zipEntries(source: string | Buffer): Promise<Entry[]> {
  // Names are decoded here, since yauzl would reject the whole archive for one bad name.
  const options = { autoClose: false, decodeStrings: false };
  // The file is opened synchronously, since the grader may be acting as another user later: see `asUser`.
  const zip = await (typeof source === "string"
    ? yauzl.fromFdPromise(fs.openSync(source, "r"), options)
    : yauzl.fromBufferPromise(source, options));
  if (zip.entryCount > MOST_ENTRIES) throw new Error(`it has more than ${MOST_ENTRIES} entries`);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = decodeText(entry.fileNameRaw).normalize();
    const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
    const read = async (budget: SizeBudget): Promise<Buffer> => {
      if (entry.isEncrypted()) throw unopened(name, "has a password");
      if (!READABLE_METHODS.includes(entry.compressionMethod))
        throw unopened(name, "is compressed by a method that the grader cannot read");
      budget.spend(entry.uncompressedSize, name);
      return buffer(await zip.openReadStreamPromise(entry));
    };
    if (!isLink) entries.push(entryNamed(name, read));
  }
  return entries;
}

function isGzip(bytes: Buffer): boolean {
  return bytes.toString("hex", 0, 2) === "1f8b";
}

function isTar(bytes: Buffer): boolean {
  return bytes.toString("latin1", 257, 262) === "ustar";
}

async function tarEntries(bytes: Buffer, name: string, budget: SizeBudget): Promise<Entry[]> {
  const chunks: Buffer[] = [];
  for await (const chunk of isGzip(bytes) ? createGunzip().end(bytes) : [bytes]) {
    budget.spend(chunk.length, name);
    chunks.push(chunk);
  }
  const whole = Buffer.concat(chunks);
  // gzip can also hold one file by itself.
  if (/(?<!\.tar(-[\w-]+)?)\.gz$/i.test(name) && !isTar(whole))
    return [entryNamed(posix.basename(name).slice(0, -3), async () => whole)];
  const tar = extract();
  const entries: Entry[] = [];
  tar.end(whole);
  for await (const entry of tar) {
    const content = await buffer(entry);
    if (entry.header.type === "file") entries.push(entryNamed(entry.header.name, async () => content));
  }
  return entries;
}

/** Anything else that goes wrong in reading an entry means that the entry is damaged. */
export async function reading<T>(name: string, action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    // A system call that fails is the fault of the staff's disk, not of the archive.
    if (error instanceof Error && "syscall" in error)
      throw new UnopenedSubmission(`${fileLabel(name)} could not be read: ${causeOf(error)}.`);
    throw error instanceof BadSubmission
      ? error
      : new BadSubmission(`${fileLabel(name)} could not be unpacked: ${causeOf(error)}`);
  }
}

export function archiveEntries(entry: Entry, budget: SizeBudget): Promise<Entry[]> {
  const name = entry.parts.join("/");
  return reading(name, async () => {
    const bytes = await entry.read(budget);
    if (bytes.toString("latin1", 0, 2) === "PK") return zipEntries(bytes);
    if (isGzip(bytes) || isTar(bytes)) return tarEntries(bytes, name, budget);
    if (bytes.length === 0) throw new Error("it is empty");
    throw unopened(name, "is neither zip, tar nor gzip");
  });
}
