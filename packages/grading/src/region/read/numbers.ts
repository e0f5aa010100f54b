// Finds the numbers in a program's output. Lines that differ only in their digits have one pattern, and a place
// in a pattern is a slot: the same thing is printed there in every run.
import type { Subject } from "./words.ts";

export interface PrintedNumber {
  line: number;
  /** Its offsets in the text that was searched. */
  start: number;
  end: number;
  value: number;
  /** Identifies the line's pattern, and which of the line's numbers this is. */
  slot: string;
  place: number;
  /** The words that seem to be about it. */
  label: string;
  /** Whether it has its line to itself, with no words. */
  isAlone: boolean;
}

const LONGEST_LINE = 2000;
/** A line with more numbers than this is a list of cells, and is ignored. */
const MAX_NUMBERS = 16;
const LINES_ABOVE_FOR_A_HEADER = 3;
const NUMBER = /((?:(?<=^|[\s:=|(])-)?\d+(?:\.\d+)?)/;
const LIST_MARK = /^\W*\d+[.)]\s+(?=\p{L})/u;
/** Matches the rest of a menu's line, when it has further numbered choices. */
const MENU = /^\D*(\s\d+[.)]\s\D*)+$/;
const LETTER = /\p{L}/u;

/** A line's words without their plural endings, and a mark for each number. */
export function patternOf(line: string): string {
  const words =
    line
      .slice(0, LONGEST_LINE)
      .toLowerCase()
      .match(/\p{L}+|\d+(?:\.\d+)?/gu) ?? [];
  return words.map((word) => (LETTER.test(word) ? word.replace(/(?<=..)s$/, "") : "#")).join(" ");
}

/** Splits one label among several numbers in a row, as in "workers/goods: 5/0" or under a table's header. */
function shareOut(label: string, count: number, isHeader: boolean): string[] {
  const groups = [/\t|\s{2,}|[|,;\u2502]|\/(?![^(]*\))/, ...(isHeader ? [/\s+/] : [])]
    .map((gap) => label.split(gap).filter((group) => LETTER.test(group)))
    .find(({ length }) => length === count);
  return groups && count > 1 ? groups : new Array<string>(count).fill(label);
}

/** `texts` are what lies before each number, and after the last. */
function labelsOf(
  texts: readonly string[],
  above: string,
  subjectsOf: (label: string) => Subject[],
): string[] {
  const names = (text = ""): boolean => subjectsOf(text).length > 0;
  const endsInWords =
    LETTER.test(texts.at(-1) ?? "") && !texts.some((text) => /\p{L}\s*[:=]\s*$/u.test(text) && names(text));
  if (endsInWords && (names(texts.at(-1)) || !LETTER.test(texts[0] ?? "")) && !names(texts[0]))
    return texts.slice(1);
  const labels: string[] = [];
  for (let first = 0, next = 1; next < texts.length; next++) {
    if (next < texts.length - 1 && !LETTER.test(texts[next] as string)) continue;
    // A number can be part of a label, as in "Residential (25 cells): 12" or "Pollution after 7 steps: 12".
    const closes =
      /^[^(]*\)|^\s*\p{L}+\s*[:=]\s*$/u.test(texts[first] as string) &&
      !names(texts[first]) &&
      names(labels.at(-1)) &&
      !/[:=]\s*$/.test(labels.at(-1) ?? "");
    const own = closes ? (labels.at(-1) ?? "") : (texts[first] as string);
    const isGeneric = subjectsOf(own).every((subject) => subject === "population");
    const label = !LETTER.test(own)
      ? above
      : isGeneric && first === 0 && subjectsOf(above).length === 1
        ? `${above} ${own}`
        : own;
    if (closes) labels[labels.length - 1] = texts[first] as string;
    labels.push(...shareOut(label, next - first, label === above));
    first = next;
  }
  return labels.map((label, i) => (texts[i + 1]?.trimStart().startsWith("%") ? `${label}%` : label));
}

/** Lines that are part of a grid must be passed as undefined. */
export function findNumbers(
  lines: readonly (string | undefined)[],
  subjectsOf: (label: string) => Subject[],
): PrintedNumber[] {
  const numbers: PrintedNumber[] = [];
  let header = { text: "", line: -1 };
  for (const [line, whole] of lines.entries()) {
    const text = whole?.slice(0, LONGEST_LINE).replace(LIST_MARK, "") ?? "";
    const parts = text.split(NUMBER);
    const hasWords = LETTER.test(text);
    if (parts.length === 1 && hasWords) header = { text, line };
    if (parts.length === 1 || parts.length > 2 * MAX_NUMBERS || (text !== whole && MENU.test(text))) continue;
    const above = line - header.line <= LINES_ABOVE_FOR_A_HEADER ? header.text : "";
    const texts = parts.filter((_, i) => i % 2 === 0);
    const pattern = patternOf(text);
    let end = Math.min(whole?.length ?? 0, LONGEST_LINE) - text.length;
    for (const [place, label] of labelsOf(texts, above, subjectsOf).entries()) {
      const start = end + (texts[place]?.length ?? 0);
      end = start + (parts[2 * place + 1]?.length ?? 0);
      numbers.push({
        line,
        start,
        end,
        value: Number(parts[2 * place + 1]),
        slot: `${pattern}@${place}`,
        place,
        label,
        isAlone: !hasWords && texts.length === 2,
      });
    }
    if (hasWords) header = { text: "", line: -1 };
  }
  return numbers;
}
