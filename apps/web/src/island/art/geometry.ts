// Where things are in the island's picture. The grid is square and seen from high in front, so a cell is
// a little wider than it is tall.
import type { Point } from "@simplecity/engine";

export const CELL_WIDTH = 40;
export const CELL_HEIGHT = 36;

/** The room around the grid, for the back row's roofs and the front row's cliffs. */
export const MARGIN = { side: 8, top: 16, bottom: 16 };

export interface GridSize {
  width: number;
  height: number;
}

export function frameOf({ width, height }: GridSize): GridSize & { viewBox: string } {
  const across = width * CELL_WIDTH + 2 * MARGIN.side;
  const down = height * CELL_HEIGHT + MARGIN.top + MARGIN.bottom;
  return { width: across, height: down, viewBox: `${-MARGIN.side} ${-MARGIN.top} ${across} ${down}` };
}

/** The transform that puts the origin in the middle of a cell. */
export function centerOn({ x, y }: Point): string {
  return `translate(${(x + 0.5) * CELL_WIDTH} ${(y + 0.5) * CELL_HEIGHT})`;
}

/** A number from 0 up to 1 that looks random, and is always the same for the same arguments. */
export function noise(x: number, y: number, salt = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Picks from a list by a number from 0 up to 1. */
export function pick<T>(list: readonly [T, ...T[]], share: number): T {
  return list[Math.floor(share * list.length) % list.length] ?? list[0];
}

export function rectPath(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function ovalPath(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}
