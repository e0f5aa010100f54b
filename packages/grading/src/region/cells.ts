// Splits a line of a student's output into what could be the cells of a map.

/** A cell as it was printed: `R`, `2`, `R2`, `R(2)`, `2(1)` and the like. */
export interface PrintedCell {
  text: string;
  symbol?: string;
  numbers: number[];
}

/** A line's cells if they have gaps between them, and if they have none. */
export interface PrintedRow {
  spaced: PrintedCell[];
  tight: PrintedCell[];
}

const LONGEST_ROW = 40_000;
const SEPARATORS = /[\s\p{Cc}|,;:[\](){}<>"'*=+!\u2500-\u259f]+/u;
const JOINER = "^";

function cellOf(word: string): PrintedCell {
  const symbol = word.replace(/[\d^/]/g, "");
  const isNegative = /^-\d+$/.test(word);
  return {
    text: word.replace(/\^(.*)/, "($1)"),
    symbol: symbol === "" || isNegative ? undefined : symbol,
    numbers: isNegative ? [Number(word)] : (word.match(/\d+/g) ?? []).map(Number),
  };
}

export class RowSplitter {
  private readonly rows = new Map<string, PrintedRow | undefined>();
  private readonly cells = new Map<string, PrintedCell>();

  /** `letters` are those of the region's cells. */
  constructor(private readonly letters: readonly string[]) {}

  /** Undefined for a line of prose. */
  split(line: string): PrintedRow | undefined {
    if (!this.rows.has(line)) this.rows.set(line, line.length > LONGEST_ROW ? undefined : this.rowOf(line));
    return this.rows.get(line);
  }

  private isProse(text: string): boolean {
    const isStranger = (letter: string): boolean => !this.letters.includes(letter) && !"EX".includes(letter);
    return (text.match(/[a-z]{2,}/gi) ?? []).some(
      (word) =>
        (word.length > 2 && [...word.toUpperCase()].some(isStranger)) ||
        (/^[A-Z][a-z]{2}/.test(word) && word.length < 4 && !/T/.test(word)),
    );
  }

  private rowOf(line: string): PrintedRow | undefined {
    // A row may follow a prompt, or a label such as "Row 3:".
    const afterLabel = this.isProse(line)
      ? /^.*[a-z]{3}[^:?>]*[:?>]+(.*)$/i.exec(line.slice(0, 2000))?.[1]
      : line;
    if (afterLabel === undefined || this.isProse(afterLabel)) return undefined;
    const words = afterLabel
      .toUpperCase()
      .replace(/\p{Pd}/gu, "-")
      .replace(/([A-Z#\d-])(?:\(\s*(\d+|[A-Z])\)|\[(\d+)\])/g, `$1${JOINER}$2$3`)
      .replace(
        /([A-Z#])(?::(?=\d)|(?<=[([].)[, ] ?(?=\d+[)\]])| (?=\(\d+\)(?: [^(]|\s*$))\()/g,
        `$1${JOINER}`,
      )
      .split(SEPARATORS)
      .filter(Boolean);
    if (afterLabel !== line && words.length < 3) return undefined;
    const known = (word: string): PrintedCell => {
      const cell = this.cells.get(word) ?? cellOf(word);
      this.cells.set(word, cell);
      return cell;
    };
    return { spaced: words.map(known), tight: (words.join("").match(/[^^](?:\^\d)?/gu) ?? []).map(known) };
  }
}
