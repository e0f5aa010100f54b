// Splits a line of a program's output into what could be the cells of a map.

/** A cell as it was printed: `R`, `2`, `R2`, `R(2)`, `2(1)` and the like. */
export interface PrintedCell {
  text: string;
  symbol?: string;
  /** A number that stands in place of the symbol. */
  bare?: number;
  /** A number that is attached to the symbol, or to the bare number. */
  tag?: number;
  /** The column on a terminal at which it begins, and the one after its end. */
  from: number;
  to: number;
  /** How many separators, such as commas or tabs, come before it on its line. */
  field: number;
}

/**
 * A line split in two ways: `spaced` takes cells to have gaps between them, and `tight` takes them to have
 * none.
 */
export interface PrintedRow {
  spaced: PrintedCell[];
  tight: PrintedCell[];
  /** Whether words share the line, such as a prompt or a row's label. */
  hasWords: boolean;
}

const LONGEST_ROW = 40_000;
const TAB = 8;
/** In a line with words, fewer cells than this are taken to be figures and not a map's row. */
const MIN_BESIDE_WORDS = 3;
/** Matches a character that can be part of a cell. Frames and separators cannot. */
const SYMBOL = String.raw`(?:(?![\u2500-\u259f])[\p{L}\p{M}\p{So}#\-._~\u00b7])`;
const TAG = String.raw`(?: ?\( *(-?\d+|\p{L}) *\)|\[(\d+)\]|[:/](\d+))`;
const SPACED = new RegExp(String.raw`(?=${SYMBOL}|\d)(${SYMBOL}*)(\d*)((?:${SYMBOL}|\d)*)${TAG}?`, "gu");
const TIGHT = new RegExp(String.raw`(?=${SYMBOL}|\d)(?:(${SYMBOL})|(\d))()${TAG}?`, "gu");
const SEPARATOR = /[,;|\t[\u2502]/g;
/** Letters that programs draw blank cells with. */
const FILLERS = "EXNOB";

/** Pads each tab to its width on a terminal. The tab itself is kept, since it counts as a separator. */
function withTabsExpanded(line: string): string {
  return line
    .split("\t")
    .reduce((left, part) => `${left}\t`.padEnd((Math.floor(left.length / TAB) + 1) * TAB) + part);
}

function cellOf(found: RegExpExecArray, separators: readonly number[]): PrintedCell {
  const { 0: text, 1: before = "", 2: digits = "", 3: after = "" } = found;
  const tagged = found[4] ?? found[5] ?? found[6];
  const isLetterTag = tagged !== undefined && !/\d/.test(tagged);
  const symbol = (before + after + (isLetterTag ? tagged : "")).toUpperCase() || undefined;
  const numbers = [digits, isLetterTag ? "" : tagged].filter(Boolean).map(Number);
  const [bare, tag] = symbol && numbers.length < 2 ? [undefined, numbers[0]] : numbers;
  const from = found.index;
  return {
    text,
    symbol,
    bare,
    tag,
    from,
    to: from + text.length,
    field: separators.filter((at) => at < from).length,
  };
}

export class RowSplitter {
  private readonly rows = new Map<string, PrintedRow | undefined>();
  private readonly letters: string;

  /** `letters` are those of the region's cells. */
  constructor(letters: readonly string[]) {
    this.letters = letters.join("").toUpperCase() + FILLERS;
  }

  /** Returns undefined for a line of prose. */
  split(line: string): PrintedRow | undefined {
    if (!this.rows.has(line)) this.rows.set(line, line.length > LONGEST_ROW ? undefined : this.rowOf(line));
    return this.rows.get(line);
  }

  private isWord({ text, symbol = "" }: PrintedCell): boolean {
    const letters = symbol.match(/\p{L}/gu) ?? [];
    if (letters.length < 2) return /\p{Lo}/u.test(symbol);
    return /^\p{Lu}\p{Ll}{2}/u.test(text) || letters.some((letter) => !this.letters.includes(letter));
  }

  /** Takes the cells from the longest stretch of the line that has no word in it. */
  private rowOf(line: string): PrintedRow | undefined {
    const text = withTabsExpanded(line).replace(/\p{Pd}/gu, "-");
    const separators = [...text.matchAll(SEPARATOR)].map(({ index }) => index);
    const stretches: PrintedCell[][] = [[]];
    for (const found of text.matchAll(SPACED)) {
      const cell = cellOf(found, separators);
      if (this.isWord(cell)) stretches.push([]);
      else stretches.at(-1)?.push(cell);
    }
    const lengthOf = (cells: PrintedCell[]): number => (cells.at(-1)?.to ?? 0) - (cells[0]?.from ?? 0);
    const spaced = stretches.reduce((best, each) => (lengthOf(each) > lengthOf(best) ? each : best));
    const from = spaced[0]?.from ?? 0;
    const tight = [...text.slice(0, spaced.at(-1)?.to ?? 0).matchAll(TIGHT)]
      .filter(({ index }) => index >= from)
      .map((found) => cellOf(found, separators));
    const hasWords = stretches.length > 1;
    return hasWords && tight.length < MIN_BESIDE_WORDS ? undefined : { spaced, tight, hasWords };
  }
}
