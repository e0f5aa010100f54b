// Finds the first line of a pasted output that differs from the reference output.
import { encodeText } from "@simplecity/common/encoding";
import { commandAt, type TranscriptRun } from "@simplecity/engine/dialogues";
import { firstDifference } from "@simplecity/grading/suite/compare";
import type { Mismatch } from "../output-check.ts";

function filled(lines: readonly string[]): number[] {
  return lines.flatMap((line, i) => (/[^ \t]/.test(line) ? i : []));
}

/**
 * Whether two lines have the same words but different numbers. A single letter counts as a map cell, not a
 * word.
 */
function differInFigures(one = "", other = ""): boolean {
  const parts = (pattern: RegExp): string[] => [one, other].map((line) => line.match(pattern)?.join() ?? "");
  const [words, otherWords] = parts(/\p{L}{2,}/gu);
  const [figures, otherFigures] = parts(/-?\d+/g);
  const [count, otherCount] = parts(/[\p{L}\d]+/gu).map((all) => all.split(",").length);
  return words === otherWords && count === otherCount && figures !== otherFigures;
}

/** Cuts the pasted output off where the reference ran out of input, since nothing after that can be compared. */
function comparedText({ output, ending }: TranscriptRun, lines: readonly string[]): string {
  if (ending.status === "finished") return lines.join("\n");
  const own = output.split("\n");
  const last = filled(lines)[filled(own).length - 1];
  if (last === undefined) return lines.join("\n");
  const prompt = own.at(-1)?.trimEnd();
  return [...lines.slice(0, last), prompt && lines[last]?.startsWith(prompt) ? prompt : lines[last]].join(
    "\n",
  );
}

/** `skipped` is how many of the pasted lines came before `lines`. */
export function mismatchWith(
  reference: TranscriptRun,
  lines: readonly string[],
  skipped: number,
): Mismatch | undefined {
  const difference = firstDifference(
    encodeText(reference.output),
    encodeText(comparedText(reference, lines)),
    "loose",
  );
  if (!difference) return undefined;
  // `difference.line` counts the reference's lines. The pasted text may have other blank lines, so only
  // non-blank lines are counted to find the same line there.
  const own = reference.output.split("\n");
  const index = filled(lines)[filled(own.slice(0, difference.line - 1)).length] ?? lines.length;
  const command = commandAt(reference, difference.line, difference.column);
  const { expected, actual } = difference;
  return {
    line: skipped + index + 1,
    command: command && reference.commands.indexOf(command),
    expected,
    actual,
    isWording: actual !== null && !differInFigures(own[difference.line - 1], lines[index]),
  };
}
