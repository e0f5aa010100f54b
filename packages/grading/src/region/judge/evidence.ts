// Builds the text and the pictures that show what a program did between two maps.

import { counted } from "@simplecity/common/phrases";
import type { Point } from "@simplecity/engine";
import { applyToRegion } from "@simplecity/engine/region/actions";
import { indexAt, rowOf } from "@simplecity/engine/region/land";
import { regionRules } from "@simplecity/engine/region/rules";
import { MAX_POPULATION, type RegionSettings, type Zone } from "@simplecity/engine/region/settings";
import type { Evidence } from "../../core/evidence.ts";
import type { RegionModel } from "../model.ts";
import { regionOfGrid } from "../plan.ts";
import { pictureRows, type RegionObservation } from "./rule.ts";
import { type CellTransition, isAtRest, type Transition, type ZoneCell } from "./transitions.ts";

export const NOUNS: Readonly<Record<Zone, { one: string; all: string }>> = {
  residential: { one: "home", all: "homes" },
  industrial: { one: "factory", all: "industry" },
  commercial: { one: "shop", all: "commerce" },
};

export function cellPhrase({ zone, x, y }: ZoneCell): string {
  return `the ${NOUNS[zone].one} at ${x},${y}`;
}

export function neighborsWith(count: number, people: number): string {
  return `${count === 0 ? "no neighbor" : counted(count, "neighbor")} with ${people > 1 ? `${people} or more people` : "people"}`;
}

/** Says when a transition happened, using the program's own step numbers if it has them. */
function when({ kind, after, trace }: Transition): string {
  const step = trace.maps.find(({ state }) => state === after)?.label?.value ?? after.step;
  if (kind === "still" || kind === "stop")
    return step ? `After step ${step}, when nothing grew any more,` : "At the end,";
  if (step === undefined) return "By the final map,";
  return kind === "step" ? `In step ${step}` : `By step ${step}`;
}

/** Returns the populations after one right step from the program's own map. */
function rightStep(settings: RegionSettings, { trace, before }: Transition): number[] {
  const { grid } = trace.probe.plan;
  const width = grid[0]?.length ?? 0;
  const region = regionOfGrid(grid, regionRules(settings));
  for (const [i, count] of before.people.entries())
    region.people[indexAt(region, i % width, Math.floor(i / width))] = Math.max(
      0,
      Math.min(count, MAX_POPULATION),
    );
  Object.assign(region.totals, before.totals);
  applyToRegion(region, { type: "turn" });
  return grid.flatMap((_, y) => [...rowOf(region, region.people, y)]);
}

/** Builds the evidence for a transition. `text` completes a sentence that begins by saying when it happened. */
export function transitionEvidence(
  { settings }: RegionModel,
  transition: Transition,
  marked: readonly Point[],
  text: string,
): Evidence {
  const { before, after, kind, trace } = transition;
  const panel = (title: string, people: readonly number[]): { title: string; rows: string[][] } => ({
    title,
    rows: pictureRows(settings, trace.probe.plan.grid, people),
  });
  const panels = [
    ...(isAtRest(transition) ? [] : [panel("Before", before.people)]),
    panel("Yours", after.people),
    ...(kind === "steps"
      ? []
      : [panel(kind === "step" ? "Right" : "Next step", rightStep(settings, transition))]),
  ];
  return {
    text: `${when(transition)} ${text}`,
    picture: { panels, marked: marked.map(({ x, y }) => ({ x, y })) },
    step: after.step,
    line: after.map?.start,
  };
}

/** An observation of one cell. `text` follows the cell's name. */
export function atCell(
  part: string,
  cell: CellTransition,
  holds: RegionObservation["holds"],
  text: () => string,
  more?: Partial<RegionObservation>,
): RegionObservation {
  const { transition, site } = cell;
  return {
    part,
    run: transition.trace.run,
    holds,
    evidence: (model) => transitionEvidence(model, transition, [site], `${cellPhrase(site)} ${text()}`),
    ...more,
  };
}
