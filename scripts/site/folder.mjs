// Writes the site into a folder that may hold other things. It replaces or deletes a file only if a record
// kept there shows that it wrote those very bytes.
import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix } from "node:path";

const RECORD = ".simplecity-site.json";
const FORMAT = "simplecity-site";
const MOST_NAMED = 5;

/** @typedef {Map<string, string[]>} Written the hashes that each path may have: two, if a run was cut short */

/** @param {Buffer} bytes */
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** @param {string} path */
const isInside = (path) => path.split(/[/\\]/).every((part) => !["", ".", ".."].includes(part));

/**
 * @param {string} folder
 * @returns {Written}
 */
function readRecord(folder) {
  const file = join(folder, RECORD);
  if (!existsSync(file)) return new Map();
  const text = readFileSync(file, "utf8").trim();
  let problem = "is damaged";
  try {
    const { format, version, files } = JSON.parse(text);
    if (format === FORMAT && version > 1) problem = "was made by a newer SimpleCity";
    const entries = Object.entries(files);
    const areSound = entries.every(([path, hashes]) => isInside(path) && Array.isArray(hashes));
    if (format === FORMAT && version === 1 && areSound) return new Map(entries);
  } catch {
    // Reported below.
  }
  throw new Error(`${file} ${problem}, so the site's files cannot be told from yours. Use an empty folder.`);
}

/**
 * @param {string} file
 * @param {string | Buffer} contents
 */
function writeWhole(file, contents) {
  const temporary = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(temporary, contents);
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/**
 * @param {string} folder
 * @param {Written} written
 */
function writeRecord(folder, written) {
  const record = { format: FORMAT, version: 1, files: Object.fromEntries(written) };
  writeWhole(join(folder, RECORD), `${JSON.stringify(record, null, 1)}\n`);
}

/**
 * @param {string} folder
 * @param {string} path
 * @returns {string | undefined} the file's hash, or "other" for a link, a folder, or a path through a link or a file
 */
function whatIsAt(folder, path) {
  let here = folder;
  const parts = path.split("/");
  for (const [index, part] of parts.entries()) {
    here = join(here, part);
    const found = lstatSync(here, { throwIfNoEntry: false });
    if (!found) return undefined;
    if (!(index === parts.length - 1 ? found.isFile() : found.isDirectory())) return "other";
  }
  return hashOf(readFileSync(here));
}

/**
 * Throws if writing these paths would replace something that is not the site's.
 * @param {string} folder
 * @param {string[]} paths
 */
export function checkFolder(folder, paths) {
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder.`);
  const written = readRecord(folder);
  const taken = paths.filter((path) => {
    const found = whatIsAt(folder, path);
    return found && !written.get(path)?.includes(found);
  });
  if (taken.length === 0) return;
  const more = taken.length > MOST_NAMED ? ` and ${taken.length - MOST_NAMED} more` : "";
  throw new Error(
    `Nothing was written, because it would replace what this command did not write in ${folder}: ` +
      `${taken.slice(0, MOST_NAMED).join(", ")}${more}. Move that away, or use another folder.`,
  );
}

/**
 * Removes the folders that this leaves empty too.
 * @param {string} folder
 * @param {string} path
 */
function remove(folder, path) {
  rmSync(join(folder, path));
  for (let up = posix.dirname(path); up !== "."; up = posix.dirname(up)) {
    if (readdirSync(join(folder, up)).length > 0) return;
    rmdirSync(join(folder, up));
  }
}

/**
 * The folder may be being served, so each file is written after the files that it refers to.
 * @param {string} path
 */
const stageOf = (path) => (path.startsWith("_next/") ? 0 : path === "sw.js" ? 2 : 1);

/**
 * @param {string} folder
 * @param {Map<string, Buffer>} files
 * @returns {string[]} an earlier site's files that were left, since someone has changed them
 */
export function writeFolder(folder, files) {
  const before = readRecord(folder);
  const changed = [...files].filter(([path, bytes]) => whatIsAt(folder, path) !== hashOf(bytes));
  const changedPaths = changed.map(([path]) => path);
  checkFolder(folder, changedPaths);
  // A file of the owner's that is already right, such as .nojekyll, stays theirs.
  const ours = [...files].filter(([path]) => before.has(path) || changedPaths.includes(path));
  const after = new Map(ours.map(([path, bytes]) => [path, [hashOf(bytes)]]));

  const either = new Map(before);
  for (const [path, hashes] of after) either.set(path, [...(before.get(path) ?? []), ...hashes]);
  writeRecord(folder, either);
  for (const [path, bytes] of changed.sort(([a], [b]) => stageOf(a) - stageOf(b)))
    writeWhole(join(folder, path), bytes);
  const kept = [];
  for (const [path, hashes] of before) {
    const found = !files.has(path) && whatIsAt(folder, path);
    if (found && hashes.includes(found)) remove(folder, path);
    else if (found) kept.push(path);
  }
  writeRecord(folder, after);
  return kept;
}
