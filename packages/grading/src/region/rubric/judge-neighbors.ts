// Whether cells grow with just the neighbors that they need, and all at once.

import { ZONES, type Zone, zoneOf } from "@simplecity/engine/region/settings";
import { causedBy, type RuleCheck, unjudged, type Violation } from "../../core/old-rubric.ts";
import { causes } from "./causes.ts";
import { atCell, neighborsWith } from "./evidence.ts";
import { fitNeeds } from "./fit-needs.ts";
import { byZone, type GrowthFacts, grewFromNothing } from "./growth-facts.ts";
import { SUPPLY_RULES } from "./judge-power.ts";
import type { CellMove } from "./moves.ts";

/** A zone's cells that grew without being ready. */
export interface EarlyGrowth {
  /** Their neighbors were too few even once those had grown. */
  tooFew: CellMove[];
  /** They were ready only by neighbors that grew in the same step. */
  inPlace: CellMove[];
  /** They had neither power nor neighbors, and it is the power rule's fault. */
  unpowered: CellMove[];
}

function hasZoneBeside({ site }: CellMove): boolean {
  return site.codes.some((code) => zoneOf(code) !== undefined);
}

function needsOf({ rules }: GrowthFacts, zone: Zone): readonly number[] {
  return rules.settings.zones[zone].needs;
}

function qualifiedAfter({ aroundAfter, people, grewBy }: CellMove): number {
  return aroundAfter.filter((neighbor) => neighbor >= Math.max(1, people + grewBy - 1)).length;
}

function earlyGrowthOf(facts: GrowthFacts, zone: Zone): EarlyGrowth {
  const needs = needsOf(facts, zone);
  const grown = facts.cells[zone].filter(({ grewBy }) => grewBy > 0);
  const isTooFew = (cell: CellMove): boolean => {
    const level = cell.people + cell.grewBy - 1;
    return (
      (level > 0 || (!cell.isPowered && !grewFromNothing(cell))) &&
      qualifiedAfter(cell) < (needs[level] ?? Number.POSITIVE_INFINITY)
    );
  };
  const fromNothing = grown.filter(grewFromNothing);
  // Growth from nothing comes of how neighbors are counted if lone cells stay empty, or if the count is wrong anyway.
  const isByPower =
    fromNothing.some((cell) => !hasZoneBeside(cell)) &&
    !grown.some((cell) => isTooFew(cell) && cell.needed >= 0);
  const tooFew = [...grown.filter(isTooFew), ...(isByPower ? [] : fromNothing)];
  const unclear = grown.filter(
    (cell) =>
      cell.move.kind === "step" &&
      cell.grewBy === 1 &&
      !cell.isReady &&
      !isTooFew(cell) &&
      !grewFromNothing(cell),
  );
  const isAlone = ({ people, qualified }: CellMove): boolean => people === 0 && qualified === 0;
  const fromNobody = fromNothing.length > 0 ? [] : unclear.filter(isAlone);
  const lowLevels = new Set(tooFew.map(({ people }) => people));
  // A cell that stayed with as many neighbors shows that the need is not simply lower.
  const mostStayed: number[] = [];
  for (const { people, qualified, isReady } of facts.stayed[zone])
    if (!isReady) mostStayed[people] = Math.max(mostStayed[people] ?? 0, qualified);
  const rest = unclear.filter((cell) => !isAlone(cell));
  const isInPlace = (cell: CellMove): boolean =>
    !lowLevels.has(cell.people) &&
    (fromNobody.length > 0 || (mostStayed[cell.people] ?? -1) >= cell.qualified);
  const isExplained = (cell: CellMove): boolean => fromNobody.length > 0 || isInPlace(cell);
  return {
    tooFew: [...tooFew, ...rest.filter((cell) => !isExplained(cell))],
    unpowered: isByPower ? fromNothing : [],
    inPlace: [...fromNobody, ...rest.filter(isInPlace)],
  };
}

export function earlyGrowth(facts: GrowthFacts): Record<Zone, EarlyGrowth> {
  return byZone((zone) => earlyGrowthOf(facts, zone));
}

/** The cells that stayed though their neighbors made them ready. */
function heldBack(facts: GrowthFacts, zone: Zone): CellMove[] {
  return facts.stayed[zone].filter(
    ({ qualified, needed }) => needed >= 0 && qualified >= needed && qualified > 0,
  );
}

export function judgeNeighbors(facts: GrowthFacts, zone: Zone, { tooFew, inPlace }: EarlyGrowth): RuleCheck {
  const needs = needsOf(facts, zone);
  // A fault that loses one row or column shows in the cells beside it too.
  const isMinor = ({ site }: CellMove): boolean => site.margin <= 1;
  const early = (cell: CellMove): string => {
    const level = cell.people + cell.grewBy - 1;
    const count = cell.move.kind === "step" && cell.grewBy === 1 ? cell.qualified : qualifiedAfter(cell);
    return level >= needs.length
      ? `grew to ${level + 1}, though ${needs.length} is the most that it can hold.`
      : `grew to ${level + 1} with ${count > 0 ? "only " : ""}${neighborsWith(count, level)}. It needs ${needs[level]}.`;
  };
  const late = ({ people, qualified, needed }: CellMove): string =>
    `stayed at ${people}, though it had ${neighborsWith(qualified, people)} and needs ${needed}${zone === "residential" ? "" : ", and there were supplies for it"}.`;
  const violations = [
    ...tooFew.map((cell) => ({ ...atCell(cell, () => early(cell)), isMinor: isMinor(cell) })),
    ...heldBack(facts, zone).map((cell) => ({ ...atCell(cell, () => late(cell)), isMinor: isMinor(cell) })),
  ];
  const grown = facts.cells[zone].filter(
    (cell) =>
      cell.grewBy === 1 && cell.move.kind === "step" && (!grewFromNothing(cell) || hasZoneBeside(cell)),
  );
  const fitted =
    violations.length > 0
      ? fitNeeds(zone, needs, [...grown, ...facts.stayed[zone]], inPlace.length > 0)
      : undefined;
  const isShown = facts.cells[zone].some(
    ({ people, grewBy, isPowered }) => grewBy > 0 && (people + grewBy > 1 || !isPowered),
  );
  return {
    violations: causedBy(violations, fitted),
    gap: isShown
      ? undefined
      : unjudged(
          `No ${zone} cell was seen with the neighbors and supplies to grow.`,
          `${zone}-power`,
          ...SUPPLY_RULES[zone],
        ),
  };
}

function delays({ delayed, moves }: GrowthFacts): Violation[] {
  const zones = new Set(delayed.map(({ site }) => site.zone));
  const isOneAtATime = [...zones].every((zone) =>
    moves.every(({ kind, grown }) => kind !== "step" || grown[zone] <= 1),
  );
  const named = isOneAtATime ? causes("one-cell-a-step") : undefined;
  return delayed.map((cell) =>
    atCell(cell, () => "was ready but did not grow. It grew later, with nothing changed around it.", named),
  );
}

/** `early` are the violations in which workers or goods were used in the step that made them. */
export function judgeAllAtOnce(
  facts: GrowthFacts,
  growth: Record<Zone, EarlyGrowth>,
  early: readonly Violation[],
): RuleCheck {
  const all = ZONES.flatMap((zone) => facts.cells[zone]);
  const inPlace = ZONES.flatMap((zone) => {
    const named = causes(zone === "residential" ? "homes-grow-in-place" : "businesses-grow-in-place");
    const had = ({ people, qualified, needed }: CellMove): string =>
      qualified === 0 && people === 0
        ? "none of its neighbors had people"
        : `it had only ${neighborsWith(qualified, people)} of the ${needed} that it needs`;
    return growth[zone].inPlace.map((cell) =>
      atCell(cell, () => `grew, though ${had(cell)} when the step began.`, named),
    );
  });
  const leaps = all
    .filter(({ grewBy, move }) => grewBy < 0 || (grewBy > 1 && move.kind === "step"))
    .map((cell) =>
      atCell(
        cell,
        () =>
          `went from ${cell.people} to ${cell.people + cell.grewBy}. A cell only ever grows, by at most 1 a step.`,
      ),
    );
  const isShown = facts.moves.some(
    ({ kind, cells }) =>
      kind === "step" &&
      cells.some(
        ({ grewBy, isReady, aroundAfter, around }) =>
          !isReady && grewBy === 0 && String(around) !== String(aroundAfter),
      ),
  );
  return {
    violations: [...inPlace, ...delays(facts), ...early, ...leaps],
    gap: isShown
      ? undefined
      : unjudged("No single step was seen in which a block of cells grew.", "residential-power", "refresh"),
  };
}
