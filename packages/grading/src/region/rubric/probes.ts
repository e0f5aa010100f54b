// The probes of one seed. Most are square, so that a program that mixes up rows and columns is blamed for that once.

import { CODE, type RegionSettings, type Zone } from "@simplecity/engine/region/settings";
import { Rng } from "../../core/rng.ts";
import type { Grid, Plan } from "../plan.ts";
import { type Band, banded, placed, put, singles, turned, unpowered, withBlanks } from "./layouts.ts";
import { powerLayouts } from "./power-layouts.ts";

/** The side of the course's own example, which even a program with a fixed size takes. */
export const SMALL_SIDE = 8;
export const LARGE_SIDE = 12;

export interface Probe {
  name: string;
  plan: Plan;
  /** What it is for, if not for judging growth. */
  purpose?: "reading" | "shape" | "timing" | "bounds";
  /** The same town, printed at every step of a long run in a square region. */
  twin?: Probe;
  wantsArea?: boolean;
  /** Corners outside the region, typed first. */
  outside?: number[];
}

/** What a program has been found to cope with. */
export interface Scale {
  side: number;
  /** Long enough for it to settle. */
  timeLimit: number;
}

function probeOf(
  rng: Rng,
  name: string,
  grid: Grid,
  timeLimit: number,
  more: Partial<Probe> = {},
  plan: Partial<Plan> = {},
): Probe {
  // The corners are inside the region even for a program that takes x for the row.
  const last = Math.min(grid.length, grid[0]?.length ?? 0) - 1;
  const near = rng.shuffled([0, 1, 2, 3]);
  const far = rng.shuffled([last, last - 1, last - 2, last - 3]);
  const corners = [near[0], near[1], far[0], far[1]] as number[];
  const names = { config: rng.fileName("txt"), layout: rng.fileName("csv") };
  return { name, plan: { ...names, grid, timeLimit, refreshRate: 1, corners, ...plan }, ...more };
}

function band(zone: Zone, rows: number, percent?: number, columns?: number): Band {
  return { zone, rows, percent, columns };
}

/** All three zones, with every kind of cell but blanks. */
function town(rng: Rng, side: number): Grid {
  const rows = side < LARGE_SIDE ? [3, 2, 1] : [4, 3, 2];
  const [homes = 0, industry = 0, shops = 0] = rows;
  const grid = banded(rng, side, [
    band("residential", homes),
    "line",
    band("industrial", industry, 100, side - 4),
    "line",
    band("commercial", shops, 100, side - 3),
  ]);
  put(grid, { x: side - 1, y: homes }, CODE.poweredRoad);
  return grid;
}

/** The probe that a program is first tried on. */
export function firstProbe(side: number, timeLimit: number): Probe {
  const rng = new Rng(side);
  const corners = [2, 1, side - 4, side - 1];
  return probeOf(rng, "a small town", town(rng, side), timeLimit, { wantsArea: true }, { corners });
}

function growthGrids(rng: Rng, side: number): [string, Grid][] {
  const part = (twelfths: number): number => Math.round((twelfths * side) / 12);
  const any = (grid: Grid, flip = rng.between(0, 7)): Grid => turned(grid, flip);
  const way = rng.between(0, 7);
  // Each shape comes both ways up, so that growth runs with the order of reading and against it.
  const twice = (name: string, bands: (percent: number) => Band[]): [string, Grid][] =>
    [100, 85, 65].map((percent, i) => [
      name,
      any(banded(rng, side, bands(percent)), way ^ ([0, 3, 5][i] as number)),
    ]);
  return [
    ...twice("a block of homes", (percent) => [band("residential", side - 2, percent, side - 1)]),
    ...twice("a block of industry", (percent) => [
      band("industrial", part(4), percent, part(8)),
      "road",
      band("residential", part(3)),
      "line",
      band("residential", side),
    ]),
    ...twice("a block of shops", (percent) => [
      band("commercial", part(3), percent, part(6)),
      "road",
      band("industrial", part(2)),
      "line",
      band("residential", side),
    ]),
    ...[0, 3, 5].flatMap((flip): [string, Grid][] => [
      [
        "industry short of workers",
        any(
          banded(rng, side, [
            band("residential", 2),
            "road",
            band("industrial", part(3), 85, part(5)),
            "line",
            band("industrial", part(3), 75, part(6)),
          ]),
          way ^ flip,
        ),
      ],
      [
        "shops short of goods",
        any(
          banded(rng, side, [
            band("residential", 2),
            "road",
            band("industrial", 1),
            "road",
            band("commercial", part(2), 80, part(6)),
            "line",
            band("commercial", part(3), 80, part(5)),
          ]),
          way ^ flip,
        ),
      ],
    ]),
  ];
}

function supplyGrids(rng: Rng, { zones }: RegionSettings, side: number): [string, Grid][] {
  const jobs = Math.max(1, zones.industrial.workers);
  const shop = zones.commercial;
  const few = (
    name: string,
    residential: number,
    industrial: number,
    commercial: number,
    homeColumns = 0,
  ): [string, Grid] => [
    name,
    turned(singles(rng, side, { residential, industrial, commercial }, homeColumns), rng.between(0, 7)),
  ];
  return [
    few("no homes", 0, 3, 3),
    few("no industry", 4, 0, 3),
    few("a worker too few", jobs - 1, 5, 0),
    few("just enough workers", 2 * jobs, 5, 0),
    few("a worker to spare", jobs + 1, 6, 0),
    few("many jobs", 0, 20, 0, rng.between(3, 5)),
    few("few goods", 0, Math.max(2, shop.goods), 6, side - 3),
    few("few workers for shops", 3 * jobs + shop.workers, 3, 4),
    few("no workers for shops", 2 * jobs, 2, 3),
    few("shops and industry compete", 0, 12, 8, 4),
    few("shops and industry compete", 0, 12, 8, 6),
  ];
}

function timingProbes(rng: Rng, { side, timeLimit }: Scale): Probe[] {
  // Growth runs against the order of reading, so that it takes many steps even where cells grow in place.
  const grid = turned(
    banded(rng, side, [band("residential", side - 3), "road", band("industrial", 1, 100, 3)]),
    3,
  );
  const twin = probeOf(rng, "a long run", grid, timeLimit);
  const timed = (limit: number, refreshRate: number): Probe =>
    probeOf(
      rng,
      `a limit of ${limit} and a rate of ${refreshRate}`,
      grid,
      limit,
      { purpose: "timing", twin },
      { refreshRate },
    );
  return [
    twin,
    timed(rng.between(3, 4), 1),
    timed(5, 3),
    timed(rng.between(10, 11), rng.between(3, 4)),
    timed(7, 2),
    timed(0, 1),
  ];
}

function shapeProbes(rng: Rng, timeLimit: number, twinSide: number): Probe[] {
  const small = banded(rng, 6, [band("residential", 2), "line", band("industrial", 2, 100, 3)]);
  // A road all round keeps the town from the edges, so that only the region's shape differs from the twin's.
  const within = (width: number, height: number): Grid =>
    placed(small, { x: width - 7, y: height - 7 }, width, height);
  const twin = probeOf(rng, "a town in a square", within(twinSide, twinSide), timeLimit);
  const shaped = (width: number, height: number, corners?: number[]): Probe =>
    probeOf(
      rng,
      `a region ${width} wide and ${height} high`,
      within(width, height),
      timeLimit,
      { purpose: "shape", twin, wantsArea: true },
      corners && { corners },
    );
  const long = rng.between(17, 20);
  return [
    twin,
    shaped(long, 8, [1, 1, long - 1, 7]),
    shaped(8, long, [1, 1, 7, long - 1]),
    shaped(long + 16, long + 7),
  ];
}

export function probesOf(settings: RegionSettings, seed: number, scale: Scale): Probe[] {
  const rng = new Rng(Math.imul(seed, 0x9e3779b1) >>> 0);
  const { side, timeLimit } = scale;
  const growth = ([name, grid]: [string, Grid]): Probe => probeOf(rng, name, grid, timeLimit);
  const area = (name: string, grid: Grid, more: Partial<Probe> = {}): Probe =>
    probeOf(rng, name, grid, timeLimit, { wantsArea: true, ...more });
  const bounds = (outside: number[]): Probe =>
    area("a corner outside the region", town(rng, SMALL_SIDE), { purpose: "bounds", outside });
  const factory = (): Grid =>
    banded(rng, side, [band("residential", 3), "road", "road", band("industrial", 3, 100, 4)]);
  return [
    area("a town", turned(town(rng, side), rng.between(0, 7))),
    ...timingProbes(rng, scale),
    ...supplyGrids(rng, settings, side).map(growth),
    ...growthGrids(rng, side).map(growth),
    growth(["cells with no power", turned(unpowered(side), rng.between(0, 7))]),
    ...powerLayouts(rng, side).map((grid) => growth(["cells with one source of power", grid])),
    area("a town", turned(town(rng, side), rng.between(0, 7))),
    area("industry among roads", turned(factory(), rng.between(0, 7))),
    area("industry among blanks", turned(withBlanks(factory(), rng), rng.between(0, 7)), {
      purpose: "reading",
    }),
    probeOf(rng, "a town with blanks", withBlanks(town(rng, SMALL_SIDE), rng), 1, { purpose: "reading" }),
    bounds([1, 1, SMALL_SIDE, 3]),
    bounds([1, 1, 3, SMALL_SIDE]),
    bounds([-2, 1, 3, 3]),
    bounds([1, 1, SMALL_SIDE + 9, SMALL_SIDE + 9]),
    ...shapeProbes(rng, timeLimit, side),
  ];
}
