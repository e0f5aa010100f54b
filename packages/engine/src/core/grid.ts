/** `x` is the column and `y` the row, from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** The cells that share an edge with a cell: north, east, south, west. */
export const EDGES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const EDGES_AND_CORNERS: readonly Point[] = [
  ...EDGES,
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
];

export function isInside(size: Size, { x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** The rectangle with these opposite corners, both included. */
export function rectBetween(a: Point, b: Point): Rect {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function cellRect({ x, y }: Point): Rect {
  return { x, y, width: 1, height: 1 };
}

export function covers(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/** The cells of an L-shaped path from `from` (left out) to `to`. It goes along the longer axis first. */
export function walk(from: Point, to: Point): Point[] {
  const axes =
    Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? (["x", "y"] as const) : (["y", "x"] as const);
  const cells: Point[] = [];
  let at = { x: from.x, y: from.y };
  for (const axis of axes) {
    while (at[axis] !== to[axis]) {
      at = { ...at, [axis]: at[axis] + Math.sign(to[axis] - at[axis]) };
      cells.push(at);
    }
  }
  return cells;
}

/** The longest side of a map that screens and saves hold. */
export const MAX_SCREEN_SIDE = 1024;
