// Judges how many neighbors a zone needs at each level. A cell that grew is judged by the map after it, and one
// that stayed only once all growth has stopped. So a program that grows too soon or too slowly is not blamed
// here.
import { listed } from "@simplecity/common/phrases";
import type { RegionSettings, Zone } from "@simplecity/engine/region/settings";
import type { RegionModel } from "../model.ts";
import { isLine } from "../plan.ts";
import type { RegionReading } from "../read/read.ts";
import { atCell, neighborsWith } from "./evidence.ts";
import { type Growth, growthOf } from "./growth.ts";
import { levelPart, neighborMistakes } from "./neighbor-mistakes.ts";
import { type RegionObservation, type RegionRule, WITH_POPULATIONS, WITH_STEP_MAPS } from "./rule.ts";
import {
  type CellTransition,
  hasEnough,
  isAtRest,
  isReady,
  leftOver,
  qualifiedOf,
  suppliesIn,
  transitionsOf,
} from "./transitions.ts";

const BY_NEIGHBORS = "neighbors decide growth";
export const ANYWHERE = "every cell is treated alike";

function isByNeighbors({ site, aroundAfter }: CellTransition, level: number): boolean {
  return level > 0 || (!site.codes.some(isLine) && aroundAfter.some(Boolean));
}

/**
 * The neighbors' populations that a cell may have counted: those before the transition, after it, or some of
 * each.
 */
function countable({ site, around, aroundAfter }: CellTransition, level: number): (readonly number[])[] {
  // In a patch that no power line reaches, the first cell to grow cannot have had a populated neighbor.
  if (level === 0 && !site.isReachable) return [around];
  return [
    aroundAfter,
    around,
    around.map((people, i) => (people < level ? (aroundAfter[i] as number) : people)),
  ];
}

/** Gathers one zone's observations. */
class NeighborObserver {
  private readonly growth: Growth;
  private readonly handout: RegionModel;
  private readonly needs: readonly number[];
  /** For each level, whether one cell grew with just enough neighbors and another stayed with one too few. */
  private readonly isShown: boolean[];
  /** For each level, the most neighbors with which a cell away from the edge has rightly not grown. */
  private readonly mostToStay: number[];
  private readonly waits = new Set<string>();

  constructor(
    reading: RegionReading,
    private readonly zone: Zone,
  ) {
    this.growth = growthOf(reading);
    this.handout = reading.handout;
    this.needs = this.handout.zones[zone].needs;
    const byLevel = this.needs.map((_, level) =>
      this.growth.cells[zone].filter(({ people }) => people === level),
    );
    const countOf = ({ site, people, around }: CellTransition): number =>
      qualifiedOf(this.handout, site, people, around);
    const hasStayed = (cell: CellTransition): boolean =>
      cell.grewBy === 0 && this.growth.isWellSupplied(cell);
    this.isShown = this.needs.map(
      (need, level) =>
        Boolean(
          byLevel[level]?.some(
            (cell) => cell.grewBy > 0 && isByNeighbors(cell, level) && countOf(cell) <= need,
          ),
        ) &&
        (need === 0 ||
          Boolean(byLevel[level]?.some((cell) => countOf(cell) === need - 1 && hasStayed(cell)))),
    );
    this.mostToStay = this.needs.map((need, level) =>
      (byLevel[level] ?? [])
        .filter((cell) => isAtRest(cell.transition) && cell.site.margin > 0 && hasStayed(cell))
        .reduce((most, cell) => Math.max(most, Math.min(need - 1, countOf(cell))), -1),
    );
  }

  all(): RegionObservation[] {
    const seen: RegionObservation[] = [];
    for (const cell of this.growth.cells[this.zone]) {
      for (let level = cell.people; level < cell.people + cell.grewBy; level++)
        if (isByNeighbors(cell, level)) seen.push(...this.grew(cell, level));
      if (isAtRest(cell.transition) && isByNeighbors(cell, cell.people)) seen.push(...this.stayed(cell));
      else if (cell.transition.kind === "step" && cell.grewBy === 0 && cell.around.some(Boolean))
        seen.push(...this.waited(cell));
    }
    return seen;
  }

  /** A cell that rightly waited breaks nothing, but rules out the mistakes under which it would have grown. */
  private waited(cell: CellTransition): RegionObservation[] {
    const { handout, needs, zone } = this;
    const { site, people, around, transition } = cell;
    const kind = `${people} ${around}`;
    if (this.waits.has(kind) || people >= needs.length || isReady(handout, site, people, around)) return [];
    const isSupplied = [suppliesIn(handout, transition.before), transition.printed].every((supplies) =>
      hasEnough(handout, zone, leftOver(handout, transition, supplies)),
    );
    if (!isSupplied || site.margin === 0) return [];
    this.waits.add(kind);
    const holds: RegionObservation["holds"] = (model) =>
      !isReady(model, site, people, around) || !isReady(model, site, people, cell.aroundAfter);
    return [atCell(levelPart(people, needs), cell, holds, () => "", { isConclusive: false })];
  }

  private grew(cell: CellTransition, level: number): RegionObservation[] {
    const { handout, needs, zone } = this;
    const { site, aroundAfter } = cell;
    const [most = aroundAfter] = countable(cell, level);
    const count = qualifiedOf(handout, site, level, most);
    const holds: RegionObservation["holds"] = (model) =>
      (level >= needs.length && model.zones[zone].hasNoMaximum) ||
      isReady(model, site, level, most) ||
      countable(cell, level).some((around) => isReady(model, site, level, around));
    const text = (): string =>
      level < needs.length
        ? `grew from ${level} to ${level + 1} with ${neighborsWith(count, level)}, and needs ${needs[level]}.`
        : `grew to ${level + 1}, and holds ${needs.length} at most.`;
    const isOnlyAtEdge = site.margin === 0 && site.isReachable && count <= (this.mostToStay[level] ?? -1);
    return [
      atCell(isOnlyAtEdge ? ANYWHERE : levelPart(level, needs), cell, holds, text, {
        isConclusive: this.isShown[level] === true,
      }),
      ...(level === 1
        ? [atCell(BY_NEIGHBORS, cell, (model) => aroundAfter.some(Boolean) || holds(model), text)]
        : []),
      ...(site.margin === 0 && isReady(handout, site, level, most)
        ? [atCell(ANYWHERE, cell, holds, text)]
        : []),
    ];
  }

  private stayed(cell: CellTransition): RegionObservation[] {
    const { handout, needs, growth } = this;
    const { site, people, around, transition } = cell;
    const isStuck = isReady(handout, site, people, around);
    if (isStuck ? growth.blame.get(cell) !== "readiness" : !growth.isWellSupplied(cell)) return [];
    // A mistake must explain why the cell did not grow at any earlier step, and not only at this one.
    const chances = !isStuck
      ? [cell]
      : transitionsOf(transition.trace)
          .flatMap(({ cells }) => cells.find((each) => each.site === site) ?? [])
          .filter(
            (each) =>
              each.people === people && each.transition.kind !== "steps" && growth.isWellSupplied(each),
          );
    const holds: RegionObservation["holds"] = (model) =>
      !chances.some(
        (each) =>
          isReady(model, site, people, each.around) &&
          (each === cell || isReady(model, site, people, each.aroundAfter) || people === 0),
      );
    const supplied = this.zone === "residential" ? "" : ", with supplies to spare by the map";
    const text = (): string =>
      `is still at ${people}. It has ${neighborsWith(qualifiedOf(handout, site, people, around), people)}, and needs ${needs[people]}${supplied}.`;
    const isConclusive = people >= needs.length || this.isShown[people] === true;
    return [
      atCell(isStuck && growth.isProven(cell) ? ANYWHERE : levelPart(people, needs), cell, holds, text, {
        isConclusive,
      }),
    ];
  }
}

export function neighborsRule({ zones }: RegionSettings, zone: Zone, weight: number): RegionRule {
  const { letter, needs } = zones[zone];
  const levels = listed([...needs.keys()].map(String), "and");
  const each = 5.5 / (needs.length + 0.7);
  return {
    id: `${zone}-neighbors`,
    component: zone,
    weight,
    handout: `At population ${levels}, ${letter} needs ${listed(needs.map(String), "and")} of its eight neighbors to have at least as many people (and at least 1). It stops at ${needs.length}.`,
    dependsOn: [
      WITH_POPULATIONS,
      `${zone}-power`,
      ...(zone === "residential" ? [] : (["residential-neighbors", "workers", `${zone}-supplies`] as const)),
      ...(zone === "commercial" ? (["goods", "industrial-neighbors"] as const) : []),
      "all-at-once",
      "stopping",
      WITH_STEP_MAPS,
    ],
    parts: {
      ...(needs.length > 1 && { [BY_NEIGHBORS]: 3.5 }),
      ...Object.fromEntries(needs.map((_, level) => [levelPart(level, needs), each])),
      [levelPart(needs.length, needs)]: 0.7 * each,
      [ANYWHERE]: 1,
    },
    mistakes: neighborMistakes(zone, needs),
    observe: (reading) => new NeighborObserver(reading, zone).all(),
  };
}
