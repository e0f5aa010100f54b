// Mistakes that can be switched on in a student's program.

import { Rng } from "../../../src/core/rng.ts";

export interface FaultEntry {
  /** A program has at most one fault of a group. */
  group: string;
  /** The rules that may fairly lose marks for it. At least one must, if it is the only fault. */
  rules: readonly string[];
  /** Set if a part of the output is left out, so that its rules may be `missing`. */
  omits?: true;
}

const POWER = ["residential-power", "industrial-power", "commercial-power"];
const NEIGHBORS = ["residential-neighbors", "industrial-neighbors", "commercial-neighbors"];
const SUPPLIES = ["industrial-supplies", "commercial-supplies"];
const CLOSING = [
  "final-map",
  "zone-totals",
  "pollution-map",
  "pollution-total",
  "area-totals",
  "area-bounds",
];

export const FAULTS = {
  "crossings-give-no-power": { group: "around", rules: POWER },
  "crossings-miss-industry": { group: "around", rules: ["industrial-power"] },
  "no-diagonal-power": { group: "around", rules: POWER },
  "roads-power-homes": { group: "around", rules: ["residential-power"] },
  "four-neighbors": { group: "around", rules: [...POWER, ...NEIGHBORS, "growth-order"] },
  "edges-wrap": { group: "around", rules: [...POWER, ...NEIGHBORS, "growth-order"] },
  "top-row-is-no-neighbor": { group: "around", rules: [...POWER, ...NEIGHBORS, "growth-order"] },
  "a-cell-counts-itself": { group: "around", rules: NEIGHBORS },

  "homes-stop-one-short": { group: "homes", rules: ["residential-neighbors"] },
  "homes-need-one-fewer-at-2": { group: "homes", rules: ["residential-neighbors"] },
  "homes-count-any-populated-neighbor": { group: "homes", rules: ["residential-neighbors"] },
  "industry-has-no-maximum": { group: "industry", rules: ["industrial-neighbors"] },
  "industry-needs-one-more-at-1": { group: "industry", rules: ["industrial-neighbors"] },
  "shops-stop-at-1": { group: "shops", rules: ["commercial-neighbors"] },
  "shops-start-only-by-power": { group: "shops", rules: ["commercial-neighbors"] },
  "shops-never-grow": {
    group: "shops",
    rules: ["commercial-power", "commercial-neighbors", "commercial-supplies", "commerce-first"],
  },

  "homes-grow-in-place": { group: "timing", rules: ["all-at-once"] },
  "one-home-a-step": { group: "timing", rules: ["all-at-once"] },
  "new-workers-work-at-once": { group: "timing", rules: ["all-at-once", ...SUPPLIES] },

  "industry-takes-one-worker-fewer": { group: "workers", rules: ["industrial-supplies", "workers"] },
  "industry-needs-a-spare-worker": { group: "workers", rules: ["industrial-supplies"] },
  "industry-ignores-workers": { group: "workers", rules: ["industrial-supplies", "workers"] },
  "prints-residents-as-workers": { group: "workers", rules: ["workers"] },
  "shops-ignore-goods": { group: "goods", rules: ["commercial-supplies", "goods"] },
  "goods-are-never-used-up": { group: "goods", rules: ["goods", "commercial-supplies"] },
  "industry-makes-two-goods": { group: "goods", rules: ["goods", "commercial-supplies"] },

  "industry-first": { group: "zone order", rules: ["commerce-first"] },
  "reading-order": { group: "order", rules: ["growth-order"] },
  "ties-ignore-neighbors": { group: "order", rules: ["growth-order"] },
  "ties-by-column": { group: "order", rules: ["growth-order"] },
  "smaller-population-first": { group: "order", rules: ["growth-order"] },

  "maps-on-multiples": { group: "steps", rules: ["refresh"] },
  "rate-ignored": { group: "steps", rules: ["refresh"] },
  "figures-only-with-maps": { group: "steps", rules: ["every-step"] },
  "steps-from-0": { group: "steps", rules: ["every-step"] },
  "no-workers-or-goods": { group: "steps", rules: ["workers", "goods", "every-step"], omits: true },
  "never-rests": { group: "stopping", rules: ["stopping"] },
  "prints-the-empty-step": { group: "stopping", rules: ["stopping"] },
  "one-step-short": { group: "stopping", rules: ["stopping"] },
  "one-step-over": { group: "stopping", rules: ["stopping"] },

  "pollution-adds-up": { group: "pollution", rules: ["pollution-map"] },
  "pollution-is-a-diamond": { group: "pollution", rules: ["pollution-map"] },
  "pollution-piles-up-each-step": { group: "pollution", rules: ["pollution-map"] },
  "pollution-does-not-spread": { group: "pollution", rules: ["pollution-map"] },
  "pollution-does-not-spread-left": { group: "pollution", rules: ["pollution-map"] },
  "pollution-total-counts-only-industry": { group: "pollution", rules: ["pollution-total"] },
  "no-pollution-map": { group: "pollution", rules: ["pollution-map"], omits: true },
  "no-pollution-total": { group: "pollution", rules: ["pollution-total"], omits: true },

  "no-initial-map": { group: "maps", rules: ["initial-map"], omits: true },
  "final-map-shows-letters": { group: "maps", rules: ["final-map"] },
  "totals-count-cells": { group: "totals", rules: ["zone-totals"] },
  "totals-skip-the-last-row": { group: "totals", rules: ["zone-totals"] },
  "no-zone-totals": { group: "totals", rules: ["zone-totals"], omits: true },
  "closes-only-at-the-limit": { group: "totals", rules: [...CLOSING, "stopping"], omits: true },

  "area-x-is-the-row": { group: "area", rules: ["area-totals", "area-bounds"] },
  "area-leaves-out-its-far-edges": { group: "area", rules: ["area-totals"] },
  "area-pollution-is-the-region's": { group: "area", rules: ["area-totals"] },
  "no-bounds-check": { group: "area", rules: ["area-bounds"] },
  "bounds-one-too-wide": { group: "area", rules: ["area-bounds"] },
  "no-area": { group: "area", rules: ["area-totals", "area-bounds", "input"], omits: true },
} as const satisfies Record<string, FaultEntry>;

export type FaultName = keyof typeof FAULTS;

export type HasFault = (fault: FaultName) => boolean;

/** Draws that many faults, no two of one group. */
export function faultsOf(seed: number, count: number): FaultName[] {
  const shuffled = new Rng(seed).shuffled(Object.keys(FAULTS) as FaultName[]);
  const firstOf = (group: string): FaultName | undefined =>
    shuffled.find((name) => FAULTS[name].group === group);
  return shuffled.filter((name) => firstOf(FAULTS[name].group) === name).slice(0, count);
}
