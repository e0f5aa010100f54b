// Finds cells to paint, for hints. The time taken depends on the number of zones, and hardly on the map's size.
import { EDGES_AND_CORNERS, isInside, type Point, type Rect } from "../core/grid.ts";
import { indexAt, pointAt } from "./land.ts";
import type { Region } from "./state.ts";

/** How many cells are tried as the start of a block. */
const MOST_STARTS = 48;

export function cellsWith(region: Region, code: number, most = Number.POSITIVE_INFINITY): number[] {
  const cells: number[] = [];
  let index = region.codes.indexOf(code);
  for (; index >= 0 && cells.length < most; index = region.codes.indexOf(code, index + 1)) cells.push(index);
  return cells;
}

/** Cells that pass a test and touch one of these, the nearest the middle first. */
export function cellsBeside(
  region: Region,
  cells: readonly number[],
  test: (index: number) => boolean,
): number[] {
  const found = new Set<number>();
  const offsets = EDGES_AND_CORNERS.map(({ x, y }) => indexAt(region, x, y) - indexAt(region, 0, 0));
  for (const cell of cells) {
    for (const offset of offsets)
      if (test(cell + offset) && isInside(region, pointAt(region, cell + offset))) found.add(cell + offset);
    if (found.size >= MOST_STARTS) break;
  }
  const offCenter = (index: number): number => {
    const { x, y } = pointAt(region, index);
    return Math.hypot(x - region.width / 2, y - region.height / 2);
  };
  return [...found].sort((a, b) => offCenter(a) - offCenter(b));
}

export function allPass(region: Region, area: Rect, test: (index: number) => boolean): boolean {
  if (!cornersOf(area).every((corner) => isInside(region, corner))) return false;
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) if (!test(indexAt(region, x, y))) return false;
  return true;
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width - 1, y: y + height - 1 },
  ];
}

function sizeOf({ width, height }: Rect): number {
  return width * height;
}

/** Widens a cell on each side in turn, until it has `wanted` cells or is hemmed in. */
function blockAround(region: Region, start: number, wanted: number, test: (index: number) => boolean): Rect {
  const block = { ...pointAt(region, start), width: 1, height: 1 };
  for (let side = 0, stuck = 0; stuck < 4 && sizeOf(block) < wanted; side = (side + 1) % 4) {
    const { x, y, width, height } = block;
    const strip =
      side % 2 === 0
        ? { x: side === 0 ? x + width : x - 1, y, width: 1, height }
        : { x, y: side === 1 ? y + height : y - 1, width, height: 1 };
    stuck = allPass(region, strip, test) ? 0 : stuck + 1;
    if (stuck > 0) continue;
    block.x = Math.min(x, strip.x);
    block.y = Math.min(y, strip.y);
    block[side % 2 === 0 ? "width" : "height"]++;
  }
  return block;
}

/** The first block around one of `starts` that has `wanted` cells which pass a test, or else the largest. */
export function bestBlock(
  region: Region,
  starts: readonly number[],
  wanted: number,
  test: (index: number) => boolean,
): Rect | undefined {
  let best: Rect | undefined;
  for (const start of starts.slice(0, MOST_STARTS)) {
    const block = blockAround(region, start, wanted, test);
    if (sizeOf(block) >= wanted) return block;
    if (!best || sizeOf(block) > sizeOf(best)) best = block;
  }
  return best;
}
