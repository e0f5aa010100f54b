import type { Point, Size } from "../core/grid.ts";
import type { RegionRules } from "./rules.ts";

/** What is painted where: cell codes, row by row. */
export interface Layout extends Size {
  codes: Uint8Array;
}

/** A region's cells. The arrays have an empty border, so that every cell has all its neighbors. */
export interface Land extends Readonly<Size> {
  readonly rules: RegionRules;
  readonly codes: Uint8Array;
  readonly people: Uint8Array;
}

export function strideOf(size: Size): number {
  return size.width + 2;
}

export function indexAt(size: Size, x: number, y: number): number {
  return (y + 1) * (size.width + 2) + x + 1;
}

export function pointAt(size: Size, index: number): Point {
  return { x: (index % strideOf(size)) - 1, y: Math.floor(index / strideOf(size)) - 1 };
}

/** One row of a bordered array, as a view into it. */
export function rowOf<Cells extends Uint8Array | Uint16Array>(size: Size, cells: Cells, y: number): Cells {
  const start = indexAt(size, 0, y);
  return cells.subarray(start, start + size.width) as Cells;
}
