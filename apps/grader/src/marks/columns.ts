// What staff can decide. Each kind is a column of their sheet, and a decision is one cell, however it was made.
import { fail, ok, type Result } from "@simplecity/common/result";
import { readNumber } from "./numbers.ts";
import { type ExtensionLength, lacksClock, readExtension, readTime } from "./times.ts";

/** In the order that one row's cells take effect. */
export const COLUMNS = [
  "earlier",
  "handed_in",
  "extension",
  "build",
  "run",
  "timeout",
  "form",
  "input",
  "answer",
  "award",
  "accept",
  "points",
  "score",
  "comment",
  "withdrawn",
  "credit",
] as const;

export type Column = (typeof COLUMNS)[number];

/** `text` is normalized, so it means the same in any locale and time zone. An award, answer or credit holds one name. */
export interface DecisionCell {
  column: Column;
  text: string;
}

/** Columns that change how a program is built, run or read. */
const RUN_COLUMNS: readonly Column[] = ["build", "run", "timeout", "form", "input", "answer"];
/** Columns that apply to everyone who shares the submission, whichever of them is named. */
export const SHARED_COLUMNS: readonly Column[] = [...RUN_COLUMNS, "handed_in", "extension"];
/** Columns whose decisions go stale when the rubric changes. */
export const POINTS_COLUMNS: readonly Column[] = ["award", "accept", "points", "score"];
/** Columns about a student or the class, which outlast any one submission. */
export const PERMANENT_COLUMNS: readonly Column[] = ["extension", "withdrawn", "credit"];
/** Columns whose decisions add up. In any other, the latest wins. */
export const CUMULATIVE_COLUMNS: readonly Column[] = ["points", "comment"];

const NAMED_COLUMNS: readonly Column[] = ["award", "answer", "credit"];
const LONGEST_CELL = 20_000;

function must(form: string): Result<never> {
  return fail(`must be ${form}`);
}

function numberWhere(text: string, form: string, fits: (value: number) => boolean): Result<string[]> {
  const number = readNumber(text);
  if (!number.ok) return number;
  return fits(number.value) ? ok([String(Number(number.value.toFixed(6)))]) : must(form);
}

/** Words such as `style=4`, each name once. `readValue` gets undefined for a name that stands alone. */
function readPairs(
  text: string,
  form: string,
  readValue: (value?: string) => string | undefined,
): Result<string[]> {
  const words = text
    .replace(/\s*=\s*/g, "=")
    .split(/[\s;]+|,(?!\d)/)
    .filter(Boolean);
  const pairs = new Map<string, string>();
  for (const word of words) {
    const [, name, written] = /^([^=]+)(?:=([^=]+))?$/.exec(word) ?? [];
    const value = readValue(written);
    if (!name || value === undefined || (pairs.get(name) ?? value) !== value) return must(form);
    pairs.set(name, value);
  }
  return pairs.size > 0
    ? ok([...pairs].map(([name, value]) => (value ? `${name}=${value}` : name)))
    : must(form);
}

function amountUpTo(most: number, text = ""): string | undefined {
  const number = readNumber(text.replace(/%$/, ""));
  const value = number.ok ? number.value / (most === 1 && text.endsWith("%") ? 100 : 1) : -1;
  return value >= 0 && value <= most && (most === 1 || !text.endsWith("%")) ? String(value) : undefined;
}

function readYesOrNo(text: string): Result<string[]> {
  if (/^(y|yes|true|1|x)$/i.test(text)) return ok(["yes"]);
  return /^(n|no|false|0)$/i.test(text) ? ok(["no"]) : must("yes or no");
}

function readMoment(text: string, times: readonly string[]): Result<string[]> {
  const time = readTime(text, times);
  if (time.ok && lacksClock(text)) return fail("that has no time of day. Write it like 2031-03-04 23:59");
  return time.ok ? ok([new Date(time.value).toISOString()]) : time;
}

function readMoreTime(text: string, times: readonly string[]): Result<string[]> {
  const extension = readExtension(text, times);
  if (!extension.ok) return extension;
  if ("until" in extension.value) return ok([new Date(extension.value.until).toISOString()]);
  const { days, minutes } = extension.value;
  const parts = [days > 0 && `${days}d`, (minutes > 0 || days === 0) && `${Math.round(minutes)}m`];
  return ok([parts.filter(Boolean).join(" ")]);
}

const asText = (text: string): Result<string[]> => ok([text]);

const READERS: Readonly<Record<Column, (text: string, times: readonly string[]) => Result<string[]>>> = {
  earlier: (text) => (/^(keep|drop)$/i.test(text) ? ok([text.toLowerCase()]) : must("keep or drop")),
  handed_in: readMoment,
  extension: readMoreTime,
  build: asText,
  run: asText,
  timeout: (text) =>
    numberWhere(
      text,
      "a number of seconds above 0, and at most 86400",
      (value) => value > 0 && value <= 86_400,
    ),
  form: asText,
  // Line breaks are stored as \n, since a sheet's cell is trimmed and would lose a blank first line.
  input: (text) => ok([`${text.replace(/\r\n?|\n/g, "\\n").replace(/\\n$/, "")}\\n`]),
  answer: (text) =>
    readPairs(
      text,
      "names, each once and with its value, as in workers=k3f pollution-map=none",
      (value) => value,
    ),
  award: (text) =>
    readPairs(text, "rules, each once, alone or with its points, as in refresh style=4", (value) =>
      value === undefined ? "" : amountUpTo(Number.POSITIVE_INFINITY, value),
    ),
  accept: readYesOrNo,
  points: (text) => numberWhere(text, "a number", () => true),
  score: (text) => numberWhere(text, "0 or more", (value) => value >= 0),
  comment: asText,
  withdrawn: readYesOrNo,
  credit: (text) =>
    readPairs(text, "causes, each with a share from 0 to 1, as in pollution-adds-up=0.8", (value) =>
      amountUpTo(1, value),
    ),
};

/**
 * Parses what staff typed in a column. An error completes the sentence `points is "x", but ...`. `times` are the other
 * times in the same sheet, which may show whether days or months come first.
 */
export function readCells(
  column: Column,
  text: string,
  times: readonly string[] = [],
): Result<DecisionCell[]> {
  if (text.length > LONGEST_CELL) return must(`at most ${LONGEST_CELL} characters long`);
  if (text.trim() === "" && column !== "input") return must("filled in");
  const texts = READERS[column](column === "input" ? text : text.trim(), times);
  return texts.ok ? ok(texts.value.map((each) => ({ column, text: each }))) : texts;
}

/** What a cell decides: its column, and for an award, an answer or a credit, the name in it. */
export function topicOf({ column, text }: DecisionCell): string {
  return NAMED_COLUMNS.includes(column) ? `${column} ${text.split("=")[0]}` : column;
}

/** An extension's cell: a length, or a deadline of the student's own. */
export function extensionIn({ text }: DecisionCell): ExtensionLength | { until: number } {
  const [, days = 0, minutes = 0] = /^(?:(\d+)d ?)?(?:(\d+)m)?$/.exec(text) ?? [];
  return text.includes("T") ? { until: Date.parse(text) } : { days: Number(days), minutes: Number(minutes) };
}
