// Cuts a failing region down, by rows, columns, cells and steps.

import { CODE, type RegionSettings } from "@simplecity/engine/region/settings";
import type { Shrinking } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { fewestItems, leastNumber, stillFails } from "../core/reduce.ts";
import { inputOf, type Plan, planOf, withoutUnsettled } from "./plan.ts";

const SMALL_CELLS = 40;
const ZONE_CODES: readonly number[] = [CODE.residential, CODE.industrial, CODE.commercial];

function keeping(plan: Plan, axis: "x" | "y", kept: readonly number[]): Plan {
  const grid =
    axis === "y"
      ? kept.map((y) => plan.grid[y] ?? [])
      : plan.grid.map((row) => kept.map((x) => row[x] ?? CODE.empty));
  const moved = (old: number): number =>
    Math.min(kept.length - 1, kept.filter((index) => index < old).length);
  return {
    ...plan,
    grid,
    corners: plan.corners.map((value, i) => (i % 2 === (axis === "x" ? 0 : 1) ? moved(value) : value)),
  };
}

function onlyCells(plan: Plan, kept: readonly number[]): Plan {
  const wanted = new Set(kept);
  return {
    ...plan,
    grid: plan.grid.map((row, y) =>
      row.map((code, x) => (wanted.has(y * row.length + x) ? code : CODE.empty)),
    ),
  };
}

function hasZone({ grid }: Plan): boolean {
  return grid.flat().some((code) => ZONE_CODES.includes(code));
}

export function* shrinkRegion(settings: RegionSettings, input: TestInput, strict: boolean): Shrinking {
  const original = planOf(settings, input);
  if (!original) return input;
  const isSettled = ({ grid }: Plan): boolean => String(withoutUnsettled(grid)) === String(grid);
  const staysSettled = !strict && isSettled(original);
  const make = (plan: Plan): TestInput | undefined => {
    const [first = []] = plan.grid;
    // Avoid a single row or column, or a map with no zone, since real programs fail those for unrelated
    // reasons.
    const isOrdinary =
      plan.grid.length >= Math.min(2, original.grid.length) &&
      first.length >= Math.min(2, original.grid[0]?.length ?? 1) &&
      (hasZone(plan) || !hasZone(original));
    return isOrdinary && (!staysSettled || isSettled(plan)) ? inputOf(settings, plan) : undefined;
  };
  let plan: Plan = { ...original, config: "config.txt", layout: "region.csv" };
  if (!(yield* stillFails(plan, make))) return input;
  for (const simpler of [{ refused: [] }, { refreshRate: 1 }])
    if (yield* stillFails({ ...plan, ...simpler }, make)) plan = { ...plan, ...simpler };

  for (let cells = Number.POSITIVE_INFINITY; plan.grid.flat().length < cells; ) {
    cells = plan.grid.flat().length;
    for (const axis of ["y", "x"] as const) {
      const before: Plan = plan;
      const all = [...(axis === "y" ? before.grid : (before.grid[0] ?? [])).keys()];
      plan = keeping(before, axis, yield* fewestItems(all, (kept) => make(keeping(before, axis, kept))));
    }
  }
  const cut = plan;
  if (cut.grid.flat().length <= 2 * SMALL_CELLS) {
    const painted = [...cut.grid.flat().entries()].flatMap(([cell, code]) =>
      code === CODE.empty ? [] : cell,
    );
    plan = onlyCells(cut, yield* fewestItems(painted, (kept) => make(onlyCells(cut, kept))));
  }
  const bare = plan;
  const timeLimit = yield* leastNumber(Math.min(1, bare.timeLimit), bare.timeLimit, (limit) =>
    make({ ...bare, timeLimit: limit }),
  );
  return inputOf(settings, { ...bare, timeLimit });
}

export function isSmallRegion(settings: RegionSettings, input: TestInput): boolean {
  return (planOf(settings, input)?.grid.flat().length ?? 0) <= SMALL_CELLS;
}
