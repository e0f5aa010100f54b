// A plan describes a region case by its parts. This file converts between plans and inputs.

import { decodeText, encodeText } from "@simplecity/common/encoding";
import { EDGES, EDGES_AND_CORNERS, type Point } from "@simplecity/engine/core/grid";
import { MemoryFiles, runTranscript, type TranscriptRun, typedFor } from "@simplecity/engine/dialogues";
import {
  MAX_CONFIG_BYTES,
  makeConfig,
  parseConfig,
  type RegionConfig,
} from "@simplecity/engine/region/config-file";
import { regionDialogue } from "@simplecity/engine/region/dialogue";
import { rowOf } from "@simplecity/engine/region/land";
import { makeLayout } from "@simplecity/engine/region/layout-file";
import { regionRules } from "@simplecity/engine/region/rules";
import { CODE, type RegionSettings, zoneOf } from "@simplecity/engine/region/settings";
import { type Region, startRegion } from "@simplecity/engine/region/state";
import { memoizedByObject } from "../core/memoized.ts";
import type { TestInput } from "../core/program.ts";

/** Cell codes, a list for each row. */
export type Grid = number[][];

export interface Plan extends RegionConfig {
  config: string;
  grid: Grid;
  /** X1, Y1, X2, Y2. */
  corners: number[];
  /** Invalid corners that are typed first, for the program to refuse. */
  refused?: string[];
}

/** Returns the region with this layout, before its first step. */
export function regionOfGrid(grid: Grid, rules: Region["rules"]): Region {
  return startRegion(
    { width: grid[0]?.length ?? 0, height: grid.length, codes: Uint8Array.from(grid.flat()) },
    rules,
  );
}

export function inputOf(settings: RegionSettings, plan: Plan): TestInput {
  const { grid, config, refused = [] } = plan;
  return {
    stdin: encodeText(`${[config, ...refused, ...plan.corners].join("\n")}\n`),
    files: new Map([
      [config, encodeText(makeConfig(plan))],
      [plan.layout, encodeText(makeLayout(regionOfGrid(grid, regionRules(settings))))],
    ]),
  };
}

/** Recovers the configuration and the corners from a finished run. */
export function partsOf(input: TestInput, replay: TranscriptRun): Omit<Plan, "grid"> | undefined {
  const [config = "", ...rest] = replay.commands.map((command) =>
    command.inputEnd > command.inputStart ? typedFor(replay, command).typed : "",
  );
  const bytes = new MemoryFiles(input.files).read(config, MAX_CONFIG_BYTES);
  const read = bytes.ok ? parseConfig(decodeText(bytes.value), config) : bytes;
  if (!read.ok || replay.ending.status !== "finished") return undefined;
  const words = rest.join(" ").trim().split(/ +/);
  return { ...read.value.content, config, corners: words.slice(-4).map(Number), refused: words.slice(0, -4) };
}

const plans = new WeakMap<
  Uint8Array,
  { settings: RegionSettings; files: TestInput["files"]; plan: Plan | undefined }
>();

export function planOf(settings: RegionSettings, input: TestInput): Plan | undefined {
  const known = plans.get(input.stdin);
  if (known?.settings === settings && known.files === input.files) return known.plan;
  let grid: Grid = [];
  const replay = runTranscript(
    regionDialogue(regionRules(settings)),
    input.stdin,
    new MemoryFiles(input.files),
    {
      observe(event) {
        const region = event.kind === "began" ? (event.state as Region) : undefined;
        if (region)
          grid = Array.from({ length: region.height }, (_, y) => [...rowOf(region, region.codes, y)]);
      },
    },
  );
  const parts = partsOf(input, replay);
  const plan = parts && { ...parts, grid };
  plans.set(input.stdin, { settings, files: input.files, plan });
  return plan;
}

/** Returns a grid's cells, row by row. The list is cached, since judging asks for it at every map. */
export const codesOf = memoizedByObject((grid: Grid): readonly number[] => grid.flat());

export function isLine(code: number | undefined): boolean {
  return code === CODE.powerLine || code === CODE.poweredRoad;
}

/**
 * Returns the grid with roads in place of whatever depends on an unsettled rule: a line with no path to a
 * plant, a zone that touches another kind of zone, and a zone that only a plant could power.
 */
export function withoutUnsettled(original: Grid): Grid {
  const grid = original.map((row) => [...row]);
  const cells: Point[] = [];
  for (const [y, row] of grid.entries()) for (const x of row.keys()) cells.push({ x, y });
  const at = ({ x, y }: Point): number | undefined => grid[y]?.[x];
  const around = (cell: Point, steps: readonly Point[]): Point[] =>
    steps.map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }));
  const live = cells.filter((cell) => at(cell) === CODE.powerPlant);
  const reached = new Set<string>();
  for (const cell of live) {
    for (const next of around(cell, EDGES).filter(
      (each) => isLine(at(each)) && !reached.has(`${each.x},${each.y}`),
    )) {
      reached.add(`${next.x},${next.y}`);
      live.push(next);
    }
  }
  const pave = (test: (cell: Point, code: number) => boolean): void => {
    for (const cell of cells)
      if (test(cell, at(cell) as number)) (grid[cell.y] as number[])[cell.x] = CODE.road;
  };
  pave(({ x, y }, code) => isLine(code) && !reached.has(`${x},${y}`));
  pave((cell, code) => {
    if (zoneOf(code) === undefined) return false;
    const neighbors = EDGES_AND_CORNERS.map(({ x, y }) => grid[cell.y + y]?.[cell.x + x] ?? CODE.empty);
    const onlyPlant = neighbors.includes(CODE.powerPlant) && !neighbors.some(isLine);
    return onlyPlant || neighbors.some((other) => zoneOf(other) && other !== code);
  });
  return grid;
}

/** The parts of a case's input by name, for a program that asks for them in its own way. */
export function planFields(plan: Omit<Plan, "grid"> | undefined): Record<string, string> {
  const {
    config = "",
    layout = "",
    timeLimit = 0,
    refreshRate = 1,
    corners: [x1, y1, x2, y2] = [],
  } = plan ?? {};
  const fields = { config, layout, limit: timeLimit, rate: refreshRate, x1, y1, x2, y2 };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value ?? "")]));
}
