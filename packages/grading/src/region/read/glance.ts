// What conversing needs to know of an output, before anything is known of how the program prints.
import { regionRules } from "@simplecity/engine/region/rules";
import { lettersOf, type RegionSettings } from "@simplecity/engine/region/settings";
import type { Conversation } from "../conversation.ts";
import { findMaps } from "../find-maps.ts";
import type { Plan } from "../plan.ts";
import { linesOf } from "../read-output.ts";
import { isAreaRight } from "../rubric/judge-area.ts";
import { changesIn, traceOfConversation } from "../rubric/trace.ts";

export interface Glance {
  /** How many maps of the region came back. */
  maps: number;
  /** How many of them differ from the one before. */
  changes: number;
  /** On the last. */
  people: number;
  /** Whether every cell of every map is in its place. */
  isFlawless: boolean;
  /** Whether what followed the corners holds that area's totals, by the program's own last map. */
  area: "right" | "answered" | "none";
}

export function glance(conversation: Conversation, settings: RegionSettings): Glance {
  const trace = traceOfConversation(regionRules(settings), conversation);
  const { maps } = trace.reading;
  return {
    maps: maps.length,
    changes: changesIn(trace),
    people: trace.states.at(-1)?.people.reduce((sum, count) => sum + count, 0) ?? 0,
    isFlawless: maps.every(({ flaws }) => flaws.length === 0),
    area: isAreaRight(trace) ? "right" : trace.area ? "answered" : "none",
  };
}

/** Whether some text holds a map of the plan's region. */
export function showsRegion(text: string, { grid }: Plan, settings: RegionSettings): boolean {
  return findMaps(linesOf(text), grid, lettersOf(settings)).states.length > 0;
}
