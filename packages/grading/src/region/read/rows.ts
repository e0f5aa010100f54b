// Splits an output's lines into cells, and tells whether a line could be a row, a frame or a ruler of a map.
import { codesOf, type Grid } from "../plan.ts";
import type { PrintedCell, PrintedRow, RowSplitter } from "./cells.ts";
import type { Agreement, Cells, ExpectedLayout } from "./grid-cells.ts";

/** Where something lies in the output, in lines. `end` is the line after it. */
export interface Lines {
  start: number;
  end: number;
}

export type Spacing = "spaced" | "tight";
export const SPACINGS: readonly Spacing[] = ["spaced", "tight"];

export interface PrintedGrid extends Lines, Agreement {
  cells: Cells;
  spacing: Spacing;
  /** The distance between rows, in lines. It is 2 if a divider or an empty line runs between them. */
  stride: number;
}

/** The most cells that may stand beside a row: its number, and a frame on each side. */
export const MAX_MARGIN = 3;
/** In a map at least this wide, a line that counts 0, 1, 2 and so on cannot be one of its rows. */
const TOO_WIDE_TO_COUNT = 6;
const RULE = /([-=*_~#\u2500-\u259f])\1\1/;

export function qualityOf({ support, flaws }: Agreement): number {
  return support - flaws.length;
}

export function bestOf(grids: readonly (PrintedGrid | undefined)[]): PrintedGrid | undefined {
  return grids.reduce(
    (best, grid) => (grid && (!best || qualityOf(grid) > qualityOf(best)) ? grid : best),
    undefined,
  );
}

export class Rows {
  readonly layout: ExpectedLayout;
  readonly width: number;
  readonly height: number;
  private readonly rows: (PrintedRow | undefined)[];

  constructor(
    readonly lines: readonly string[],
    readonly grid: Grid,
    letters: readonly string[],
    splitter: RowSplitter,
  ) {
    this.rows = lines.map((line) => splitter.split(line));
    this.width = grid[0]?.length ?? 0;
    this.height = grid.length;
    this.layout = {
      codes: codesOf(grid),
      width: this.width,
      letters: letters.map((each) => each.toUpperCase()),
    };
  }

  /** Returns undefined for a line of prose. */
  at(line: number): PrintedRow | undefined {
    return this.rows[line];
  }

  cellsAt(line: number, spacing: Spacing = "spaced"): PrintedCell[] {
    return this.rows[line]?.[spacing] ?? [];
  }

  /** Whether a line holds more than a frame. */
  hasCells(line: number): boolean {
    return this.cellsAt(line).some(({ text }) => /[\p{L}\d#]/u.test(text));
  }

  isFrame(line: number): boolean {
    return !this.hasCells(line) && RULE.test(this.lines[line] ?? "");
  }

  /** Whether a line numbers the columns of the rows below it. */
  isRuler(line: number): boolean {
    const counts = SPACINGS.some((spacing) => {
      const cells = this.cellsAt(line, spacing);
      const first = cells[0]?.bare ?? 2;
      return (
        first <= 1 &&
        cells.length >= this.width &&
        cells.every(({ bare = -1 }, x) => bare % 10 === (first + x) % 10)
      );
    });
    const below = line + this.height;
    return (
      counts &&
      (this.width >= TOO_WIDE_TO_COUNT ||
        (this.cellsAt(below, "tight").length >= this.width && !this.isFrame(below)))
    );
  }

  /** The line after a grid that begins at `start`. */
  endOf(start: number, stride: number): number {
    return start + (this.height - 1) * stride + 1;
  }
}
