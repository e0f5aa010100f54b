// What a program's own map adds up to, held against the figures that it printed.
import { covers, type Rect } from "@simplecity/engine/core/grid";
import { ZONES, zoneOf } from "@simplecity/engine/region/settings";
import { unjudged } from "../../core/old-rubric.ts";
import type { Figure, Label } from "../find-figures.ts";
import type { State, Trace } from "./trace.ts";

export type Sums = Partial<Record<Label, number>>;

export const NOTHING_GREW = unjudged("Nothing grew, so every figure is 0.", "residential-power", "final-map");

export function sumsOf(
  { probe }: Trace,
  state: State,
  within: Rect,
  levels: readonly (number | undefined)[],
): Required<Omit<Sums, "workers" | "goods">> {
  const sums = { residential: 0, industrial: 0, commercial: 0, population: 0, pollution: 0 };
  const { width } = state.region;
  for (const [i, code] of probe.plan.grid.flat().entries()) {
    if (!covers(within, i % width, Math.floor(i / width))) continue;
    const zone = zoneOf(code);
    if (zone) sums[zone] += state.people[i] as number;
    if (zone) sums.population += state.people[i] as number;
    sums.pollution += levels[i] ?? 0;
  }
  return sums;
}

/** The first label that was printed, but never with its right value. */
export function firstWrong(figures: readonly Figure[], right: Sums): Figure | undefined {
  const hasZones = figures.some(({ label }) => ZONES.some((zone) => zone === label));
  return figures.find(
    ({ label, isLoose }) =>
      !isLoose &&
      right[label] !== undefined &&
      !(label === "population" && hasZones) &&
      !figures.some((other) => other.label === label && other.value === right[label]),
  );
}

export function absentFrom(figures: readonly Figure[], labels: readonly Label[]): Label[] {
  return labels.filter((wanted) => !figures.some(({ label }) => label === wanted));
}
