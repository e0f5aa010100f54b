// Finds the rows and fields of a layout. A CSV library would make a string and an array slot for each
// of up to 16 million cells, and could not tell `R,` from `R, `, which the format must.

import { filledLines, type TextLine } from "@simplecity/common/lines";
import { fail, ok, type Result } from "@simplecity/common/result";

export const SEPARATORS = [",", ";", "\t"] as const;
const QUOTE = 34;

function occurrences(text: string, separator: string): number {
  let count = 0;
  for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) count++;
  return count;
}

/** Detects the separator from the last row that has one. A tab is the last choice, since it may only be padding. */
export function separatorOf(lines: readonly TextLine[]): string {
  for (const { text } of lines.toReversed()) {
    const commas = occurrences(text, ",");
    const semicolons = occurrences(text, ";");
    if (commas + semicolons > 0) return semicolons > commas ? ";" : ",";
    if (text.trim().includes("\t")) return "\t";
  }
  return lines.some(({ text }) => text.includes("\t")) ? "\t" : ",";
}

/** The lines that could be rows, or a failure as soon as there are more than `most`. */
export function candidateRows(text: string, most: number, tooMany: string): Result<TextLine[]> {
  const lines: TextLine[] = [];
  for (const line of filledLines(text)) {
    if (!/[\S\t]/.test(line.text)) continue;
    if (lines.push(line) > most) return fail(tooMany);
  }
  return ok(lines);
}

/** Where the field that begins at `start` ends. A separator between quotes is part of the field. */
export function fieldEnd(text: string, start: number, separator: number): number {
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character === QUOTE) quoted = !quoted;
    else if (character === separator && !quoted) return at;
  }
  return text.length;
}

/** A field without its quotes and the space around them. */
export function fieldValue(field: string): string {
  const bare = field.replaceAll("\u200b", "").trim();
  return /^["“].*["”]$/s.test(bare) ? bare.slice(1, -1).trim() : bare;
}

export function* fieldValues(text: string, separator: string): Generator<string> {
  for (let start = 0; start <= text.length; ) {
    const end = fieldEnd(text, start, separator.charCodeAt(0));
    yield fieldValue(text.slice(start, end));
    start = end + 1;
  }
}
