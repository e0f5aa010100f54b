// Finds the grids in a program's output, knowing the layout but not what each grid shows.
import { alignedGrid } from "./aligned-grids.ts";
import type { PrintedCell } from "./cells.ts";
import { GridCounter } from "./counted-grids.ts";
import { type Lines, type PrintedGrid, qualityOf, type Rows } from "./rows.ts";
import { groupBy } from "./slots.ts";

export interface FoundGrids {
  /** The grids in the order of printing. Grids that stand side by side share their lines. */
  grids: PrintedGrid[];
  /** Blocks that look like maps of the region, but could not be read as one. */
  unread: Lines[];
  /** The lines of smaller blocks of cells, such as the map of an area. */
  pictures: number[];
  /** The lines that number a grid's columns. */
  rulers: number[];
}

/** The fewest rows and columns of a small map. Anything smaller could be a table of totals. */
const SMALLEST_PICTURE = 3;
const EMOJI = /\p{Extended_Pictographic}/u;

function linesIn({ start, end }: Lines): number[] {
  return Array.from({ length: end - start }, (_, i) => start + i);
}

function countedGrids(output: Rows): PrintedGrid[] {
  const counter = new GridCounter(output);
  const grids: PrintedGrid[] = [];
  for (let line = 0; line + output.height <= output.lines.length && output.width > 0; ) {
    const found = counter.gridsAt(line);
    const [first] = found;
    // A frame and the rows below it can be mistaken for a grid, so a doubtful one is also tried from the next
    // line.
    const isDoubtful = first && (first.flaws.length > 0 || !first.isLettered || !output.hasCells(line));
    const [later] = isDoubtful ? counter.gridsAt(line + 1) : [];
    // If both read equally well, reject the one that begins with a frame, since it would leave a row of cells
    // over.
    const leavesRow = later !== undefined && !output.hasCells(line) && output.hasCells(later.end - 1);
    const isTaken = first && !(later && qualityOf(later) + Number(leavesRow) > qualityOf(first));
    if (isTaken) grids.push(...found);
    line = isTaken ? first.end : line + 1;
  }
  return grids;
}

/** Returns the runs of lines that have no prose and are outside the grids. */
function blocksBeside(output: Rows, grids: readonly PrintedGrid[]): Lines[] {
  const isTaken = new Uint8Array(output.lines.length);
  for (const { start, end } of grids) isTaken.fill(1, start, end);
  const blocks: Lines[] = [];
  for (const line of output.lines.keys()) {
    const row = output.at(line);
    if (isTaken[line] || !row || (row.hasWords && row.spaced.length < output.width / 2 + 2)) continue;
    const last = blocks.at(-1);
    if (last?.end === line) last.end++;
    else blocks.push({ start: line, end: line + 1 });
  }
  return blocks;
}

function bareRows(output: Rows, block: Lines): number[] {
  const isRow = (line: number): boolean => output.hasCells(line) || EMOJI.test(output.lines[line] as string);
  return linesIn(block).filter((line) => isRow(line) && !output.at(line)?.hasWords);
}

/** Whether a block has rows enough for a map, each with more cells than a table of figures would. */
function looksLikeMap(output: Rows, block: Lines): boolean {
  const half = output.width / 2;
  const rows = bareRows(output, block).filter((line) =>
    output.cellsAt(line).some(({ text }, x) => x >= half || text.length > half),
  );
  return rows.length >= Math.max(2, output.height - 1);
}

/**
 * Finds the lines of small maps: rows of equal length with one digit or symbol in each cell. Rows whose first
 * numbers count up are a table of steps instead.
 */
function picturesIn(output: Rows, block: Lines): number[] {
  const isCell = ({ bare = 0, symbol, tag = 0 }: PrintedCell): boolean =>
    bare < 10 &&
    tag < 10 &&
    (symbol === undefined || symbol === "." || output.layout.letters.includes(symbol));
  const rows = bareRows(output, block).filter(
    (line) => output.cellsAt(line).every(isCell) && !/[=>]|:\s/.test(output.lines[line] as string),
  );
  return [...groupBy(rows, (line) => String(output.cellsAt(line).length)).values()].flatMap((alike) => {
    const firsts = alike.map((line) => output.cellsAt(line)[0]?.bare ?? Number.NaN);
    const isTable = firsts.filter((value, i) => value - 1 === firsts[i - 1]).length >= alike.length - 2;
    return alike.length >= SMALLEST_PICTURE &&
      !isTable &&
      output.cellsAt(alike[0] as number).length >= SMALLEST_PICTURE
      ? alike
      : [];
  });
}

export function findGrids(output: Rows): FoundGrids {
  const counted = countedGrids(output);
  const found: FoundGrids = { grids: [...counted], unread: [], pictures: [], rulers: [] };
  for (const block of blocksBeside(output, counted)) {
    const model = counted.findLast(({ isLettered, end }) => isLettered && end <= block.start);
    const isTall = block.end - block.start >= output.height;
    const aligned = isTall && model ? alignedGrid(output, model, block) : undefined;
    if (aligned) found.grids.push(aligned);
    else if (isTall && looksLikeMap(output, block)) found.unread.push(block);
    else if (block.end - block.start >= SMALLEST_PICTURE) found.pictures.push(...picturesIn(output, block));
  }
  found.grids.sort((a, b) => a.start - b.start);
  found.rulers = found.grids.flatMap(({ start }) =>
    [start - 1, start - 2].filter((line) => output.isRuler(line)),
  );
  return found;
}
