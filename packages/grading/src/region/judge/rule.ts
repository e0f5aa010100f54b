// Types and helpers for declaring region's rules.

import { printable, shorten } from "@simplecity/common/escaping";
import { lettersOf, type RegionSettings } from "@simplecity/engine/region/settings";
import type { Evidence } from "../../core/evidence.ts";
import type { Observation, Rule } from "../../core/rule.ts";
import type { RegionCauseId, RegionRuleId } from "../ids.ts";
import type { RegionModel } from "../model.ts";
import type { Grid } from "../plan.ts";
import type { RegionProbeSource } from "../probes/probe.ts";
import type { RegionReading, Trace } from "../read/read.ts";

export type RegionRule = Rule<RegionModel, RegionReading, RegionRuleId, RegionCauseId> & RegionProbeSource;
export type RegionObservation = Observation<RegionModel, RegionRuleId>;

export const SHOWS_POPULATIONS = "it shows each zone's population";
export const MAPS_ALONG_THE_WAY = "maps are printed along the way";
/** Most rules are judged from the program's own maps, so they depend on these two parts. */
export const WITH_POPULATIONS = ["final-map", SHOWS_POPULATIONS] as const;
export const WITH_STEP_MAPS = ["refresh", MAPS_ALONG_THE_WAY] as const;

/** Makes an observation that no model changes. It holds unless `against` gives evidence of a fault. */
export function fixedObservation(
  part: string,
  { run }: Pick<Trace, "run">,
  against?: string | false | Evidence,
  more: Partial<RegionObservation> = {},
): RegionObservation {
  const evidence = typeof against === "object" ? against : { text: against || "" };
  return { part, run, holds: () => !against, evidence: () => evidence, ...more };
}

/** Quotes the line that a figure was read from, so that a student can spot a misreading. */
export function quotedLine({ parsed }: Trace, line: number): string {
  return `"${printable(shorten((parsed.lines[line] ?? "").trim().replace(/\s+/g, " "), 70))}"`;
}

export function pictureRows(settings: RegionSettings, grid: Grid, people: readonly number[]): string[][] {
  const letters = lettersOf(settings);
  return grid.map((row, y) => row.map((code, x) => String(people[y * row.length + x] || letters[code])));
}

/**
 * Returns the ordinary runs, which have a square region and a map at every step. A pasted output counts as one
 * too.
 */
export function plainTraces({ traces }: RegionReading): Trace[] {
  return traces.filter(({ probe, states }) => !probe.purpose && states.length > 0);
}

export function baselineOf({ traces }: RegionReading, { probe }: Trace): Trace | undefined {
  return traces.find((each) => each.probe === probe.baseline && each.states.length > 0);
}

/**
 * Whether the maps show populations in more than a tenth of the runs. If not, growth cannot be judged from
 * them.
 */
export function showsPeople({ traces }: RegionReading): boolean {
  return traces.filter(({ states }) => states.length > 1).length > traces.length / 10;
}

/** Whether the simulation was seen to its end, whatever happened later. */
export function sawTheEnd({ parsed, maps, states }: Trace): boolean {
  return (
    states.length > 0 &&
    (!parsed.conversation.fault || maps.at(-1)?.isFinal === true || Boolean(parsed.cornersTyped?.at(-1)))
  );
}
