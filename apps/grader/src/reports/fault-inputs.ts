// For each fault, a small input that shows it again: as files and a command, or as text where there can be no files.
import { posix } from "node:path";
import { encodeText } from "@simplecity/common/encoding";
import { printable } from "@simplecity/common/escaping";
import type { Folder } from "@simplecity/engine/dialogues";
import { adviceFor } from "@simplecity/grading/advice";
import type { Report } from "@simplecity/grading/report";
import type { RuleResult } from "@simplecity/grading/verdicts";
import { safeLines } from "@simplecity/grading/visible";
import { shellPath, shellWord } from "../build/shell.ts";

/** Stands in a command for a program whose place is not known. */
export const ANY_PROGRAM = "PROGRAM";
const LONGEST_NAME = 200;

/** `name` is what the program opens. `path` differs only if that could lead out of the folder, or cannot be written. */
interface InputFile {
  name: string;
  path: string;
  text: string;
}

export interface FaultInput {
  /** Its folder, which is named for the first rule that it shows. */
  folder: string;
  args: readonly string[];
  files: InputFile[];
  typed: { path: string; text: string };
}

/** Whether a path stays inside its folder, also on Windows, where feedback may be unpacked. */
function staysInside(path: string): boolean {
  const isPlain = (part: string): boolean => !/^[. ]*$|[\\:\p{Cc}]/u.test(part);
  return path.split("/").every(isPlain) && Buffer.byteLength(path) <= LONGEST_NAME;
}

/** A short input needs only the files that it names. */
function inputOf({ id, run, shortInput }: RuleResult): FaultInput | undefined {
  if (!run) return undefined;
  const taken: string[] = [];
  const clashes = (path: string): boolean =>
    taken.some((other) => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`));
  const place = (wanted: string, fallback: string): string => {
    let path = wanted;
    for (let count = 1; !staysInside(path) || clashes(path); count++) path = `${fallback}-${count}.txt`;
    taken.push(path);
    return path;
  };
  const files = Object.entries(run.files)
    .filter(([name]) => shortInput?.includes(name) ?? true)
    .flatMap(([name, text]) => {
      const plain = posix.normalize(name);
      return taken.includes(plain) ? [] : { name: plain, path: place(plain, "file"), text };
    });
  const typed = { path: place("typed.txt", "typed"), text: shortInput ?? run.stdin };
  return { folder: id, args: run.args, files, typed };
}

/** Returns an input for each rule to fix, by rule id. Rules that the same input shows share one. */
export function faultInputs(report: Report): Map<string, FaultInput> {
  const distinct = new Map<string, FaultInput>();
  const inputs = new Map<string, FaultInput>();
  for (const rule of adviceFor(report).fixes.flatMap(({ rules }) => rules)) {
    const input = inputOf(rule);
    if (!input) continue;
    const key = JSON.stringify({ ...input, folder: undefined });
    const shared = distinct.get(key) ?? input;
    distinct.set(key, shared);
    inputs.set(rule.id, shared);
  }
  return inputs;
}

/** Every input's files, each in its folder. */
export function faultFiles(report: Report): Folder {
  return new Map(
    [...faultInputs(report).values()].flatMap(({ folder, files, typed }) =>
      [...files, typed].map(({ path, text }) => [`${folder}/${path}`, encodeText(text)] as const),
    ),
  );
}

/** Where `faultFiles` were written, and the command that starts the program from any folder. */
export interface InputsLocation {
  folder: string;
  program: string;
}

export function commandFor({ folder, args, typed }: FaultInput, location: InputsLocation): string {
  const words = [location.program, ...args.map(shellWord), "<", typed.path].join(" ");
  const path = posix.join(location.folder, folder);
  return printable(`(cd ${shellPath(path)} && ${words})`);
}

/** What to do by hand before the command can work. */
export function movedFiles({ files }: FaultInput): string[] {
  return files
    .filter(({ name, path }) => name !== path)
    .map(({ name, path }) => `First copy ${path} to ${printable(name)}, where your program looks for it.`);
}

/** The input as titled texts, to read or to copy. Files that hold the same are given once. */
export function textsOf({ args, files, typed }: FaultInput): { title: string; text: string }[] {
  const names = new Map<string, string[]>();
  for (const { name, text } of files) names.set(text, [...(names.get(text) ?? []), name]);
  const ending = (text: string): string => (text.includes("\r\n") ? ", with Windows line endings" : "");
  return [
    ...[...names].map(([text, all]) => ({
      title: `The file${all.length > 1 ? "s" : ""} ${all.join(", ")}${ending(text)}`,
      text,
    })),
    ...(args.length > 0 ? [{ title: "Arguments", text: args.map(shellWord).join(" ") }] : []),
    ...(typed.text === "" ? [] : [{ title: "What to type", text: typed.text }]),
  ].map(({ title, text }) => ({ title: printable(title), text: safeLines(text.replace(/\r?\n$/, "")) }));
}
