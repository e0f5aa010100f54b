// CSV as spreadsheets save it. Each cell keeps its place in the file, which a CSV library would not,
// so that one column of a gradebook can be filled and every other byte left as it was.
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { MEGABYTE } from "@simplecity/common/numbers";
import { mustRead } from "../suite/folders.ts";

export interface Cell {
  value: string;
  start: number;
  end: number;
  /** For a cell that a short row leaves out: how many separators it takes to reach it. */
  beyond?: number;
}

export interface Sheet {
  file: string;
  separator: string;
  rows: Cell[][];
  /** The file with these cells' texts replaced. */
  edited(changes: ReadonlyMap<Cell, string>): Uint8Array;
}

function cellsOf(text: string, separator: string, from: number, decode: (raw: string) => string): Cell[][] {
  const field = new RegExp(
    `(?: *"((?:[^"]|"")*)" *|([^${separator}\\r\\n]*))(${separator}|\\r*\\n|\\r|$)`,
    "y",
  );
  const rows: Cell[][] = [[]];
  for (field.lastIndex = from; ; ) {
    const start = field.lastIndex;
    const [whole = "", quoted, bare = "", ending = ""] = field.exec(text) ?? [];
    const value = decode(quoted?.replaceAll('""', '"') ?? bare)
      .replaceAll("\u200b", "")
      .trim();
    rows.at(-1)?.push({ value, start, end: start + whole.length - ending.length });
    if (ending === "") return rows;
    if (ending !== separator) rows.push([]);
  }
}

export function readSheet(path: string): Sheet {
  const file = fileLabel(path);
  const bytes = Buffer.from(mustRead(path, 32 * MEGABYTE));
  const mark = bytes.toString("hex", 0, 3);
  if (mark.startsWith("504b03")) throw new BadInput(`${file} is a workbook. Save it as CSV.`);
  const bigEndian = mark.startsWith("feff");
  // Eight-bit text is held a byte a character, so that it is written back exactly.
  const encoding = bigEndian || mark.startsWith("fffe") ? "utf16le" : "latin1";
  const ordered = (buffer: Buffer): Buffer =>
    bigEndian ? buffer.subarray(0, buffer.length & ~1).swap16() : buffer;
  const text = ordered(bytes).toString(encoding);
  const decode = (raw: string): string =>
    encoding === "latin1" && /[^ -~]/.test(raw) ? decodeText(Buffer.from(raw, "latin1")) : raw;
  const from = encoding === "utf16le" ? 1 : mark === "efbbbf" ? 3 : 0;
  // The true separator is the one that splits the most rows, and splits them alike.
  const [best] = [",", ";", "\t"]
    .map((separator) => {
      const rows = cellsOf(text, separator, from, decode);
      const counts = new Map<number, number>();
      for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
      return {
        separator,
        rows,
        merit: Math.max(...[...counts].map(([length, count]) => (length > 1 ? count * (length + 9) : 0))),
      };
    })
    .sort((a, b) => b.merit - a.merit);
  const { separator = ",", rows = [] } = best ?? {};
  if (!rows.some((row) => row.some(({ value }) => value !== ""))) throw new BadInput(`${file} is empty.`);
  const edited = (changes: ReadonlyMap<Cell, string>): Uint8Array => {
    let result = "";
    let at = 0;
    for (const [cell, replacement] of [...changes].sort(([a], [b]) => a.start - b.start)) {
      const quoted = text[cell.start] === '"' || replacement.includes(separator);
      result +=
        text.slice(at, cell.start) +
        separator.repeat(cell.beyond ?? 0) +
        (quoted ? `"${replacement}"` : replacement);
      at = cell.end;
    }
    return ordered(Buffer.from(result + text.slice(at), encoding));
  };
  return { file, separator, rows, edited };
}

/** A heading without its case, spaces and punctuation. */
export function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** A number with a decimal point or a decimal comma. */
export function numberIn(text: string): number | undefined {
  const plain = text.replace(/^'/, "").replace("\u2212", "-");
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : undefined;
}

/** Text that a spreadsheet would take for a formula gets an apostrophe, and so stays text. */
export function csvText(rows: readonly (readonly (string | number | undefined)[])[]): string {
  const cell = (value: string | number | undefined): string => {
    if (typeof value !== "string") return String(value ?? "");
    const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `${rows.map((row) => row.map(cell).join(",")).join("\n")}\n`;
}
