// Finds a grid by counting cells. Each row must have as many as the layout's, with the same margin beside them.
import { CODE } from "@simplecity/engine/region/settings";
import type { PrintedCell } from "./cells.ts";
import { agreementOf, type Cells } from "./grid-cells.ts";
import { bestOf, MAX_MARGIN, type PrintedGrid, type Rows, SPACINGS, type Spacing } from "./rows.ts";

/** One possible way to read the lines from `start` as a grid. */
interface GridGuess extends Pick<PrintedGrid, "start" | "end" | "stride" | "spacing"> {
  rows: PrintedCell[][];
  /** How many cells of each row are drawn. */
  counts: readonly number[];
}

const MAX_SIDE_BY_SIDE = 3;

type Column = readonly (PrintedCell | undefined)[];

function countsRows(column: Column): boolean {
  const numberOf = (cell?: PrintedCell): number => Number(cell?.text.match(/\d+/)?.[0]);
  const first = numberOf(column[0]);
  return first <= 1 && column.every((cell, y) => numberOf(cell) === first + y);
}

/** Whether a column is a margin. It is if it numbers the rows, or has the same text in each. */
function isMargin(column: Column): boolean {
  return countsRows(column) || (column.length > 1 && column.every((cell) => cell?.text === column[0]?.text));
}

export class GridCounter {
  /** How many cells each row should have: counting its blanks and, if that differs, not counting them. */
  private readonly countings: number[][];

  constructor(private readonly output: Rows) {
    const { grid, layout } = output;
    const drawn = grid.map((row) => row.filter((code) => code !== CODE.empty).length);
    this.countings = [grid.map((row) => row.length), ...(layout.codes.includes(CODE.empty) ? [drawn] : [])];
  }

  /** The grids that begin at a line, from the left. */
  gridsAt(start: number): PrintedGrid[] {
    const { output } = this;
    if (!output.at(start) || output.isRuler(start)) return [];
    // A line with no cells may be a row of roads or a divider between two rows, so both are tried.
    const [close = [], apart = []] = (output.hasCells(start + 1) || output.height === 1 ? [1] : [1, 2]).map(
      (stride) => this.gridsEvery(start, stride),
    );
    return bestOf([close[0], apart[0]]) === close[0] ? close : apart;
  }

  private gridsEvery(start: number, stride: number): PrintedGrid[] {
    for (const spacing of SPACINGS)
      for (const counts of this.countings) {
        const rows = this.rowsFrom(start, stride, spacing, counts);
        const found = rows
          ? this.gridsIn({ start, end: this.output.endOf(start, stride), stride, spacing, rows, counts })
          : [];
        if (found.length > 0) return found;
      }
    return [];
  }

  private rowsFrom(
    start: number,
    stride: number,
    spacing: Spacing,
    counts: readonly number[],
  ): PrintedCell[][] | undefined {
    const { output } = this;
    const rows: PrintedCell[][] = [];
    for (const [y, count] of counts.entries()) {
      const line = start + y * stride;
      const row = output.at(line);
      if (!row || row[spacing].length < count) return undefined;
      // Only a row of roads may look like a frame. A row whose cells have gaps between them is not split more
      // finely.
      const blanks = output.width - (this.countings.at(-1)?.[y] ?? 0);
      if (stride > 1 && y > 0 && output.hasCells(line - 1)) return undefined;
      if (spacing === "tight" && row.spaced.length > MAX_MARGIN + blanks) return undefined;
      if (output.isFrame(line) && output.grid[y]?.some((code) => code !== CODE.road && code !== CODE.empty))
        return undefined;
      rows.push(row[spacing]);
    }
    return rows;
  }

  private gridsIn(guess: GridGuess): PrintedGrid[] {
    const { rows, counts } = guess;
    if (counts.every((count) => count === 0)) return this.blankGrid(guess);
    for (let copies = 1; copies <= (this.output.width > MAX_MARGIN ? MAX_SIDE_BY_SIDE : 1); copies++) {
      const margins = rows.map((row, y) => row.length - copies * (counts[y] as number));
      const margin = margins[0] as number;
      const isEven = margin >= 0 && margin <= MAX_MARGIN * copies && margins.every((each) => each === margin);
      const found = isEven ? this.sideBySide(guess, copies, margin) : [];
      if (found.length > 0) return found;
    }
    return [];
  }

  /**
   * Reads grids that stand side by side. Each skips as much of the remaining margin as makes it fit the layout
   * best.
   */
  private sideBySide(guess: GridGuess, copies: number, margin: number): PrintedGrid[] {
    const { rows, counts, start, end, stride, spacing } = guess;
    const found: PrintedGrid[] = [];
    for (let copy = 0, used = 0; copy < copies; copy++) {
      const options = Array.from({ length: margin - used + 1 }, (_, skipped) => {
        const offsets = counts.map((count) => copy * count + used + skipped);
        const column = (shift: number): Column => rows.map((row, y) => row[(offsets[y] as number) + shift]);
        const hasMore = used + skipped < margin;
        const isLeftSound =
          Array.from({ length: skipped }, (_, i) => column(-1 - i)).every(isMargin) &&
          !(hasMore && countsRows(column(0)));
        if (!isLeftSound || (hasMore && copy === copies - 1 && !isMargin(rows.map((row) => row.at(-1)))))
          return undefined;
        const cells = this.cellsOf(guess, offsets);
        const agreement = agreementOf(cells, this.output.layout);
        return agreement && { start, end, stride, spacing, cells, ...agreement };
      });
      const best = bestOf(options);
      if (!best) break;
      used += options.indexOf(best);
      found.push(best);
    }
    return found;
  }

  private cellsOf({ rows, counts }: GridGuess, offsets: readonly number[]): Cells {
    const cells: (PrintedCell | undefined)[] = [];
    for (const [y, codes] of this.output.grid.entries()) {
      let next = offsets[y] as number;
      for (const code of codes)
        cells.push(counts[y] === codes.length || code !== CODE.empty ? rows[y]?.[next++] : undefined);
    }
    return cells;
  }

  /** If the region is all blank, only the length of the lines shows that there is a map. */
  private blankGrid({ start, end, stride, spacing }: GridGuess): PrintedGrid[] {
    const { lines, width, layout } = this.output;
    const isBlankRow = (line: string, y: number): boolean =>
      line.length >= width &&
      !/[-=+\u2500]{2}/.test(line) &&
      (this.output.at(start + y)?.spaced.length ?? 2) <= 1;
    const cells = layout.codes.map(() => undefined);
    return lines.slice(start, end).every(isBlankRow)
      ? [{ start, end, stride, spacing, cells, isLettered: true, flaws: [], support: 1 }]
      : [];
  }
}
