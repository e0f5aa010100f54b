// Reads and writes the course's region layout. It is CSV with one cell a field, typed by hand or saved from a
// spreadsheet.

import { fileLabel, quote } from "@simplecity/common/escaping";
import type { TextLine } from "@simplecity/common/lines";
import { MEGABYTE } from "@simplecity/common/numbers";
import { counted, listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { WithWarnings } from "../core/game.ts";
import { type Land, type RegionLayout, rowOf } from "./land.ts";
import { candidateRows, fieldEnd, fieldValue, fieldValues, separatorOf } from "./layout-rows.ts";
import { CODE, lettersOf, type RegionSettings } from "./settings.ts";

/** Room for the largest region with every cell quoted, in UTF-16. */
export const MAX_LAYOUT_BYTES = 160 * MEGABYTE;

const DASH = /^[\p{Pd}\u2212]$/u;
const UNKNOWN = -1;

/** Converts a field's text to a cell's code. */
class Alphabet {
  readonly letters: string[];
  private readonly ascii = new Int8Array(128).fill(UNKNOWN);

  constructor(settings: RegionSettings) {
    this.letters = lettersOf(settings);
    for (const [code, letter] of this.letters.entries()) {
      this.ascii[letter.toUpperCase().charCodeAt(0)] = code;
      this.ascii[letter.toLowerCase().charCodeAt(0)] = code;
    }
  }

  codeOf(value: string): number {
    if (value === "") return CODE.empty;
    if (value.length > 1) return UNKNOWN;
    return this.ascii[value.charCodeAt(0)] ?? (DASH.test(value) ? CODE.road : UNKNOWN);
  }

  codeAt(text: string, start: number, end: number): number {
    const plain = end - start === 1 ? (this.ascii[text.charCodeAt(start)] ?? UNKNOWN) : UNKNOWN;
    return plain === UNKNOWN ? this.codeOf(fieldValue(text.slice(start, end))) : plain;
  }
}

/** Whether a line is a title: it has text but no cell. A row of cells with the wrong separators is not a title. */
function isTitle(text: string, separator: string, alphabet: Alphabet): boolean {
  let hasText = false;
  for (const value of fieldValues(text, separator)) {
    const code = alphabet.codeOf(value);
    if (code > CODE.empty) return false;
    hasText ||= code === UNKNOWN;
  }
  if (!hasText) return false;
  for (const [word] of text.matchAll(/[^\s,;"]+/g)) if (alphabet.codeOf(word) === UNKNOWN) return true;
  return false;
}

interface Reading {
  file: string;
  alphabet: Alphabet;
  separator: string;
  maxSide: number;
}

function tooLarge({ file, maxSide }: Pick<Reading, "file" | "maxSide">, what: string): string {
  return `${file} has more than ${maxSide} ${what}. The largest region is ${maxSide} by ${maxSide}.`;
}

function readRow({ number, text }: TextLine, reading: Reading, scratch: Uint8Array): Result<Uint8Array> {
  const { alphabet } = reading;
  const separator = reading.separator.charCodeAt(0);
  let length = 0;
  for (let start = 0; start <= text.length; ) {
    if (length === reading.maxSide) return fail(tooLarge(reading, `columns in row ${number}`));
    const end = fieldEnd(text, start, separator);
    const code = alphabet.codeAt(text, start, end);
    if (code === UNKNOWN) {
      const value = quote(fieldValue(text.slice(start, end)));
      const choices = listed([...alphabet.letters.slice(1), "a blank"], "or");
      return fail(
        `${reading.file}, row ${number}, column ${length + 1}: ${value} is not a cell. Use ${choices}.`,
      );
    }
    scratch[length++] = code;
    start = end + 1;
  }
  return ok(scratch.slice(0, length));
}

/** In one column there is no separator to mark a row, so a blank line between cells is a blank cell. */
function withBlankCells(lines: readonly TextLine[], reading: Reading): Result<TextLine[]> {
  const first = lines[0]?.number ?? 0;
  const length = (lines.at(-1)?.number ?? 0) - first + 1;
  if (length > reading.maxSide) return fail(tooLarge(reading, "rows"));
  const filled = Array.from({ length }, (_, i) => ({ number: first + i, text: "" }));
  for (const line of lines) filled[line.number - first] = line;
  return ok(filled);
}

function findRows(lines: TextLine[], reading: Reading, warnings: string[]): Result<TextLine[]> {
  const { file, separator } = reading;
  const rows = lines.filter(({ text }) => text.includes(separator) || text.trim() !== "");
  const [first] = rows;
  if (!first) return fail(`${file} is empty.`);
  if (isTitle(first.text, separator, reading.alphabet)) {
    const title = quote(first.text.trim());
    if (rows.length === 1)
      return fail(`${file} has no cells, only ${title} in row ${first.number}, column 1.`);
    warnings.push(`${file}: row ${first.number} (${title}) was skipped as a title.`);
    rows.shift();
  }
  if (rows.length > reading.maxSide) return fail(tooLarge(reading, "rows"));
  if (rows.every(({ text }) => text.endsWith(separator))) {
    warnings.push(
      `${file}: every row ends with a separator, which adds no column. Write a blank cell as a space.`,
    );
    return ok(rows.map(({ number, text }) => ({ number, text: text.slice(0, -1) })));
  }
  return rows.some(({ text }) => text.includes(separator)) ? ok(rows) : withBlankCells(rows, reading);
}

/** Whether one of the first lines is mostly cells, typos allowed. */
export function looksLikeLayout(text: string, settings: RegionSettings): boolean {
  const alphabet = new Alphabet(settings);
  const lines = text
    .slice(0, 16_384)
    .split(/[\r\n]+/)
    .filter((line) => /[\S\t]/.test(line));
  return lines.slice(0, 4).some((line) => {
    const fields = line.split(/[,;\t]/);
    return (
      fields.filter((field) => alphabet.codeOf(fieldValue(field)) !== UNKNOWN).length > fields.length / 2
    );
  });
}

export function parseLayout(
  text: string,
  name: string,
  settings: RegionSettings,
  maxSide: number,
): Result<WithWarnings<RegionLayout>> {
  const file = fileLabel(name);
  // Lines of nothing but tabs may turn out not to be rows, so the exact count comes later.
  const lines = candidateRows(text, 2 * maxSide + 2, tooLarge({ file, maxSide }, "rows"));
  if (!lines.ok) return lines;
  const reading = { file, maxSide, alphabet: new Alphabet(settings), separator: separatorOf(lines.value) };
  const warnings: string[] = [];
  const found = findRows(lines.value, reading, warnings);
  if (!found.ok) return found;

  const rows: Uint8Array[] = [];
  const scratch = new Uint8Array(maxSide);
  for (const line of found.value) {
    const row = readRow(line, reading, scratch);
    if (!row.ok) return row;
    rows.push(row.value);
  }
  const width = Math.max(...rows.map((row) => row.length));
  const short = found.value.filter((_, y) => rows[y]?.length !== width);
  if (short[0]) {
    const which = short.length === 1 ? "" : ` (and ${counted(short.length - 1, "other")})`;
    warnings.push(
      `${file}: row ${short[0].number}${which} is short, and was padded with blanks to ${width} cells.`,
    );
  }
  const codes = new Uint8Array(width * rows.length);
  for (const [y, row] of rows.entries()) codes.set(row, y * width);
  return ok({ content: { width, height: rows.length, codes }, warnings });
}

export function makeLayout(land: Land): string {
  const letters = lettersOf(land.rules.settings);
  const rows = Array.from({ length: land.height }, (_, y) => {
    const row = Array.from(rowOf(land, land.codes, y), (code) => letters[code]).join(",");
    // Alone on the first or last line, a bare space would be skipped as a blank line.
    return row === " " && (y === 0 || y === land.height - 1) ? '" "' : row;
  });
  return `${rows.join("\n")}\n`;
}
