// Reads a grid that leaves cells out, such as those with no pollution, by lining it up with a complete map.
import { CODE } from "@simplecity/engine/region/settings";
import type { PrintedCell } from "./cells.ts";
import { agreementOf } from "./grid-cells.ts";
import { bestOf, type Lines, MAX_MARGIN, type PrintedGrid, type Rows } from "./rows.ts";

/** Gives the column that a cell is in. */
type Columns = (cell: PrintedCell) => number;

/** The length of a grid's rows, if they all have one. */
function rowLength({ lines, height }: Rows, start: number, stride: number): number | undefined {
  const lengths = new Set(Array.from({ length: height }, (_, y) => lines[start + y * stride]?.length));
  return lengths.size === 1 ? [...lengths][0] : undefined;
}

/**
 * Finds the columns from the complete map: by its separators if it has them, and otherwise by position in the
 * line.
 */
function columnsOf(output: Rows, model: PrintedGrid): (start: number) => Columns {
  const { width } = output;
  const placed = model.cells.flatMap((cell, i) => (cell ? { cell, x: i % width } : []));
  const left = placed.reduce((one, other) => (other.x < one.x ? other : one));
  const right = placed.reduce((one, other) => (other.x > one.x ? other : one));
  const firstField = left.cell.field - left.x;
  if (placed.every(({ cell, x }) => cell.field === firstField + x))
    return () => (cell) => cell.field - firstField;
  const isEven = (edge: "from" | "to"): boolean =>
    placed.every(({ cell, x }) => cell[edge] === placed.find((other) => other.x === x)?.cell[edge]);
  const isRightAligned = isEven("to") && !isEven("from");
  const at = ({ from, to }: PrintedCell): number => (isRightAligned ? to : from);
  const pitch = Math.round((at(right.cell) - at(left.cell)) / (right.x - left.x));
  const origin = at(left.cell) - left.x * pitch;
  const modelLength = rowLength(output, model.start, model.stride);
  return (start) => {
    // This grid's cells may be narrower than the complete map's. The length of its rows shows by how much.
    const length = rowLength(output, start, model.stride);
    const narrower = length && modelLength ? Math.round((modelLength - length) / width) : 0;
    return (cell) => Math.round((at(cell) - origin + (isRightAligned ? narrower : 0)) / (pitch - narrower));
  };
}

function cellsUnder(
  output: Rows,
  model: PrintedGrid,
  start: number,
  columnOf: Columns,
): (PrintedCell | undefined)[] | undefined {
  const { width, height } = output;
  const { spacing, stride } = model;
  const hasMargin =
    (output.cellsAt(model.start, spacing)[0]?.from ?? 0) < (model.cells.find(Boolean)?.from ?? 0);
  const cells = new Array<PrintedCell | undefined>(width * height).fill(undefined);
  let countsUp = 0;
  let lastFirst: number | undefined;
  for (let y = 0; y < height; y++) {
    const line = start + y * stride;
    if (output.isFrame(line) || output.isRuler(line)) return undefined;
    for (const cell of output.cellsAt(line, spacing)) {
      const x = columnOf(cell);
      if (hasMargin && cell.to <= (model.cells.find(Boolean)?.from ?? 0) && x <= 0) continue;
      // A grid that prints zeros leaves nothing out, so it is not of this kind.
      if (!(x >= 0 && x < width) || cell.bare === 0 || cells[y * width + x]) return undefined;
      cells[y * width + x] = cell;
    }
    const first = cells.slice(y * width, (y + 1) * width).find(Boolean)?.bare;
    countsUp += Number(first !== undefined && first - 1 === lastFirst);
    lastFirst = first;
  }
  // If the first number goes up by one in each row, this is a table of steps and not a map.
  return countsUp < height - MAX_MARGIN ? cells : undefined;
}

export function alignedGrid(output: Rows, model: PrintedGrid, block: Lines): PrintedGrid | undefined {
  const { width, height, layout, lines } = output;
  const { codes } = layout;
  const { spacing, stride } = model;
  if (width <= MAX_MARGIN || !model.cells.some(Boolean)) return undefined;
  const starts = Array.from(
    { length: block.end - output.endOf(block.start, stride) + 1 },
    (_, i) => block.start + i,
  );
  const columnsAt = columnsOf(output, model);
  const readAt = (start: number): PrintedGrid | undefined => {
    const cells = cellsUnder(output, model, start, columnsAt(start));
    const agreement = cells && agreementOf(cells, layout);
    if (!agreement || (agreement.isLettered && cells.some((cell, i) => !cell && codes[i] !== CODE.empty)))
      return undefined;
    // Rows with nothing in them may have lost their spaces, and then only the layout tells where the grid begins.
    const drawn = output.grid.filter(
      (_, y) => (lines[start + y * stride] as string).replaceAll("\t", "  ").length >= width - 1,
    ).length;
    const onIndustry = cells.filter((cell, i) => cell && codes[i] === CODE.industrial).length;
    const support = agreement.support + drawn + onIndustry / codes.length;
    return drawn === height || onIndustry > 0
      ? { ...agreement, start, end: output.endOf(start, stride), stride, spacing, cells, support }
      : undefined;
  };
  return bestOf(starts.map(readAt));
}
