// The types of a region's cells and of its rules.
import type { Point, Rect, Size } from "../core/grid.ts";
import type { RegionSettings } from "./settings.ts";

export interface Pollution {
  /** Indexed like the region's cells. */
  levels: Uint16Array;
  total: number;
}

/** The zones that must wait for workers. */
export type Employer = "commercial" | "industrial";

export interface Supplies {
  workers: number;
  goods: number;
}

/** An order of a grid's cells, as a numbering and its inverse. */
interface CellOrder {
  placeOf(index: number, columns: number, rows: number): number;
  indexAt(place: number, columns: number, rows: number): number;
}

/** The game's rules as separate functions, so that the grading can replace any one of them with a mistake. */
export interface RegionRules {
  settings: RegionSettings;
  neighbors: readonly Point[];
  givesPower(code: number): boolean;
  /** Whether a zone counts the people of a neighbor, both by code. */
  counts(zone: number, neighbor: number): boolean;
  /** The workers and goods that each unit of population needs in order to appear, and then keeps. */
  takes: Readonly<Record<Employer, Supplies>>;
  servedOrder: readonly Employer[];
  /** Among ready cells of one zone, the higher rank grows first. A whole number from 0 to 2,000. */
  rank(population: number, peopleAround: number, mostAround: number): number;
  tieOrder: CellOrder;
  /** Returns a cell's new pollution when one source's contribution to it rises from `before` to `now`. */
  pollute(pollution: number, now: number, before: number): number;
  /** Works out the whole pollution map afresh. It must agree with `pollute`. */
  mapPollution(land: Land): Pollution;
  showsMap(step: number, refreshRate: number): boolean;
  /** The cell that a typed corner means. */
  corner(typed: Point): Point;
  area(first: Point, second: Point): Rect;
}

/** What is painted where: cell codes, row by row. */
export interface RegionLayout extends Size {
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
