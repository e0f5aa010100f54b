// Reads a grid that leaves cells out, such as those with no pollution, by the columns of a map that does not.
import { CODE } from "@simplecity/engine/region/settings";
import type { PrintedCell } from "./cells.ts";
import { agreementOf } from "./grid-cells.ts";
import { bestOf, type Lines, MOST_MARGIN, type PrintedGrid, type Rows } from "./rows.ts";

/** Where the columns lie on a terminal. */
interface Columns {
  /** The middle of a cell of one character in the first column. */
  origin: number;
  pitch: number;
}

function longestLine({ lines }: Rows, { start, end }: Lines): number {
  return Math.max(...lines.slice(start, end).map(({ length }) => length));
}

/** The model's own columns, and those that it would have with cells as narrow as this block's lines suggest. */
function columnsFor(output: Rows, model: PrintedGrid, block: Lines): Columns[] {
  const { width } = output;
  const placed = model.cells.flatMap((cell, i) => (cell ? { cell, x: i % width } : []));
  const isEven = (edge: "from" | "to"): boolean =>
    placed.every(({ cell, x }) => cell[edge] === placed.find((other) => other.x === x)?.cell[edge]);
  const isRightAligned = isEven("to") && !isEven("from");
  const at = ({ from, to }: PrintedCell): number => (isRightAligned ? to - 0.5 : from + 0.5);
  const left = placed.reduce((one, other) => (other.x < one.x ? other : one));
  const right = placed.reduce((one, other) => (other.x > one.x ? other : one));
  const pitch = Math.round((at(right.cell) - at(left.cell)) / (right.x - left.x));
  const origin = at(left.cell) - left.x * pitch;
  const narrower = Math.round((longestLine(output, model) - longestLine(output, block)) / width);
  const own = { origin: origin - (isRightAligned ? narrower : 0), pitch: pitch - narrower };
  return [own, ...(narrower === 0 ? [] : [{ origin, pitch }])].filter((columns) => columns.pitch >= 1);
}

function cellsUnder(
  output: Rows,
  { spacing, stride }: PrintedGrid,
  start: number,
  { origin, pitch }: Columns,
): (PrintedCell | undefined)[] | undefined {
  const { width, height } = output;
  const cells = new Array<PrintedCell | undefined>(width * height).fill(undefined);
  let countsUp = 0;
  let lastFirst: number | undefined;
  for (let y = 0; y < height; y++) {
    const line = start + y * stride;
    if (output.isFrame(line) || output.isRuler(line)) return undefined;
    for (const cell of output.cellsAt(line, spacing)) {
      const x = Math.round(((cell.from + cell.to) / 2 - origin) / pitch);
      if (x < 0) continue;
      // A grid that prints its zeros leaves nothing out.
      if (x >= width || cell.bare === 0 || cells[y * width + x] || cell.to - cell.from > pitch + 1)
        return undefined;
      cells[y * width + x] = cell;
    }
    const first = cells.slice(y * width, (y + 1) * width).find(Boolean)?.bare;
    countsUp += Number(first !== undefined && first - 1 === lastFirst);
    lastFirst = first;
  }
  // A table of steps has a number that goes up by one in each row.
  return countsUp < height - MOST_MARGIN ? cells : undefined;
}

export function alignedGrid(output: Rows, model: PrintedGrid, block: Lines): PrintedGrid | undefined {
  const { width, height, layout, lines } = output;
  const { codes } = layout;
  const { spacing, stride } = model;
  if (width <= MOST_MARGIN || !model.cells.some(Boolean)) return undefined;
  const starts = Array.from(
    { length: block.end - output.endOf(block.start, stride) + 1 },
    (_, i) => block.start + i,
  );
  const readAt = (start: number, columns: Columns): PrintedGrid | undefined => {
    const cells = cellsUnder(output, model, start, columns);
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
  return bestOf(
    columnsFor(output, model, block).flatMap((columns) => starts.map((start) => readAt(start, columns))),
  );
}
