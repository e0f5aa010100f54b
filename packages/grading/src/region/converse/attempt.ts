// An attempt is one trial run of a way to talk to a program. This file makes attempts and ranks them.
import { applyToRegion } from "@simplecity/engine/region/actions";
import { regionRules } from "@simplecity/engine/region/rules";
import { type RegionSettings, ZONES } from "@simplecity/engine/region/settings";
import { startRegion } from "@simplecity/engine/region/state";
import type { Plan } from "../plan.ts";
import type { Probe } from "../probes/probe.ts";
import { type Glance, glance } from "../read/glance.ts";
import { rowsIn } from "./prompt.ts";
import { type Recording, record } from "./run-probe.ts";
import type { Asked, Turn } from "./script.ts";
import type { Setup } from "./setup.ts";
import { CORNER_FIELDS, cornersIn } from "./template.ts";

export interface Attempt extends Recording, Glance {
  setup: Setup;
  probe: Probe;
  turns: readonly Turn[];
  /** Whether its last map has as many people as the handout's rules give. */
  hasRightPeople: boolean;
  /**
   * Whether steps were printed after the last corners. If so, the figures that follow are not the area's
   * totals.
   */
  hasEarlyCorners: boolean;
}

/** A list of measures that ranks attempts. The first measure that differs decides, and higher is better. */
export type Merit = readonly (number | boolean)[];

function rightPeople({ grid, timeLimit }: Plan, settings: RegionSettings): number {
  const layout = { width: grid[0]?.length ?? 0, height: grid.length, codes: Uint8Array.from(grid.flat()) };
  const region = startRegion(layout, regionRules(settings));
  while (region.step < timeLimit && !applyToRegion(region, { type: "turn" }));
  return ZONES.reduce((sum, zone) => sum + region.totals[zone], 0);
}

/**
 * Whether the corners were typed before the simulation ran. An area's answer has a small map or two at most, so
 * many map rows after the corners must be the steps.
 */
function areCornersEarly({ conversation, typist }: Recording, settings: RegionSettings): boolean {
  const printed = [...(typist?.turns ?? []).map((turn) => turn.printed), conversation.rest];
  const end = (typist?.turns.findLastIndex(({ corners }) => corners > 0) ?? -1) + 1;
  const before = rowsIn(printed.slice(0, end).join("\n"), settings).length;
  const after = rowsIn(printed.slice(end).join("\n"), settings).length;
  return end > 0 && after > Math.max(before, 3 * conversation.probe.plan.grid.length);
}

export async function tryOn(setup: Setup, probe: Probe): Promise<Attempt> {
  const recording = await record(setup, probe);
  const seen = glance(recording.conversation, setup.settings);
  const hasEarlyCorners = areCornersEarly(recording, setup.settings);
  return {
    ...recording,
    ...seen,
    area: hasEarlyCorners ? "none" : seen.area,
    setup,
    probe,
    turns: recording.typist?.turns ?? [],
    hasRightPeople: seen.people === rightPeople(probe.plan, setup.settings),
    hasEarlyCorners,
  };
}

/** Returns a number above 0 if the first is better, and 0 if they are equal. */
export function compare(one: Merit, other: Merit): number {
  return one.map((value, i) => Number(value) - Number(other[i])).find((gap) => gap !== 0) ?? 0;
}

/** Returns what was printed before each answer, and then what was printed after the last. */
export function partsOf({ turns, conversation }: Attempt): string[] {
  return [...turns.map(({ printed }) => printed), conversation.rest];
}

/** Returns every prompt of a run, including a last one that was not answered. */
export function promptsOf({ turns, typist }: Attempt): Asked[] {
  return [...turns, ...(typist?.leftAt ? [typist.leftAt] : [])];
}

function hasCorners({ turns }: Attempt): boolean {
  return turns.some(({ corners }) => corners > 0);
}

/** Whether the program took all four numbers of the first area. */
export function tookBothCorners({ typist }: Attempt): boolean {
  const fields = typist?.corners.firstRound?.flatMap(({ template }) => cornersIn(template));
  return !typist || new Set(fields).size === CORNER_FIELDS.length;
}

/**
 * Measures how well the program read its files. Not crashing counts only if something grew, since a program
 * that reads nothing has nothing to crash on.
 */
export function meritOfFiles(attempt: Attempt): Merit {
  const { maps, changes, isFlawless, conversation } = attempt;
  const hasEnded = !conversation.fault || hasCorners(attempt);
  return [maps > 0, Math.min(changes, 2), changes > 0 && hasEnded, maps > 0 && isFlawless];
}

export function hasReadFiles(attempt: Attempt): boolean {
  return compare(meritOfFiles(attempt), [true, 2, true, true]) === 0;
}

/** Measures how well the whole conversation went. */
export function meritOf(attempt: Attempt): Merit {
  const { maps, changes, area, hasRightPeople, outcome, conversation } = attempt;
  return [
    maps > 0,
    Math.min(changes, 2),
    hasRightPeople,
    area === "right",
    area === "answered" && tookBothCorners(attempt),
    !conversation.fault,
    !conversation.isLeftWaiting,
    !outcome.fault,
  ];
}

/** Returns the better attempt, or `best` if they are equal. */
export function better(best: Attempt, next: Attempt, merit: (attempt: Attempt) => Merit = meritOf): Attempt {
  return compare(merit(next), merit(best)) > 0 ? next : best;
}
