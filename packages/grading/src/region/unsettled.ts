// Tests for the two known mistakes in rules that the assignment left open. No rubric mark depends on them, but
// a strict suite does.
import type { Point } from "@simplecity/engine";
import { CODE, type RegionSettings } from "@simplecity/engine/region/settings";
import { Rng } from "../core/rng.ts";
import { runProbe } from "./converse/run-probe.ts";
import type { ConversationSetup } from "./converse/setup.ts";
import type { RegionCauseId } from "./ids.ts";
import type { Grid } from "./plan.ts";
import { roads, setCell, turned } from "./probes/layouts.ts";
import { firstProbe, SMALL_SIDE } from "./probes/probe.ts";
import { readRuns } from "./read/read.ts";

/** Homes with no power line beside them, named for what each touches. */
const HOMES = {
  plant: { x: 6, y: 5 },
  nothing: { x: 3, y: 6 },
  industry: { x: 1, y: 3 },
  home: { x: 3, y: 3 },
} as const;
const FACTORY = { x: 1, y: 2 };

function layout(): Grid {
  const grid = roads(SMALL_SIDE);
  for (let x = 0; x < SMALL_SIDE - 1; x++) {
    setCell(grid, { x, y: 0 }, CODE.residential);
    setCell(grid, { x, y: 1 }, CODE.powerLine);
  }
  for (const y of [2, 3, 4]) setCell(grid, { x: 6, y }, y === 4 ? CODE.powerPlant : CODE.powerLine);
  for (const home of [...Object.values(HOMES), { x: 3, y: 2 }]) setCell(grid, home, CODE.residential);
  setCell(grid, FACTORY, CODE.industrial);
  return grid;
}

export async function unsettledMistakes(
  setup: ConversationSetup,
  settings: RegionSettings,
  seed: number,
  timeLimit: number,
): Promise<RegionCauseId[]> {
  const probe = firstProbe(SMALL_SIDE, timeLimit);
  const indexes = roads(SMALL_SIDE).map((row, y) => row.map((_, x) => y * SMALL_SIDE + x));
  const found: RegionCauseId[][] = [];
  for (const way of new Rng(seed).shuffled([0, 1, 2, 3, 4, 5, 6, 7]).slice(0, 2)) {
    const conversation = await runProbe(setup, {
      ...probe,
      plan: { ...probe.plan, grid: turned(layout(), way) },
    });
    const people = readRuns([conversation], settings).traces[0]?.states.at(-1)?.people ?? [];
    const grew = ({ x, y }: Point): boolean =>
      Boolean(
        people[
          turned(indexes, way)
            .flat()
            .indexOf(y * SMALL_SIDE + x)
        ],
      );
    found.push([
      ...(grew(HOMES.plant) && !grew(HOMES.nothing) ? (["plants-give-power"] as const) : []),
      ...(grew(FACTORY) && grew(HOMES.home) && !grew(HOMES.industry)
        ? (["same-zone-neighbors"] as const)
        : []),
    ]);
  }
  return (found[0] ?? []).filter((id) => found.every((each) => each.includes(id)));
}
