// Finds the grids in a program's output, knowing the layout but not what each grid shows.
import { CODE } from "@simplecity/engine/region/settings";
import { codesOf, type Grid } from "../plan.ts";
import type { PrintedCell, PrintedRow, RowSplitter } from "./cells.ts";
import { type Agreement, agreementOf, type Cells, type Layout } from "./grid-cells.ts";
import { groupBy } from "./slots.ts";

/** Where something lies in the output, in lines. `end` is the line after it. */
export interface Lines {
  start: number;
  end: number;
}

type Spacing = "spaced" | "tight";

export interface PrintedGrid extends Lines, Agreement {
  cells: Cells;
  spacing: Spacing;
  /** 2 where a rule or an empty line runs between the rows. */
  stride: number;
}

export interface FoundGrids {
  /** In order. Grids that stand side by side share their lines. */
  grids: PrintedGrid[];
  /** Blocks that look like maps of the region, but could not be read as one. */
  unread: Lines[];
  /** Smaller blocks of cells, such as the map of an area. They hold no figures. */
  pictures: Lines[];
}

/** The most that may stand beside a row's cells: its number, and a frame on each side. */
const MOST_MARGIN = 3;
const SPACINGS: readonly Spacing[] = ["spaced", "tight"];

const RULE = /([-=*_~#\u2500-\u259f])\1\1/;

const middleOf = ({ from, to }: PrintedCell): number => (from + to) / 2;
const qualityOf = ({ support, flaws }: Agreement): number => support - flaws.length;

function bestOf(grids: readonly PrintedGrid[]): PrintedGrid | undefined {
  return grids.reduce<PrintedGrid | undefined>(
    (best, grid) => (!best || qualityOf(grid) > qualityOf(best) ? grid : best),
    undefined,
  );
}

class GridFinder {
  private readonly rows: (PrintedRow | undefined)[];
  private readonly layout: Layout;
  private readonly height: number;
  /** How many cells each row has with its blanks, and without them if that differs. */
  private readonly countings: number[][];
  private readonly grids: PrintedGrid[] = [];

  constructor(
    private readonly lines: readonly string[],
    private readonly grid: Grid,
    letters: readonly string[],
    splitter: RowSplitter,
  ) {
    this.rows = lines.map((line) => splitter.split(line));
    this.height = grid.length;
    this.layout = {
      codes: codesOf(grid),
      width: grid[0]?.length ?? 0,
      letters: letters.map((each) => each.toUpperCase()),
    };
    const drawn = grid.map((row) => row.filter((code) => code !== CODE.empty).length);
    this.countings = [
      grid.map((row) => row.length),
      ...(this.layout.codes.includes(CODE.empty) ? [drawn] : []),
    ];
  }

  findAll(): FoundGrids {
    for (let line = 0; line + this.height <= this.rows.length && this.layout.width > 0; ) {
      const found = this.countedAt(line);
      // A frame or a ruler, with the rows below it, can pass for a grid.
      const later =
        found[0] && (found[0].flaws.length > 0 || !found[0].isLettered) ? this.countedAt(line + 1) : [];
      const isShifted = later[0] && found[0] && qualityOf(later[0]) > qualityOf(found[0]);
      if (!isShifted) this.grids.push(...found);
      line = (!isShifted && found[0]?.end) || line + 1;
    }
    const unread: Lines[] = [];
    for (const block of this.otherBlocks(this.height)) {
      const grid = this.alignedIn(block);
      if (grid) this.grids.push(grid);
      else if (this.rowsIn(block) >= Math.max(2, this.height - 1)) unread.push(block);
    }
    return {
      grids: this.grids.sort((a, b) => a.start - b.start),
      unread,
      pictures: this.otherBlocks(1).flatMap((block) => this.picturesIn(block)),
    };
  }

  /** Whether a line numbers the columns of the rows below it. */
  private isRuler(line: number): boolean {
    const hasRowsBelow =
      (this.rows[line + this.height]?.tight.length ?? 0) >= this.layout.width ||
      this.layout.width > MOST_MARGIN + 2;
    return (
      hasRowsBelow &&
      SPACINGS.some((spacing) => {
        const cells = this.rows[line]?.[spacing] ?? [];
        const first = cells[0]?.bare ?? 2;
        return (
          first <= 1 &&
          cells.length >= this.layout.width &&
          cells.every(({ bare = -1 }, x) => bare % 10 === (first + x) % 10)
        );
      })
    );
  }

  /** Whether a line holds more than a frame. */
  private hasCells(line: number): boolean {
    return this.rows[line]?.spaced.some(({ text }) => /[\p{L}\d#]/u.test(text)) ?? false;
  }

  /** How many lines have cells enough to be rows of a map, and not of a table of figures. */
  private rowsIn({ start, end }: Lines): number {
    const half = this.layout.width / 2;
    const isRow = (row: PrintedRow | undefined, i: number): boolean =>
      this.hasCells(start + i) &&
      !row?.hasWords &&
      Boolean(row?.spaced.some(({ text }, x) => x >= half || text.length > half));
    return this.rows.slice(start, end).filter(isRow).length;
  }

  /** Runs of rows with one length, whose first cells do not count up as a table of steps does. */
  private picturesIn({ start, end }: Lines): Lines[] {
    const lines = Array.from({ length: end - start }, (_, i) => start + i).filter(
      (line) => this.hasCells(line) && !this.rows[line]?.hasWords,
    );
    const cellsAt = (line: number): PrintedCell[] => this.rows[line]?.spaced ?? [];
    const isDigit = ({ bare = 0, text }: PrintedCell): boolean =>
      bare < 10 && !/\p{L}\d|\p{Ll}{2}/u.test(text);
    return [...groupBy(lines, (line) => String(cellsAt(line).length)).values()].flatMap((rows) => {
      const firsts = rows.map((line) => cellsAt(line)[0]?.bare ?? Number.NaN);
      const isTable = firsts.filter((value, i) => value - 1 === firsts[i - 1]).length >= rows.length - 2;
      const isPicture =
        rows.length > 2 &&
        !isTable &&
        cellsAt(rows[0] as number).length > 1 &&
        rows.flatMap(cellsAt).every(isDigit) &&
        !rows.some((line) => /[=:]/.test(this.lines[line] as string));
      return isPicture ? rows.map((line) => ({ start: line, end: line + 1 })) : [];
    });
  }

  /** The grids that begin at a line, from the left, found by counting each row's cells. */
  private countedAt(start: number): PrintedGrid[] {
    if (!this.rows[start] || this.isRuler(start)) return [];
    for (const stride of this.hasCells(start + 1) || this.height === 1 ? [1] : [1, 2])
      for (const spacing of SPACINGS)
        for (const counts of this.countings) {
          const found = this.countedAs(start, stride, spacing, counts);
          if (found.length > 0) return found;
        }
    return [];
  }

  private countedAs(
    start: number,
    stride: number,
    spacing: Spacing,
    counts: readonly number[],
  ): PrintedGrid[] {
    const rows: PrintedCell[][] = [];
    for (const [y, count] of counts.entries()) {
      const row = this.rows[start + y * stride];
      if (!row || row[spacing].length < count) return [];
      // Cells with gaps between them are not cut up.
      if (
        spacing === "tight" &&
        row.spaced.length > MOST_MARGIN + this.layout.width - (this.countings.at(-1)?.[y] ?? 0)
      )
        return [];
      rows.push(row[spacing]);
    }
    const end = start + (this.height - 1) * stride + 1;
    if (counts.every((count) => count === 0))
      return this.isBlankMap(start, end)
        ? [
            {
              start,
              end,
              stride,
              spacing,
              cells: this.layout.codes.map(() => undefined),
              isLettered: true,
              flaws: [],
              support: 1,
            },
          ]
        : [];
    for (const copies of this.layout.width > MOST_MARGIN ? [1, 2, 3] : [1]) {
      const margins = rows.map((row, y) => row.length - copies * (counts[y] as number));
      const margin = margins[0] as number;
      if (margin < 0 || margin > MOST_MARGIN * copies || margins.some((each) => each !== margin)) continue;
      const found: PrintedGrid[] = [];
      for (let copy = 0, used = 0; copy < copies; copy++) {
        const options = Array.from({ length: margin - used + 1 }, (_, more) => {
          const offsets = counts.map((count) => copy * count + used + more);
          const isFramed =
            (used + more === margin || !this.countsRows(rows.map((row, y) => row[offsets[y] as number]))) &&
            Array.from({ length: more }, (_, i) => i + 1).every((back) =>
              this.isMargin(rows.map((row, y) => row[(offsets[y] as number) - back])),
            ) &&
            (copy < copies - 1 || used + more === margin || this.isMargin(rows.map((row) => row.at(-1))));
          const cells = isFramed ? this.cellsOf(rows, offsets, counts) : [];
          const agreement = isFramed && agreementOf(cells, this.layout);
          return agreement ? { start, end, stride, spacing, cells, ...agreement } : undefined;
        });
        const best = bestOf(options.filter((option) => option !== undefined));
        if (!best) break;
        used += options.indexOf(best);
        found.push(best);
      }
      if (found.length > 0) return found;
    }
    return [];
  }

  private countsRows(column: readonly (PrintedCell | undefined)[]): boolean {
    const numbers = column.map((cell) => Number(cell?.text.match(/\d+/)?.[0]));
    const [first = Number.NaN] = numbers;
    return first <= 1 && numbers.every((number, y) => number === first + y);
  }

  /** What stands beside the rows is their numbers, or the same thing in each. */
  private isMargin(column: readonly (PrintedCell | undefined)[]): boolean {
    return (
      this.countsRows(column) || (column.length > 1 && column.every((cell) => cell?.text === column[0]?.text))
    );
  }

  private cellsOf(
    rows: readonly PrintedCell[][],
    offsets: readonly number[],
    counts: readonly number[],
  ): Cells {
    return this.grid.flatMap((codes, y) => {
      let next = offsets[y] as number;
      const drawsBlanks = counts[y] === codes.length;
      return codes.map((code) => (drawsBlanks || code !== CODE.empty ? rows[y]?.[next++] : undefined));
    });
  }

  /** With nothing to draw, only the lines' length shows that there is a map. */
  private isBlankMap(start: number, end: number): boolean {
    const isBlankRow = (line: string, y: number): boolean =>
      line.length >= this.layout.width &&
      !/[-=+\u2500]{2}/.test(line) &&
      (this.rows[start + y]?.spaced.length ?? 2) <= 1;
    return this.lines.slice(start, end).every(isBlankRow);
  }

  /** The stretches with no prose that lie outside the grids. */
  private otherBlocks(fewestLines: number): Lines[] {
    const isTaken = new Uint8Array(this.rows.length);
    for (const { start, end } of this.grids) isTaken.fill(1, start, end);
    const blocks: Lines[] = [];
    for (const [line, row] of this.rows.entries()) {
      if (isTaken[line] || !row || (row.hasWords && row.spaced.length < this.layout.width / 2 + 2)) continue;
      const last = blocks.at(-1);
      if (last?.end === line) last.end++;
      else blocks.push({ start: line, end: line + 1 });
    }
    return blocks.filter(({ start, end }) => end - start >= fewestLines);
  }

  /** A grid that leaves cells out, such as those with no pollution, is read by the columns of a map that does not. */
  private alignedIn(block: Lines): PrintedGrid | undefined {
    const { width, codes } = this.layout;
    const model = this.grids.findLast(({ isLettered, end }) => isLettered && end <= block.start);
    if (!model || width <= MOST_MARGIN) return undefined;
    const { spacing, stride } = model;
    const known = model.cells
      .flatMap((cell, i) => (cell ? { x: i % width, at: middleOf(cell) } : []))
      .sort((a, b) => a.x - b.x);
    const [left, right] = [known[0], known.at(-1)];
    if (!left || !right || left.x === right.x) return undefined;
    const pitch = Math.round((right.at - left.at) / (right.x - left.x));
    const origin = left.at - left.x * pitch;
    const options: PrintedGrid[] = [];
    for (let start = block.start; start + (this.height - 1) * stride < block.end; start++) {
      const cells = new Array<PrintedCell | undefined>(codes.length).fill(undefined);
      let isSound = !this.isRuler(start);
      let drawn = 0;
      for (let y = 0; y < this.height && isSound; y++) {
        const line = start + y * stride;
        isSound &&= !RULE.test(this.lines[line] as string) || this.hasCells(line);
        drawn += Number((this.lines[line] as string).replaceAll("\t", "  ").length >= width - 1);
        for (const cell of this.rows[line]?.[spacing] ?? []) {
          const x = Math.round((middleOf(cell) - origin) / pitch);
          if (x < 0 || x >= width) continue;
          // A grid that prints its zeros leaves nothing out.
          isSound &&= cell.bare !== 0 && !cells[y * width + x] && Math.abs(cell.to - cell.from) <= pitch + 1;
          cells[y * width + x] = cell;
        }
      }
      // A table of steps has a number that goes up by one in each row.
      const firsts = this.grid.map((_, y) => cells.slice(y * width, (y + 1) * width).find(Boolean)?.bare);
      isSound &&=
        firsts.filter((value, y) => value !== undefined && value - 1 === firsts[y - 1]).length <
        this.height - 3;
      const agreement = isSound ? agreementOf(cells, this.layout) : undefined;
      const shown = cells.filter(Boolean).length;
      // Rows with nothing in them may have lost their spaces, and then only the layout tells where the grid begins.
      const onIndustry = cells.filter((cell, i) => cell && codes[i] === CODE.industrial).length;
      const isWhole = !agreement?.isLettered || cells.every((cell, i) => cell || codes[i] === CODE.empty);
      if (agreement && isWhole && (drawn === this.height || onIndustry > 0) && shown > 0)
        options.push({
          ...agreement,
          start,
          end: start + (this.height - 1) * stride + 1,
          stride,
          spacing,
          cells,
          support: agreement.support + drawn + onIndustry / codes.length,
        });
    }
    return bestOf(options);
  }
}

export function findGrids(
  lines: readonly string[],
  grid: Grid,
  letters: readonly string[],
  splitter: RowSplitter,
): FoundGrids {
  return new GridFinder(lines, grid, letters, splitter).findAll();
}
