// Defines region's probes, and the small town that a program is first tried on.

import { CODE, type RegionSettings } from "@simplecity/engine/region/settings";
import { Rng } from "../../core/rng.ts";
import type { RegionRuleId } from "../ids.ts";
import type { Grid, Plan } from "../plan.ts";
import { band, banded, setCell } from "./layouts.ts";

/** This is the size of the course's own example, so even a program with a fixed size accepts it. */
export const SMALL_SIDE = 8;
export const LARGE_SIDE = 12;

export interface Probe {
  name: string;
  plan: Plan;
  /**
   * What the probe is for. It is undefined for the ordinary probes, which every rule about growth and totals
   * judges. A probe that is only for one rule has that rule's id.
   */
  purpose?: "blanks" | "shape" | "timing" | "repeat" | RegionRuleId;
  /** The probe to compare this one with: the same town in a square region, with a map at every step. */
  baseline?: Probe;
  wantsArea?: boolean;
  /** Corners outside the region, typed first. */
  outside?: number[];
}

/** The size and the time limit that suit a program. */
export interface Scale {
  side: number;
  /** A time limit that is long enough for growth to stop. */
  timeLimit: number;
}

/** What a rule is given to make its own probes with. */
export interface ProbeTools {
  settings: RegionSettings;
  scale: Scale;
  rng: Rng;
  /** Whether these are the second set, which confirms causes and should differ from the first. */
  isFresh: boolean;
  /** Makes a probe of this grid. Unless `plan` says otherwise, it runs until growth stops, with every map. */
  probe(name: string, grid: Grid, more?: Partial<Probe>, plan?: Partial<Plan>): Probe;
}

export interface RegionProbeSource {
  /** Inputs to add to the shared probes, for a rule that those do not show. */
  probes?(tools: ProbeTools): Probe[];
}

export function planFor(rng: Rng, grid: Grid, timeLimit: number): Plan {
  // The corners are inside the region even for a program that takes x for the row.
  const last = Math.min(grid.length, grid[0]?.length ?? 0) - 1;
  const [x1 = 0, y1 = 0] = rng.shuffled([0, 1, 2, 3]);
  const [x2 = 0, y2 = 0] = rng.shuffled([0, 1, 2, 3]).map((back) => Math.max(3, last - back));
  const names = { config: rng.fileName("txt"), layout: rng.fileName("csv") };
  return { ...names, grid, timeLimit, refreshRate: 1, corners: [x1, y1, x2, y2] };
}

/** Makes a town with all three zones, and every kind of cell except blanks. */
export function town(rng: Rng, side: number, percent = 100): Grid {
  const [homes = 0, industry = 0, shops = 0] = side < LARGE_SIDE ? [3, 2, 1] : [4, 3, 2];
  const grid = banded(rng, side, [
    band("residential", homes, percent),
    "line",
    band("industrial", industry, percent, side - 4),
    "line",
    band("commercial", shops, percent, side - 3),
  ]);
  setCell(grid, { x: side - 1, y: homes }, CODE.poweredRoad);
  return grid;
}

/** The probe that a program is first tried on. It is the same under every seed. */
export function firstProbe(side: number, timeLimit: number): Probe {
  const rng = new Rng(side);
  const plan = planFor(rng, town(rng, side), timeLimit);
  return { name: "a small town", plan: { ...plan, corners: [2, 1, side - 4, side - 1] }, wantsArea: true };
}
