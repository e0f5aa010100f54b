// Chooses, among random regions, those that reach the most situations in which right and wrong rules differ. So
// the seed changes the probes, but hardly changes what they test.

import { EDGES_AND_CORNERS } from "@simplecity/engine/core/grid";
import { applyToRegion } from "@simplecity/engine/region/actions";
import { indexAt, type RegionRules, rowOf } from "@simplecity/engine/region/land";
import { Readiness } from "@simplecity/engine/region/readiness";
import { CODE, type Zone } from "@simplecity/engine/region/settings";
import { copyRegion, type Region, suppliesOf } from "@simplecity/engine/region/state";
import { areaUnder, pollutionUnder, type RegionModel, sumsOf } from "../model.ts";
import { type Grid, type Plan, regionOfGrid } from "../plan.ts";

const DRAWS = 40;
const MAX_STEPS = 60;

/** The region at its start and after each step. */
function statesOf(rules: RegionRules, grid: Grid): Region[] {
  const region = regionOfGrid(grid, rules);
  const states = [copyRegion(region)];
  while (states.length < MAX_STEPS && !applyToRegion(region, { type: "turn" }))
    states.push(copyRegion(region));
  return states;
}

interface ZoneCell {
  x: number;
  y: number;
  people: number;
  lacking: number;
  spare: number;
  around: number;
  neighbors: number;
  grew: boolean;
}

function zoneCellsOf(before: Region, after: Region, zone: Zone): ZoneCell[] {
  const readiness = new Readiness(before);
  const found: ZoneCell[] = [];
  for (let y = 0; y < before.height; y++)
    for (let x = 0; x < before.width; x++) {
      const at = indexAt(before, x, y);
      if (before.codes[at] !== CODE[zone]) continue;
      const people = before.people[at] as number;
      const needed = readiness.needed(at);
      const lacking = readiness.lacking(at);
      const neighbors = EDGES_AND_CORNERS.filter(
        (step) => before.people[indexAt(before, x + step.x, y + step.y)],
      ).length;
      const spare = readiness.qualified - Math.max(0, needed);
      found.push({
        x,
        y,
        people,
        lacking: needed < 0 ? 1 : lacking,
        spare,
        around: readiness.peopleAround,
        neighbors,
        grew: after.people[at] !== people,
      });
    }
  return found;
}

/**
 * Lists the situations that a grid tests for the neighbors rule: how many neighbors each cell has to spare when
 * growth stops, and which levels are reached with just enough.
 */
export function needsShown(rules: RegionRules, grid: Grid, zone: Zone): string[] {
  const states = statesOf(rules, grid);
  const last = states.at(-1) as Region;
  const { workers, goods } = suppliesOf(last);
  const isSupplied =
    zone === "residential" || (workers > last.totals.residential / 4 && (zone === "industrial" || goods > 1));
  const settled = zoneCellsOf(last, last, zone);
  // A cell with just enough neighbors would not have reached its level if a program needed one more.
  const readiness = new Readiness(last);
  const justEnough = settled.flatMap(({ x, y, people }) => {
    const at = indexAt(last, x, y);
    last.people[at] = Math.max(0, people - 1);
    readiness.lacking(at);
    const isTight =
      people > 0 && !(readiness.powered && people === 1) && readiness.qualified === readiness.needed(at);
    last.people[at] = people;
    return isTight ? `reached ${people}` : [];
  });
  return isSupplied
    ? [...settled.map(({ people, spare }) => `stayed ${people} ${Math.max(-2, spare)}`), ...justEnough]
    : [];
}

/**
 * Lists the situations that a grid tests for the order of growth: how each cell that grew compares with each
 * ready one that waited.
 */
export function contestsShown(rules: RegionRules, grid: Grid, zone: Zone): string[] {
  const states = statesOf(rules, grid);
  return states.slice(1).flatMap((after, step) => {
    const ready = zoneCellsOf(states[step] as Region, after, zone).filter(({ lacking }) => lacking === 0);
    const keys = ["people", "around", "neighbors", "y", "x"] as const;
    const waiting = ready.filter(({ grew }) => !grew);
    // Each comparison is a number in base 3, with a digit for each key.
    const comparisons = new Set<number>();
    for (const one of ready.filter(({ grew }) => grew))
      for (const other of waiting)
        comparisons.add(keys.reduce((so, key) => 3 * so + 1 + Math.sign(one[key] - other[key]), 0));
    return [...comparisons].map(String);
  });
}

/**
 * Chooses corners whose totals differ most from each other, from the whole region's, and from those of the
 * areas that a mistaken program would use.
 */
export function chooseCorners(model: RegionModel, { grid, timeLimit }: Plan, draw: () => number[]): number[] {
  const last = statesOf(model, grid)
    .slice(0, timeLimit + 1)
    .at(-1) as Region;
  const people = grid.flatMap((_, y) => [...rowOf(last, last.people, y)]);
  const levels = pollutionUnder(model, grid, people);
  const drawn = Array.from({ length: DRAWS }, () => {
    const corners = draw();
    const area = areaUnder(model, corners);
    const { x, y, width, height } = area;
    const others = [
      undefined,
      { x: y, y: x, width: height, height: width },
      { ...area, width: width - 1 },
      { ...area, height: height - 1 },
    ];
    const own = Object.values(sumsOf(grid, people, levels, area));
    const unlike = others.map(
      (rect) =>
        Object.values(sumsOf(grid, people, levels, rect)).filter((value, i) => value !== own[i]).length,
    );
    return {
      corners,
      worth:
        10 * new Set([0, ...own]).size +
        unlike.reduce((total, count) => total + count + 5 * Math.sign(count), 0),
    };
  });
  return drawn.reduce((one, other) => (other.worth > one.worth ? other : one)).corners;
}

/** Chooses one grid from each maker. A situation counts for less each time that an earlier grid has shown it. */
export function chooseGrids(makers: readonly (() => Grid)[], situationsOf: (grid: Grid) => string[]): Grid[] {
  const shown = new Map<string, number>();
  return makers.map((make) => {
    const drawn = Array.from({ length: DRAWS }, () => {
      const grid = make();
      const situations = new Set(situationsOf(grid));
      return {
        grid,
        situations,
        worth: [...situations].reduce((sum, each) => sum + 4 ** -(shown.get(each) ?? 0), 0),
      };
    });
    const best = drawn.reduce((one, other) => (other.worth > one.worth ? other : one));
    for (const each of best.situations) shown.set(each, (shown.get(each) ?? 0) + 1);
    return best.grid;
  });
}
