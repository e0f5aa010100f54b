// Finds the maps in a student's output, knowing the layout but not the populations.
import { CODE, zoneOf } from "../settings.ts";
import type { Grid } from "./plan.ts";

/** Where a map lies, in lines, and what it holds, spelled the same however it was drawn. */
export interface FoundMap {
  start: number;
  end: number;
  cells: string;
}

/** How a program draws its maps. */
interface Style {
  /** Whether cells are separated at all. */
  spaced: boolean;
  /** What stands for a blank cell, if anything does. */
  blank?: string;
  /** Tokens before and after the cells: a row's number, or a frame that looks like cells. */
  margins: readonly [number, number];
  /** 2 where a rule runs between the rows. */
  stride: number;
}

const SEPARATORS = /[\s|,;:[\](){}<>"'*=+!\u2500-\u259f]+/;
const STYLES: Style[] = [true, false].flatMap((spaced) =>
  [undefined, ".", "_", "0", "\u00b7", "E", "X", "~"].flatMap((blank) =>
    (
      [
        [0, 0],
        [1, 0],
        [1, 1],
      ] as const
    ).flatMap((margins) => [1, 2].map((stride) => ({ spaced, blank, margins, stride }))),
  ),
);
/** The style is judged from this many lines, since a flood can have a million. */
const LINES_FOR_STYLE = 60;

/** A line's words, with `R(2)` as `R2`, or undefined for a line of prose. */
function wordsOf(line: string, letters: readonly string[]): string[] | undefined {
  const strangers = new Set(
    line.match(/[A-Z]/g)?.filter((letter) => !letters.includes(letter) && !"EX".includes(letter)),
  );
  if (/[a-z]{3}|[A-Z][a-z]{2}/.test(line) || strangers.size > 1 || line.length > 40_000) return undefined;
  return line
    .toUpperCase()
    .replace(/[\p{Pd}]/gu, "-")
    .replace(/([A-Z])(?:\((\d)\)|:(\d))/g, "$1$2$3")
    .split(SEPARATORS)
    .filter(Boolean);
}

function cellsIn(
  words: readonly string[] | undefined,
  { spaced, margins: [before, after] }: Style,
): string[] | undefined {
  const tokens = spaced ? words : words && [...words.join("")];
  return tokens?.slice(before, Math.max(before, tokens.length - after));
}

export class MapFinder {
  private readonly words: (string[] | undefined)[];

  constructor(
    lines: readonly string[],
    private readonly grid: Grid,
    private readonly letters: readonly string[],
  ) {
    this.words = lines.map((line) => wordsOf(line, letters));
  }

  /** Whether a line could be a row of some map, placed or not. */
  looksLikeRow(line: number): boolean {
    return this.words[line]?.some((word) => /^[A-Z\d#]/.test(word)) ?? false;
  }

  /** A block of nothing but numbers that starts at about this line. Its lines are then no other map's. */
  takeNumbers(from: number, within: number): FoundMap | undefined {
    const [height, width] = [this.grid.length, this.grid[0]?.length ?? 0];
    for (let start = from; start < from + within && this.words[start]; start++) {
      // With a row to spare, a line that counts from 0 is numbering the columns.
      if (this.isRuler(start) && this.looksLikeRow(start + height)) continue;
      for (const style of STYLES.filter(({ blank }) => !blank)) {
        const row = (y: number): string | undefined => {
          const cells = cellsIn(this.words[start + y * style.stride], style);
          return cells?.length === width && cells.every((cell) => /^-?\d+$/.test(cell))
            ? cells.map(Number).join(" ")
            : undefined;
        };
        const rows = row(0) === undefined ? [undefined] : this.grid.map((_, y) => row(y));
        if (rows.includes(undefined)) continue;
        const end = start + (height - 1) * style.stride + 1;
        this.words.fill(undefined, start, end);
        return { start, end, cells: rows.join("/") };
      }
    }
    return undefined;
  }

  stateMaps(): FoundMap[] {
    const first = Math.max(
      0,
      this.words.findIndex((_, line) => this.looksLikeRow(line)),
    );
    const last = Math.min(this.words.length, first + LINES_FOR_STYLE + 4 * this.grid.length);
    const seen = this.words.slice(0, last).join();
    const styles = STYLES.filter(
      ({ blank }) => !blank || (seen.includes(blank) && this.grid.some((row) => row.includes(CODE.empty))),
    );
    const merit = (style: Style): number =>
      this.mapsIn(style, last).reduce((sum, { cells }) => sum + (cells.includes("?") ? 1 : 3), 0);
    const merits = styles.map(merit);
    return this.mapsIn(styles[merits.indexOf(Math.max(...merits))] as Style, this.words.length);
  }

  private isRuler(line: number): boolean {
    return this.looksLikeRow(line) && (this.words[line] ?? []).every((word, x) => word === String(x));
  }

  /** The row's populations, "?" for a row of cells that is not this one, or undefined for any other line. */
  private readRow(line: number, y: number, style: Style): string | undefined {
    const cells = cellsIn(this.words[line], style);
    const codes = (this.grid[y] ?? []).filter((code) => code !== CODE.empty || style.blank);
    if (
      !cells ||
      Math.abs(cells.length - codes.length) > 1 ||
      cells.some((cell) => !/^.?\d{0,2}$/.test(cell))
    )
      return undefined;
    let people = "";
    for (const [x, code] of codes.entries()) {
      const [cell = "", letter] = [
        cells[x],
        code === CODE.empty ? style.blank : this.letters[code]?.toUpperCase(),
      ];
      const digits = cell.startsWith(letter ?? "") ? cell.slice(1) || "0" : cell;
      if (zoneOf(code) ? !/^\d+$/.test(digits) : cell !== letter) return "?";
      if (zoneOf(code)) people += `${Number(digits)} `;
    }
    return cells.length === codes.length ? people : "?";
  }

  /** A map with a few wrong rows is still a map, or a wrong one would pass for one never printed. */
  private mapAt(start: number, style: Style): (FoundMap & { flaws: number }) | undefined {
    const rows: string[] = [];
    let [flaws, evidence] = [0, 0];
    for (const y of this.grid.keys()) {
      const line = start + y * style.stride;
      const row = this.readRow(line, y, style);
      if (row === undefined || (row === "?" && ++flaws > Math.max(1, this.grid.length >> 2)))
        return undefined;
      if (this.looksLikeRow(line) && (row !== "?" || this.grid.length === 1)) evidence++;
      rows.push(row);
    }
    // A line that numbers the columns is as long as a row, and in a map of one row nothing else tells them apart.
    if (flaws > 0 && (evidence === 0 || this.isRuler(start))) return undefined;
    return { start, end: start + (this.grid.length - 1) * style.stride + 1, cells: rows.join("/"), flaws };
  }

  private mapsIn(style: Style, lastLine: number): FoundMap[] {
    const maps: FoundMap[] = [];
    for (let line = 0; line < lastLine; line++) {
      const map = this.mapAt(line, style);
      if (!map) continue;
      const later = Array.from({ length: map.flaws > 0 ? map.end - line - 1 : 0 }, (_, i) =>
        this.mapAt(line + i + 1, style),
      );
      if (later.some((other) => other && other.flaws < map.flaws)) continue;
      maps.push(map);
      line = map.end - 1;
    }
    return maps;
  }
}
