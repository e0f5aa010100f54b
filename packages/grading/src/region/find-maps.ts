// Finds the maps in a student's output, knowing the layout but not the populations.
import type { Point } from "@simplecity/engine/core/grid";
import { CODE, zoneOf } from "@simplecity/engine/region/settings";
import { type PrintedCell, type PrintedRow, RowSplitter } from "./cells.ts";
import { POLLUTION, stepIn } from "./find-figures.ts";
import type { Grid } from "./plan.ts";

/** Where something lies in the output, in lines. */
export interface Lines {
  start: number;
  end: number;
}

export interface StateMap extends Lines {
  /** Row by row. */
  people: number[];
  /** The cells that are not what the layout has there, with what was printed. */
  flaws: (Point & { text: string })[];
}

export interface PollutionMap extends Lines {
  /** Row by row. Undefined where the map shows a road or a line, and so may hide the pollution on it. */
  levels: (number | undefined)[];
}

export interface FoundMaps {
  states: StateMap[];
  pollution: PollutionMap[];
  /** Grids of other numbers, such as traffic. */
  others: Lines[];
  /** Whether a line could be a row of some map, placed or not. */
  looksLikeRow(line: number): boolean;
}

/** How a program draws its maps. */
interface Style {
  spacing: keyof PrintedRow;
  showsBlanks: boolean;
  /** Words before and after the cells: a row's number, or a frame that looks like cells. */
  before: number;
  after: number;
  /** 2 where a rule or an empty line runs between the rows. */
  stride: number;
}

/** The cells of as many lines as the layout has rows. A blank that is not drawn is undefined. */
interface Block extends Lines {
  cells: (PrintedCell | undefined)[];
}

const MARGINS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
const STYLES: readonly Style[] = (["spaced", "tight"] as const).flatMap((spacing) =>
  MARGINS.flatMap(([before, after]) =>
    [false, true].flatMap((showsBlanks) =>
      [1, 2].map((stride) => ({ spacing, showsBlanks, before, after, stride })),
    ),
  ),
);
const BLANK = /^([._0~EXN\u00b7]|\.+)$/;
const POLLUTION_TITLE = /tion (map|state|grid|level|layout)|^\W*(final )?\w+tion\W*$/i;
const LINES_ABOVE_FOR_A_HEADING = 6;

class MapFinder {
  private readonly rows: (PrintedRow | undefined)[];
  private readonly codes: number[];
  private readonly width: number;
  private readonly drawnPerRow: number[];
  private readonly found: FoundMaps;
  private lastEnd = 0;
  private drawsBareNumbers = false;

  constructor(
    private readonly lines: readonly string[],
    private readonly grid: Grid,
    private readonly letters: readonly string[],
  ) {
    const splitter = new RowSplitter(letters);
    this.rows = lines.map((line) => splitter.split(line));
    this.codes = grid.flat();
    this.width = grid[0]?.length ?? 0;
    this.drawnPerRow = grid.map((row) => row.filter((code) => code !== CODE.empty).length);
    const looksLikeRow = (line: number): boolean =>
      this.rows[line]?.spaced.some(({ text }) => /^[A-Z\d#]/.test(text)) ?? false;
    this.found = { states: [], pollution: [], others: [], looksLikeRow };
  }

  findAll(): FoundMaps {
    const hasBlanks = this.codes.includes(CODE.empty);
    const styles = STYLES.filter(({ showsBlanks }) => hasBlanks || !showsBlanks);
    for (let line = 0; line + this.grid.length <= this.rows.length && this.width > 0; ) {
      const end = this.rows[line] && this.takeMapAt(line, styles);
      line = end ?? line + 1;
      if (end) this.lastEnd = end;
    }
    return this.found;
  }

  /** Gives the line after the map, if one starts here. */
  private takeMapAt(start: number, styles: readonly Style[]): number | undefined {
    let flawed: StateMap | undefined;
    let numbers: Block | undefined;
    for (const style of styles) {
      const block = this.blockAt(start, style);
      if (!block) continue;
      const heading = this.headingAbove(start);
      const isNumbers = block.cells.every((cell) => cell && !cell.symbol);
      const state = this.stateIn(block, isNumbers && /popul/i.test(heading));
      const isPollution = POLLUTION.test(heading) || this.isUnheadedOverlay(block, state);
      const pollution = isPollution ? this.pollutionIn(block, heading, state) : undefined;
      if (pollution) this.found.pollution.push(pollution);
      const isBoth = pollution && block.cells.some((cell) => cell && cell.numbers.length > 1);
      if (state.flaws.length === 0 && (!pollution || isBoth)) this.found.states.push(state);
      if (!pollution)
        this.drawsBareNumbers ||=
          state.flaws.length === 0 && block.cells.some((cell) => cell && !cell.symbol && cell.numbers[0]);
      if (pollution || state.flaws.length === 0) return block.end;
      if (isNumbers && this.width > 1) numbers ??= block;
      else if (
        this.isNearMiss(state) &&
        state.flaws.length < (flawed?.flaws.length ?? Number.POSITIVE_INFINITY)
      )
        flawed = state;
    }
    if (numbers) this.found.others.push(numbers);
    if (numbers || !flawed) return numbers?.end;
    // A border or a ruler, with the rows below it, can pass for a map with one wrong row.
    const isShifted = styles.some((style) => {
      const later = this.blockAt(start + 1, style);
      return later && this.stateIn(later, false).flaws.length < flawed.flaws.length;
    });
    if (isShifted) return undefined;
    this.found.states.push(flawed);
    return flawed.end;
  }

  private blockAt(start: number, style: Style): Block | undefined {
    const { spacing, showsBlanks, before, after, stride } = style;
    const rowAt = (y: number): PrintedCell[] | undefined => this.rows[start + y * stride]?.[spacing];
    const fits = (drawn: number, y: number): boolean => {
      const row = rowAt(y);
      if (row?.length !== before + (showsBlanks ? this.width : drawn) + after) return false;
      // What comes before a row is its number or a frame. What follows it is a frame, or a blank column too many.
      const first = row[0];
      const last = row.at(-1);
      const isFramed =
        before + after === 2 && first?.text === last?.text && first?.text === rowAt(0)?.[0]?.text;
      const isNumbered =
        !first?.symbol && first?.numbers[0] === y + (rowAt(0)?.[0]?.numbers[0] === 1 ? 1 : 0);
      const isPadded =
        last?.text === rowAt(0)?.at(-1)?.text && (last?.text === "-" || BLANK.test(last?.text ?? ""));
      return (
        isFramed || ((before === 0 || isNumbered) && (after === 0 || (isPadded && this.grid.length > 1)))
      );
    };
    if (!this.drawnPerRow.every(fits)) return undefined;
    const end = start + (this.grid.length - 1) * stride + 1;
    if (this.isRuler(start) && this.found.looksLikeRow(end)) return undefined;
    if (stride > 1 && this.found.looksLikeRow(start + 1)) return undefined;
    // With nothing to draw, only the frame shows that there is a map.
    if (this.drawnPerRow.every((drawn) => drawn === 0) && !showsBlanks && !this.isBlankMap(start, end))
      return undefined;
    const cells = this.grid.flatMap((codes, y) => {
      const row = rowAt(y) as PrintedCell[];
      let next = before;
      return codes.map((code) => (showsBlanks || code !== CODE.empty ? row[next++] : undefined));
    });
    return { start, end, cells };
  }

  private isBlankMap(start: number, end: number): boolean {
    return this.lines
      .slice(start, end)
      .every((line) => line.length >= this.width && !/[=+\u2500]{2}/.test(line));
  }

  private isRuler(line: number): boolean {
    const cells = this.rows[line]?.spaced ?? [];
    const from = Number(cells[0]?.text);
    return from <= 1 && cells.length > 0 && cells.every(({ text }, x) => text === String(from + x));
  }

  /** The nearest line above that says what a map is of. A line that gives a figure does not. */
  private headingAbove(start: number): string {
    const from = Math.max(this.lastEnd, start - LINES_ABOVE_FOR_A_HEADING);
    const isFigure = (line: string): boolean =>
      /\d\D*$/.test(line.replace(/\(.*\)/, "").split(POLLUTION)[1] ?? "") &&
      stepIn(line.split(POLLUTION)[1] ?? "") === undefined;
    const says = (line: string): boolean =>
      POLLUTION.test(line) || /popul|region|city|state|step|grid|layout|traffic/i.test(line);
    const heading =
      this.lines.slice(from, start + 1).findLast((line) => line.length < 2000 && says(line)) ?? "";
    return isFigure(heading) ? "" : heading;
  }

  /** A program that has drawn populations as bare numbers means something else by `I(3)`, and its homes are back to letters. */
  private isUnheadedOverlay({ cells }: Block, { flaws }: StateMap): boolean {
    return (
      this.drawsBareNumbers &&
      flaws.length === 0 &&
      cells.every((cell) => !cell || cell.symbol) &&
      cells.some((cell) => cell?.numbers.length)
    );
  }

  /** Whether the numbers beside the cells' letters are their pollution: only that lies on a road. */
  private hasOverlay({ cells }: Block): boolean {
    return cells.some(
      (cell, i) => !zoneOf(this.codes[i] as number) && cell?.symbol && cell.numbers.some(Boolean),
    );
  }

  /** In a grid of nothing but populations, whatever is no zone is 0. */
  private stateIn(block: Block, isPopulationGrid: boolean): StateMap {
    const hasOverlay = this.hasOverlay(block);
    const blanks = block.cells.filter((_, i) => this.codes[i] === CODE.empty);
    const blanksAreDashes = blanks.length > 1 && blanks.every((cell) => cell?.text === "-");
    const flaws: StateMap["flaws"] = [];
    const people = block.cells.map((cell, i) => {
      const code = this.codes[i] as number;
      if (!cell) return 0;
      const { symbol, numbers, text } = cell;
      const isOwnLetter = symbol === this.letters[code]?.toUpperCase();
      if (zoneOf(code) && (isOwnLetter || !symbol))
        return hasOverlay && symbol && numbers.length < 2 ? 0 : (numbers[0] ?? 0);
      const isBlank = code === CODE.empty && (blanksAreDashes || BLANK.test(symbol ?? text));
      if (!isOwnLetter && !isBlank && !(isPopulationGrid && text === "0"))
        flaws.push({ x: i % this.width, y: Math.floor(i / this.width), text });
      return 0;
    });
    return { start: block.start, end: block.end, people, flaws };
  }

  /** A map with a few wrong cells, or with a symbol of its own for one kind of cell, is still a map. */
  private isNearMiss({ flaws }: StateMap): boolean {
    const kinds = new Set(flaws.map(({ x, y, text }) => `${this.grid[y]?.[x]} ${text}`));
    const isOneSymbol = kinds.size === 1 && flaws.every(({ x, y }) => !zoneOf(this.grid[y]?.[x] ?? 0));
    return (
      flaws.length < this.codes.length && (isOneSymbol || flaws.length <= Math.max(1, this.codes.length >> 3))
    );
  }

  private pollutionIn(block: Block, heading: string, state: StateMap): PollutionMap | undefined {
    const { cells, start, end } = block;
    const isPlaced = cells.every(
      (cell, i) =>
        !cell?.symbol ||
        cell.symbol === this.letters[this.codes[i] as number]?.toUpperCase() ||
        BLANK.test(cell.symbol) ||
        (cell.symbol === "-" && cell.numbers.length === 0),
    );
    const showsOnLand = cells.some((cell, i) => !zoneOf(this.codes[i] as number) && cell?.numbers.length);
    const isNumbers = cells.every((cell) => cell && !cell.symbol);
    const hasPairs = cells.some((cell) => cell && cell.numbers.length > 1);
    const couldBeState =
      /popul/i.test(heading) ||
      stepIn(heading) !== undefined ||
      (!POLLUTION_TITLE.test(heading) && String(state.people) === String(this.found.states.at(-1)?.people));
    if (
      !isPlaced ||
      cells.every((cell) => !cell) ||
      (!isNumbers && !showsOnLand && !hasPairs && couldBeState)
    )
      return undefined;
    const levels = cells.map((cell, i) => {
      const isZone = zoneOf(this.codes[i] as number) !== undefined;
      // Beside cells such as 2(1), a zone's bare number is its population.
      if (hasPairs && isZone && !cell?.symbol && cell?.numbers.length === 1) return 0;
      return cell?.numbers.at(-1) ?? (isZone || (showsOnLand && cell) ? 0 : undefined);
    });
    return { start, end, levels };
  }
}

export function findMaps(lines: readonly string[], grid: Grid, letters: readonly string[]): FoundMaps {
  return new MapFinder(lines, grid, letters).findAll();
}
