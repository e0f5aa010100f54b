// What region's rules are declared with.
import { printable, shorten } from "@simplecity/common/escaping";
import { lettersOf, type RegionSettings } from "@simplecity/engine/region/settings";
import type { Evidence } from "../../core/evidence.ts";
import type { Observation, Rule } from "../../core/rule.ts";
import type { RegionCauseId, RegionRuleId } from "../ids.ts";
import type { RegionModel } from "../model.ts";
import type { Grid } from "../plan.ts";
import type { RegionReading, Trace } from "../read/read.ts";

export type RegionRule = Rule<RegionModel, RegionReading, RegionRuleId, RegionCauseId>;
export type Seen = Observation<RegionModel, RegionRuleId>;

export const SHOWS_POPULATIONS = "it shows each zone's population";
export const MAPS_ALONG_THE_WAY = "maps are printed along the way";
/** What hides every rule that is followed through from a program's own maps. */
export const WITH_POPULATIONS = ["final-map", SHOWS_POPULATIONS] as const;
export const WITH_STEP_MAPS = ["refresh", MAPS_ALONG_THE_WAY] as const;

/** An observation that no mistake could change: it holds, unless there is something to say against it. */
export function fact(
  part: string,
  { run }: Pick<Trace, "run">,
  against?: string | false | Evidence,
  more: Partial<Seen> = {},
): Seen {
  const evidence = typeof against === "object" ? against : { text: against || "" };
  return { part, run, holds: () => !against, evidence: () => evidence, ...more };
}

/** The line that a figure was read from, so that a misreading can be seen. */
export function quoted({ page }: Trace, line: number): string {
  return `"${printable(shorten((page.lines[line] ?? "").trim().replace(/\s+/g, " "), 70))}"`;
}

export function mapRows(settings: RegionSettings, grid: Grid, people: readonly number[]): string[][] {
  const letters = lettersOf(settings);
  return grid.map((row, y) => row.map((code, x) => String(people[y * row.length + x] || letters[code])));
}

/** The runs that are for growth and totals: square, and printed at every step, unless there is only one. */
export function plainTraces({ traces }: RegionReading): Trace[] {
  return traces.filter(({ probe, states }) => !probe.purpose && states.length > 0);
}

export function twinOf({ traces }: RegionReading, { probe }: Trace): Trace | undefined {
  return traces.find((each) => each.probe === probe.twin && each.states.length > 0);
}

/** Whether the maps show people, in more than a stray run. If not, nothing can be followed through from them. */
export function showsPeople({ traces }: RegionReading): boolean {
  return traces.filter(({ states }) => states.length > 1).length > traces.length / 10;
}

/** Whether the simulation was seen to its end, whatever happened later. */
export function sawTheEnd({ page, maps, states }: Trace): boolean {
  return (
    states.length > 0 &&
    (!page.conversation.fault || maps.at(-1)?.isFinal === true || Boolean(page.cornersTyped?.at(-1)))
  );
}
