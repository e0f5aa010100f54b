// What the languages' tables of newer features share.
import { posix } from "node:path";
import type { Folder } from "@simplecity/engine/dialogues";
import { codeOf } from "../../submissions/file-types.ts";

/** Something that a submission uses, and that the installed tool lacks. */
export interface MissingFeature {
  /** Completes the sentence "It uses ...". */
  feature: string;
  /** Completes the phrase "install ...". */
  needed: string;
  installed: string;
}

export interface CompilerError {
  path: string;
  /** With the lines that follow it, up to the next error. */
  message: string;
  /** The line that it is about, with no comment, and its strings emptied. */
  code: string;
}

export function compilerErrorsIn(log: string, files: Folder): CompilerError[] {
  const starts = [...log.matchAll(/^([^\n:]{1,300}):(\d+):(?:\d+:)? (?:fatal )?error: /gm)].slice(0, 300);
  return starts.flatMap(({ index, 1: named = "", 2: number }, i) => {
    // A makefile may compile in a folder of its own.
    const tail = `/${posix.normalize(named).replace(/^(\.\.\/)+/, "")}`;
    const path = [...files.keys()].find((each) => `/${each}`.endsWith(tail));
    if (path === undefined) return [];
    const line =
      Buffer.from(files.get(path) ?? [])
        .toString()
        .split("\n")[Number(number) - 1] ?? "";
    const code = codeOf(Buffer.from(line.slice(0, 500))).replace(/"(?:\\.|[^"\\])*"/g, '""');
    return [{ path, code, message: log.slice(index, starts[i + 1]?.index).slice(0, 2000) }];
  });
}
