// CSV as spreadsheets save it. Each cell keeps its place in the file, so that part of a gradebook
// can be written back in the export's own encoding, separator and quoting.
import { decodeText, getBOMEncoding, toUtf8 } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { whyNotText } from "@simplecity/common/file-errors";
import { BadInput } from "@simplecity/common/node/errors";
import { MEGABYTE } from "@simplecity/common/numbers";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { mustRead } from "../files.ts";
import { readNumber } from "../marks/numbers.ts";

export interface CsvCell {
  value: string;
  start: number;
  end: number;
}

export interface Sheet {
  file: string;
  separator: string;
  rows: CsvCell[][];
  /** A file of these rows in the sheet's own dialect. A cell keeps its bytes, unless `changes` has a text for it. */
  write(rows: readonly (readonly CsvCell[])[], changes: ReadonlyMap<CsvCell, string>): Uint8Array;
}

const LENIENT: Options = {
  record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  // A byte a character. Cells are decoded afterwards, in the file's own encoding.
  encoding: "latin1",
};

/** Chooses the separator that splits the most rows into the same number of cells. */
function separatorOf(body: Buffer): string {
  const scoreOf = (delimiter: string): number => {
    const rows = parse(body.subarray(0, 65_536), { ...LENIENT, delimiter, skip_records_with_error: true });
    const counts = new Map<number, number>();
    for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    return Math.max(0, ...[...counts].map(([length, count]) => count * (length + 9)));
  };
  return [",", ";", "\t"].sort((a, b) => scoreOf(b) - scoreOf(a))[0] ?? ",";
}

function cellsOf(body: Buffer, delimiter: string): CsvCell[][] {
  let start = 0;
  const cast: Options["cast"] = (raw, { bytes: end, index }): CsvCell => {
    if (index === 0) while (start < end && [10, 13].includes(body[start] as number)) start++;
    else start++;
    const value = decodeText(Buffer.from(raw, "latin1")).replaceAll("\u200b", "").trim();
    const cell = { value, start, end };
    start = end;
    return cell;
  };
  return parse(body, { ...LENIENT, delimiter, cast }) as unknown as CsvCell[][];
}

export function readSheet(path: string): Sheet {
  const file = fileLabel(path);
  const bytes = Buffer.from(mustRead(path, 32 * MEGABYTE));
  if (bytes.toString("hex", 0, 3) === "504b03") throw new BadInput(`${file} is a workbook. Save it as CSV.`);
  const encoding = getBOMEncoding(bytes);
  const wide = encoding?.startsWith("utf-16");
  const body = Buffer.from(toUtf8(bytes));
  const notText = whyNotText(body.toString("latin1", 0, 2));
  if (notText) throw new BadInput(`Could not read ${file}: ${notText}.`);
  const bom = Buffer.from(encoding ? "\ufeff" : "");
  const separator = separatorOf(body);
  let rows: CsvCell[][];
  try {
    rows = cellsOf(body, separator);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new BadInput(`${file} has a quote that is never closed, in row ${Number(error.records) + 1}.`);
  }
  if (!rows.some((row) => row.some(({ value }) => value !== ""))) throw new BadInput(`${file} is empty.`);
  const raw = body.toString("latin1");
  const lineEnd = /\r\n?|\n/.exec(raw)?.[0] ?? "\n";
  const write: Sheet["write"] = (kept, changes) => {
    const textOf = (cell: CsvCell): string => {
      const old = raw.slice(cell.start, cell.end);
      const text = changes.get(cell);
      if (text === undefined) return old;
      const isQuoted = old.startsWith('"') || text.includes(separator) || /["\r\n]/.test(text);
      return Buffer.from(isQuoted ? `"${text.replaceAll('"', '""')}"` : text).toString("latin1");
    };
    const lines = kept.map((row) => row.map(textOf).join(separator) + lineEnd);
    const result = Buffer.concat([bom, Buffer.from(lines.join(""), "latin1")]);
    if (!wide) return result;
    const utf16 = Buffer.from(result.toString(), "utf16le");
    return encoding === "utf-16be" ? utf16.swap16() : utf16;
  };
  return { file, separator, rows, write };
}

/** A heading without its case, spaces and punctuation. */
export function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Undefined for 1.440 too, which could be either of two numbers. `readNumber` says why. */
export function numberIn(text: string): number | undefined {
  const number = readNumber(text);
  return number.ok ? number.value : undefined;
}

/** Removes the apostrophe that keeps a spreadsheet from taking text for a formula. */
export function unescapeFormula(text: string): string {
  return text.replace(/^'(?=[=+\-@＝＋－＠])/, "");
}
