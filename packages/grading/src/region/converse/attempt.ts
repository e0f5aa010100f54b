// An attempt is one trial run of a way to talk to a program. This file makes attempts and ranks them.

import { applyToRegion } from "@simplecity/engine/region/actions";
import { regionRules } from "@simplecity/engine/region/rules";
import { type RegionSettings, ZONES } from "@simplecity/engine/region/settings";
import { compareLists } from "../../core/compare-lists.ts";
import { type Plan, regionOfGrid } from "../plan.ts";
import type { Probe } from "../probes/probe.ts";
import { type QuickRead, quickRead } from "../read/quick-read.ts";
import { rowsIn } from "./prompt.ts";
import { type Recording, recordRun } from "./run-probe.ts";
import type { AskedPrompt, PromptTurn } from "./script.ts";
import type { ConversationSetup } from "./setup.ts";
import { CORNER_FIELDS, cornersIn } from "./template.ts";

export interface ConversationAttempt extends Recording, QuickRead {
  setup: ConversationSetup;
  probe: Probe;
  turns: readonly PromptTurn[];
  /** Whether its last map has as many people as the handout's rules give. */
  hasRightPeople: boolean;
  /**
   * Whether steps were printed after the last corners. If so, the figures that follow are not the area's
   * totals.
   */
  hasEarlyCorners: boolean;
}

/** A list of measures that ranks attempts. The first measure that differs decides, and higher is better. */
export type Fitness = readonly (number | boolean)[];

function rightPeople({ grid, timeLimit }: Plan, settings: RegionSettings): number {
  const region = regionOfGrid(grid, regionRules(settings));
  while (region.step < timeLimit && !applyToRegion(region, { type: "turn" }));
  return ZONES.reduce((sum, zone) => sum + region.totals[zone], 0);
}

/**
 * Whether the corners were typed before the simulation ran. An area's answer has a small map or two at most, so
 * many map rows after the corners must be the steps.
 */
function areCornersEarly({ conversation, responder }: Recording, settings: RegionSettings): boolean {
  const printed = [...(responder?.turns ?? []).map((turn) => turn.printed), conversation.rest];
  const end = (responder?.turns.findLastIndex(({ corners }) => corners > 0) ?? -1) + 1;
  const before = rowsIn(printed.slice(0, end).join("\n"), settings).length;
  const after = rowsIn(printed.slice(end).join("\n"), settings).length;
  return end > 0 && after > Math.max(before, 3 * conversation.probe.plan.grid.length);
}

export async function tryOn(setup: ConversationSetup, probe: Probe): Promise<ConversationAttempt> {
  const recording = await recordRun(setup, probe);
  const seen = quickRead(recording.conversation, setup.settings);
  const hasEarlyCorners = areCornersEarly(recording, setup.settings);
  return {
    ...recording,
    ...seen,
    area: hasEarlyCorners ? "none" : seen.area,
    setup,
    probe,
    turns: recording.responder?.turns ?? [],
    hasRightPeople: seen.people === rightPeople(probe.plan, setup.settings),
    hasEarlyCorners,
  };
}

/** Returns what was printed before each answer, and then what was printed after the last. */
export function printedPartsOf({ turns, conversation }: ConversationAttempt): string[] {
  return [...turns.map(({ printed }) => printed), conversation.rest];
}

/** Returns every prompt of a run, including a last one that was not answered. */
export function promptsOf({ turns, responder }: ConversationAttempt): AskedPrompt[] {
  return [...turns, ...(responder?.stoppedAt ? [responder.stoppedAt] : [])];
}

function hasCorners({ turns }: ConversationAttempt): boolean {
  return turns.some(({ corners }) => corners > 0);
}

/** Whether the program took all four numbers of the first area. */
export function tookBothCorners({ responder }: ConversationAttempt): boolean {
  const fields = responder?.corners.firstRound?.flatMap(({ template }) => cornersIn(template));
  return !responder || new Set(fields).size === CORNER_FIELDS.length;
}

/**
 * Measures how well the program read its files. Not crashing counts only if something grew, since a program
 * that reads nothing has nothing to crash on.
 */
export function fitnessOfFiles(attempt: ConversationAttempt): Fitness {
  const { maps, changes, isFlawless, conversation } = attempt;
  const hasEnded = !conversation.fault || hasCorners(attempt);
  return [maps > 0, Math.min(changes, 2), changes > 0 && hasEnded, maps > 0 && isFlawless];
}

export function hasReadFiles(attempt: ConversationAttempt): boolean {
  return compareLists(fitnessOfFiles(attempt), [true, 2, true, true]) === 0;
}

/** Measures how well the whole conversation went. */
export function fitnessOf(attempt: ConversationAttempt): Fitness {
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
export function betterAttempt(
  best: ConversationAttempt,
  next: ConversationAttempt,
  fitness: (attempt: ConversationAttempt) => Fitness = fitnessOf,
): ConversationAttempt {
  return compareLists(fitness(next), fitness(best)) > 0 ? next : best;
}
