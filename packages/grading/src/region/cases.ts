// Generates region's test cases: random ones, and small fixed ones that reach every edge and limit.
import type { Rect } from "@simplecity/engine/core/grid";
import { CODE, type RegionSettings } from "@simplecity/engine/region/settings";
import type { CaseOptions, NamedInput } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { type Grid, inputOf, isLine, type Plan, withoutUnsettled } from "./plan.ts";

type RegionCaseOptions = CaseOptions<RegionSettings>;

const {
  empty,
  residential: R,
  industrial: I,
  commercial: C,
  road,
  powerLine,
  poweredRoad,
  powerPlant,
} = CODE;
const MIXES = [
  [R, R, R, I, C],
  [R, R, I, I, C],
  [R, I, C],
];
const LONG_SHAPES = [
  [12, 9],
  [9, 14],
  [34, 7],
  [7, 26],
  [22, 22],
  [16, 11],
  [52, 12],
] as const;

/** Makes a grid of zone blocks, by dividing it repeatedly with power lines and roads. */
function randomGrid({ rng, strict }: RegionCaseOptions, width: number, height: number): Grid {
  const grid = Array.from({ length: height }, () => new Array<number>(width).fill(empty));
  const fill = (area: Rect, code: () => number): void => {
    for (const row of grid.slice(area.y, area.y + area.height))
      for (let x = area.x; x < area.x + area.width; x++) row[x] = code();
  };
  const mix = rng.pick(MIXES);
  const block = width * height > 64 ? rng.pick([20, 45, 80]) : rng.pick([4, 9, 12]);
  const divide = (area: Rect, depth: number): void => {
    const [along, length] =
      area.width >= area.height ? (["x", "width"] as const) : (["y", "height"] as const);
    if (area[length] < 3 || (depth > 0 && area.width * area.height <= block)) {
      const zone = rng.pick(mix);
      fill(area, () => (rng.chance(6) ? rng.pick([empty, road]) : zone));
      return;
    }
    const cut = rng.between(Math.ceil(area[length] / 4), Math.floor((3 * (area[length] - 1)) / 4));
    const kinds =
      depth === 0 || rng.chance(75)
        ? rng.pick([[powerLine], [poweredRoad], [powerLine, poweredRoad]])
        : strict
          ? [road, R, I]
          : [road];
    fill({ ...area, [along]: area[along] + cut, [length]: 1 }, () =>
      rng.chance(strict ? 25 : 2) ? road : rng.pick(kinds),
    );
    divide({ ...area, [length]: cut }, depth + 1);
    divide({ ...area, [along]: area[along] + cut + 1, [length]: area[length] - cut - 1 }, depth + 1);
  };
  divide({ x: 0, y: 0, width, height }, 0);
  const lines = grid.flatMap((row, y) => row.flatMap((code, x) => (isLine(code) ? [{ x, y }] : [])));
  const anywhere = { x: rng.between(0, width - 1), y: rng.between(0, height - 1) };
  fill(
    { ...(strict || lines.length === 0 ? anywhere : rng.pick(lines)), width: 1, height: 1 },
    () => powerPlant,
  );
  return strict ? grid : withoutUnsettled(grid);
}

function planFor({ rng, strict }: RegionCaseOptions, grid: Grid, choices: Partial<Plan> = {}): Plan {
  const span = (length: number): number[] => {
    const ends = [
      rng.pick([0, rng.between(0, length - 1)]),
      rng.pick([length - 1, rng.between(0, length - 1)]),
    ].sort((a, b) => a - b);
    return strict && rng.chance(30) ? ends.reverse() : ends;
  };
  const [x1 = 0, x2 = 0] = span(grid[0]?.length ?? 1);
  const [y1 = 0, y2 = 0] = span(grid.length);
  return {
    config: rng.fileName("txt"),
    layout: rng.fileName("csv"),
    grid,
    timeLimit: rng.pick([4, 12, 20, 40, 100]),
    refreshRate: rng.pick([1, 1, 2, 3, 5]),
    corners: [x1, y1, x2, y2],
    ...choices,
  };
}

export function smallRegionCase(options: RegionCaseOptions): TestInput {
  const { rng } = options;
  return inputOf(
    options.settings,
    planFor(options, randomGrid(options, rng.between(4, 8), rng.between(3, 5))),
  );
}

export function longRegionCase(options: RegionCaseOptions, index: number): TestInput {
  const [width, height] = LONG_SHAPES[index % LONG_SHAPES.length] ?? LONG_SHAPES[0];
  const grid = randomGrid(options, width + options.rng.between(0, 2), height + options.rng.between(0, 2));
  return inputOf(options.settings, planFor(options, grid, index % 4 === 3 ? {} : { timeLimit: 200 }));
}

function drawn(...rows: string[]): Grid {
  return rows.map((row) => [...row].map((letter) => " RIC-T#P".indexOf(letter)));
}

export function regionBasicCases(options: RegionCaseOptions): NamedInput[] {
  const town = drawn(
    "RRRRRRRTIIII",
    "RRRRRRRTIIII",
    "RRRRRRRTIIII",
    "RRRRRRR#IIII",
    "RRRRRRRT####",
    "RRRRRRRTCCCC",
    "RRRRRRRPCCCC",
  );
  const flipped = town.toReversed().map((row) => row.toReversed());
  const long = { timeLimit: 60, refreshRate: 1 };
  const plans: Record<string, [Grid, Partial<Plan>?]> = {
    "homes-grow-to-their-limit": [drawn("PTRRRRR", " -RRRRR", " -RRRRR", " -RRRRR", " -RRRRR"), long],
    "whole-region-as-the-area": [town, { ...long, corners: [0, 0, 11, 6] }],
    "industry-at-the-far-corner": [flipped, { ...long, corners: [1, 5, 2, 6] }],
    "area-of-one-cell": [town, { timeLimit: 60, refreshRate: 4, corners: [11, 0, 11, 0] }],
    "time-limit-cuts-short": [town, { timeLimit: 3, refreshRate: 2 }],
    "time-limit-of-0": [town, { timeLimit: 0 }],
    "two-digit-limit-and-rate": [
      drawn(`PT${"R".repeat(30)}`, `  ${"R".repeat(30)}`),
      { timeLimit: 23, refreshRate: 11 },
    ],
    "nothing-grows": [drawn("RR-II", "RR-II", "---- ", "CC  P")],
    "no-workers": [drawn("IITCC", "IITCC", "  P  ")],
    "no-goods": [drawn("RRTCC", "RRTCC", "RRP  "), long],
  };
  if (options.strict) {
    const refused = [
      "12 0 0 0",
      "0 7 0 0",
      "0 0 12 6",
      "0 0 11 7",
      "-1 0 3 3",
      "0 -1 3 3",
      "0 0 -1 3",
      "0 0 3 -1",
      "0 a 3 3",
    ].flatMap((four) => four.split(" "));
    plans["one-row"] = [drawn("RRRRRTPTIII"), long];
    plans["one-column"] = [drawn(..."RRRRRTPTIII"), long];
    plans["corners-are-asked-again"] = [town, { refused }];
    plans["corners-in-any-order"] = [town, { ...long, corners: [9, 1, 2, 5] }];
    plans["lines-need-no-plant"] = [drawn("RRT II", "RR  I#"), long];
  }
  return Object.entries(plans).map(([name, [grid, choices]]) => ({
    name,
    ...inputOf(options.settings, planFor(options, options.strict ? grid : withoutUnsettled(grid), choices)),
  }));
}
