// Reads the lines of a dialogue that has one command a line, such as `build mine 3 4`.
import { fail, ok, type Result } from "@simplecity/common/result";
import type { Point } from "../core/grid.ts";

/** A line's words in lower case, without any comment after a `#`. */
export function wordsOf(line: string): string[] {
  const [code = ""] = line.split("#", 1);
  return code
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    .split(/[ \t\r\n]+/)
    .filter((word) => word !== "");
}

export function parseNumber(
  word: string | undefined,
  least = 0,
  most = Number.POSITIVE_INFINITY,
): number | undefined {
  const value = /^\d{1,10}$/.test(word ?? "") ? Number(word) : Number.NaN;
  return value >= least && value <= most ? value : undefined;
}

export function parsePoint([first, second]: readonly string[]): Point | undefined {
  const x = parseNumber(first);
  const y = parseNumber(second);
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** `forms` has each command's usage. `commandOf` reads a command's arguments, and gives undefined if they are wrong. */
export function readCommand<Command>(
  [name = "", ...words]: readonly string[],
  forms: readonly string[],
  commandOf: (name: string, words: readonly string[]) => Command | undefined,
): Result<Command> {
  const form = forms.find((candidate) => candidate.split(" ")[0] === name);
  if (!form) return fail("unknown command");
  const command = words.length < form.split(" ").length ? commandOf(name, words) : undefined;
  return command ? ok(command) : fail(`usage: ${form}`);
}
