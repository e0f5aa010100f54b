// Folders and archives as one kind of thing: a list of entries that can be read within a limit.
import { join } from "node:path";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { createGunzip } from "node:zlib";
import { decodeText, fileLabel, MEGABYTE } from "@simplecity/engine";
import { causeOf, fs } from "@simplecity/engine/node";
import { extract } from "tar-stream";
import yauzl from "yauzl";

const MOST_ENTRIES = 500_000;
const DEEPEST = 24;

/** What is wrong with one student's submission. The rest of the class goes on. */
export class BadSubmission extends Error {}

export interface Entry {
  /** Its folders, then its name. */
  parts: string[];
  isFolder: boolean;
  /** Set if it must not be unpacked, with why. */
  refusal?: string;
  read(budget: Budget): Promise<Buffer>;
}

/** How much one submission may unpack to, nested archives included. */
export class Budget {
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
export function isLitter(name: string): boolean {
  return /^(\.(?!\.$).+|__MACOSX|__pycache__|node_modules|cmake-build-.*|.*\.dSYM|Thumbs\.db|desktop\.ini)$/i.test(
    name,
  );
}

export const ARCHIVE = /\.(zip|tar|tgz|tar(-[\w-]+)?\.gz)$/i;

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

async function drained(stream: AsyncIterable<unknown>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of stream) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}

/** Links are passed over: one could lead to the expected output. */
export function folderEntries(root: string, under: readonly string[] = []): Entry[] {
  return fs.readdirSync(join(root, ...under), { withFileTypes: true }).flatMap((found) => {
    const parts = [...under, found.name];
    const path = join(root, ...parts);
    // One at the top is the staff's own way of gathering a class.
    const kind = under.length === 0 && fs.existsSync(path) ? fs.statSync(path) : found;
    if (isLitter(found.name) || parts.length > DEEPEST || !(kind.isFile() || kind.isDirectory())) return [];
    const read = async (budget: Budget): Promise<Buffer> => {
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
  // With names left undecoded, one bad name does not condemn the whole archive.
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  const zip = await new Promise<yauzl.ZipFile>((resolve, reject) => {
    const opened = (error: Error | null, file: yauzl.ZipFile): void =>
      error ? reject(error) : resolve(file);
    if (typeof source === "string") yauzl.open(source, options, opened);
    else yauzl.fromBuffer(source, options, opened);
  });
  if (zip.entryCount > MOST_ENTRIES) throw new Error(`it has more than ${MOST_ENTRIES} entries`);
  const open = promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip));
  const entries: Entry[] = [];
  await new Promise((resolve, reject) => {
    zip.on("end", resolve).on("error", reject);
    zip.on("entry", (entry: yauzl.Entry) => {
      const name = decodeText(entry.fileName as unknown as Buffer).normalize();
      const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
      const read = async (budget: Budget): Promise<Buffer> => {
        budget.spend(entry.uncompressedSize, name);
        return drained(await open(entry));
      };
      if (!isLink) entries.push(entryNamed(name, read));
      zip.readEntry();
    });
    zip.readEntry();
  });
  return entries;
}

async function tarEntries(bytes: Buffer, name: string, budget: Budget): Promise<Entry[]> {
  const chunks: Buffer[] = [];
  for await (const chunk of bytes[0] === 0x1f ? createGunzip().end(bytes) : [bytes]) {
    budget.spend(chunk.length, name);
    chunks.push(chunk);
  }
  const tar = extract();
  const entries: Entry[] = [];
  tar.end(Buffer.concat(chunks));
  for await (const entry of tar) {
    const content = await drained(entry);
    if (entry.header.type === "file") entries.push(entryNamed(entry.header.name, async () => content));
  }
  return entries;
}

/** Anything else that goes wrong in reading an entry means that the entry is damaged. */
export async function reading<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof BadSubmission
      ? error
      : new BadSubmission(`${fileLabel(name)} could not be unpacked: ${causeOf(error)}`);
  }
}

export function archiveEntries(entry: Entry, budget: Budget): Promise<Entry[]> {
  const name = entry.parts.join("/");
  return reading(name, async () => {
    const bytes = await entry.read(budget);
    return bytes.toString("latin1", 0, 2) === "PK" || /\.zip$/i.test(name)
      ? zipEntries(bytes)
      : tarEntries(bytes, name, budget);
  });
}
