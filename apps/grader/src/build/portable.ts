// Makes sources that build on Windows or macOS build here, with no change to what they say.
import { posix } from "node:path";
import { decodeText, encodeText, toUtf8 } from "@simplecity/common/encoding";
import { printable } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import { findProgram } from "../run/sandbox.ts";
import { codeOf, isSource, MAKEFILE } from "../submissions/file-types.ts";
import { COMPILER_NAME } from "./compilers.ts";

export const C_FAMILY = /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp)$/i;

export interface PortableSources {
  files: Folder;
  /** What was done, a sentence for each kind of thing. */
  help: string[];
}

export function includesOf(bytes: Uint8Array): string[] {
  return [...codeOf(bytes).matchAll(/^\s*#\s*include\s*"([^"\n]+)"/gm)].map(([, name = ""]) => name);
}

/** The submission's file that an include means, whatever its case, slashes or folder. */
export function includedFile(files: Folder, from: string, name: string): string | undefined {
  const paths = [...files.keys()];
  const wanted = posix.join(posix.dirname(from), name.replaceAll("\\", "/"));
  const named = (fold: (path: string) => string): string | undefined => {
    const namesakes = paths.filter((path) => fold(posix.basename(path)) === fold(posix.basename(wanted)));
    return (
      namesakes.find((path) => fold(path) === fold(wanted)) ??
      (namesakes.length === 1 ? namesakes[0] : undefined)
    );
  };
  return files.has(wanted) ? wanted : (named(String) ?? named((path) => path.toLowerCase()));
}

function reencoded(path: string, bytes: Uint8Array): Uint8Array {
  if (MAKEFILE.test(posix.basename(path)) || path.endsWith(".sh"))
    return encodeText(decodeText(bytes).replaceAll("\r\n", "\n"));
  // A C compiler takes any eight-bit text, and prints its strings as they are. So does Python, if it is told which.
  const declaresEncoding =
    path.endsWith(".py") && /^(.*\n)?.*coding[:=]/.test(decodeText(bytes.subarray(0, 200)));
  return C_FAMILY.test(path) || declaresEncoding ? toUtf8(bytes) : encodeText(decodeText(bytes));
}

/** For each include that misspells a header's case or path, makes a header of that name that includes the real one. */
function aliasHeaders(files: Folder): Map<string, Uint8Array> {
  const aliases = new Map<string, Uint8Array>();
  for (const [path, bytes] of files) {
    for (const name of C_FAMILY.test(path) ? includesOf(bytes) : []) {
      const real = includedFile(files, path, name);
      const alias = posix.join(posix.dirname(path), name);
      if (!real || `/${real}`.endsWith(`/${name}`) || real === alias || alias.startsWith("..")) continue;
      aliases.set(alias, encodeText(`#include "${posix.relative(posix.dirname(alias), real)}"\n`));
    }
  }
  return aliases;
}

export function portable(original: Folder): PortableSources {
  const files = new Map(original);
  const converted: string[] = [];
  const absent = new Set<string>();
  for (const [path, bytes] of original) {
    if (!isSource(posix.basename(path))) continue;
    let text = reencoded(path, bytes);
    if (!MAKEFILE.test(posix.basename(path))) {
      if (Buffer.compare(text, bytes) !== 0) converted.push(path);
    } else {
      // With its plain name, the compiler is found among the wrappers in compilers.ts.
      const plain = decodeText(text).replace(COMPILER_NAME, (named, name: string) => {
        if (!findProgram(posix.basename(named))) absent.add(named);
        return name;
      });
      text = encodeText(plain);
    }
    files.set(path, text);
  }
  const aliases = aliasHeaders(files);
  const some = (names: Iterable<string>): string => printable(listed([...names].slice(0, 5), "and"));
  const help = [
    converted.length > 0 && `Converted to plain UTF-8: ${some(converted)}.`,
    absent.size > 0 &&
      `The makefile names ${some(absent)}, which is not installed. The compiler that is installed was used.`,
    aliases.size > 0 &&
      `Included under a name that differs from the file's, which Linux does not forgive: ${some(aliases.keys())}.`,
  ];
  return { files: new Map([...files, ...aliases]), help: help.filter((each) => each !== false) };
}
