// Builds the regions that probes use. Unused cells are roads, so that nothing depends on how a program draws
// blanks.
import type { Point } from "@simplecity/engine/core/grid";
import { CODE, ZONES, type Zone } from "@simplecity/engine/region/settings";
import type { Rng } from "../../core/rng.ts";
import { type Grid, withoutUnsettled } from "../plan.ts";

export function roads(width: number, height = width): Grid {
  return Array.from({ length: height }, () => new Array<number>(width).fill(CODE.road));
}

export function setCell(grid: Grid, { x, y }: Point, code: number): void {
  (grid[y] as number[])[x] = code;
}

/** Returns one of a square grid's eight rotations and reflections. `way` is from 0 to 7. */
export function turned(grid: Grid, way: number): Grid {
  const across = way & 1 ? grid.map((row) => row.toReversed()) : grid;
  const down = way & 2 ? across.toReversed() : across;
  return way & 4 ? (down[0] ?? []).map((_, x) => down.map((row) => row[x] as number)) : down;
}

/** Rows of one zone, or a row of power line or road. */
export type Band = { zone: Zone; rows: number; percent?: number; columns?: number } | "line" | "road";

/** A band of one zone. `percent` of the cells in its first `columns` columns are zoned. */
export function band(zone: Zone, rows: number, percent?: number, columns?: number): Band {
  return { zone, rows, percent, columns };
}

/** Stacks bands from the top down. A power line down the left side joins their lines to the plant. */
export function banded(rng: Rng, side: number, bands: readonly Band[]): Grid {
  const grid = roads(side);
  let y = 0;
  for (const band of bands) {
    const rows = typeof band === "string" ? 1 : band.rows;
    for (const end = Math.min(side, y + rows); y < end; y++) {
      for (let x = 1; x < side; x++) {
        if (band === "line") setCell(grid, { x, y }, CODE.powerLine);
        else if (band !== "road" && x <= (band.columns ?? side) && (x < 3 || rng.chance(band.percent ?? 100)))
          setCell(grid, { x, y }, CODE[band.zone]);
      }
    }
  }
  for (y = 0; y < side; y++) setCell(grid, { x: 0, y }, y === side - 1 ? CODE.powerPlant : CODE.powerLine);
  return withoutUnsettled(grid);
}

/** Single cells along power lines, none beside another, so that only supplies can hold one back. */
export function singles(
  rng: Rng,
  side: number,
  counts: Partial<Record<Zone, number>>,
  homeColumns = 0,
): Grid {
  const grid = roads(side);
  const spots: Point[] = [];
  for (let y = 2; y < side - 1; y += 4) {
    for (let x = 0; x < side; x++) setCell(grid, { x, y }, CODE.powerLine);
    for (let x = 2; x < side - 1; x += 2) spots.push({ x, y: y - 1 }, { x, y: y + 1 });
  }
  for (let y = 0; y < side; y++)
    setCell(grid, { x: 0, y }, y === side - 1 ? CODE.powerPlant : CODE.powerLine);
  for (let x = 1; x <= homeColumns; x++) for (const y of [0, 1]) setCell(grid, { x, y }, CODE.residential);
  const free = rng.shuffled(
    spots.filter(({ x, y }) => y < side - 1 && (y > 1 || homeColumns === 0 || x > homeColumns + 1)),
  );
  // The zones take turns, so that each gets its share of a small region.
  for (let round = 0; round < side * side; round++) {
    for (const zone of ZONES) {
      const spot = round < (counts[zone] ?? 0) ? free.pop() : undefined;
      if (spot) setCell(grid, spot, CODE[zone]);
    }
  }
  return grid;
}

/** A pair and a single cell of each zone that have no power, beside a town that could supply them. */
export function unpowered(side: number): Grid {
  const grid = roads(side);
  for (let x = 0; x < side; x++) {
    setCell(grid, { x, y: 0 }, CODE.residential);
    setCell(grid, { x, y: 1 }, x === side - 1 ? CODE.powerPlant : CODE.powerLine);
    if (x < 2) setCell(grid, { x, y: 2 }, CODE.industrial);
  }
  for (const [i, zone] of ZONES.entries()) {
    setCell(grid, { x: 3 + 2 * i, y: 3 }, CODE[zone]);
    for (const y of [5, 6]) setCell(grid, { x: 3 + 2 * i, y }, CODE[zone]);
  }
  return withoutUnsettled(grid);
}

/**
 * Powered businesses in pairs and in rows of three, with supplies to spare. They test the smallest neighbor
 * counts.
 */
export function clusters(side: number): Grid {
  const { industrial: i, commercial: c, road } = CODE;
  const rows = [[i, i, road, i, i, i], [], [c, c, road, i, i, i]];
  return roads(side).map((row, y) =>
    row.map((_, x) => {
      if (x === 0) return y === side - 1 ? CODE.powerPlant : CODE.powerLine;
      return y === 1 ? CODE.powerLine : y > rows.length ? CODE.residential : (rows[y]?.[x - 1] ?? road);
    }),
  );
}

/** The grid with blanks in place of some of its roads. */
export function withBlanks(grid: Grid, rng: Rng): Grid {
  return grid.map((row) => row.map((code) => (code === CODE.road && rng.chance(60) ? CODE.empty : code)));
}

/** The grid inside a larger field of roads. */
export function placed(grid: Grid, at: Point, width: number, height: number): Grid {
  return roads(width, height).map((row, y) => row.map((road, x) => grid[y - at.y]?.[x - at.x] ?? road));
}
