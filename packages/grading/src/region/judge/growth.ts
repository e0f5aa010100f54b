// Sums up a program's growth across all its runs. If a cell should have grown and did not, the fault could be
// in power, neighbors, supplies or stopping. What similar cells did elsewhere shows which it is.

import { EDGES } from "@simplecity/engine";
import { CODE, ZONES, type Zone } from "@simplecity/engine/region/settings";
import { memoizedByObject } from "../../core/memoized.ts";
import type { RegionModel } from "../model.ts";
import { isLine } from "../plan.ts";
import type { RegionReading } from "../read/read.ts";
import { plainTraces, showsPeople } from "./rule.ts";
import {
  type CellTransition,
  hasEnough,
  isAtRest,
  isReady,
  leftOver,
  suppliesIn,
  type Transition,
  transitionsOf,
} from "./transitions.ts";

/** Why a cell never grew, though by the handout it was ready and had supplies. `unclear` blames no rule. */
export type Blame = "readiness" | "supplies" | "stopping" | "unclear";

/**
 * A program may count workers in its own way, so it surely has enough only if this share of its residents is
 * idle.
 */
const SPARE_WORKER_SHARE = 0.1;

/** A slip in counting could use up this many spare workers or goods, but no more. */
const PLENTY = 2;

/**
 * Encodes a cell's surroundings as bits: one for each neighbor that counts at this level and, at level 0, one
 * for each T and each #.
 */
function situationOf({ site }: CellTransition, level: number, around: readonly number[]): number {
  return site.codes.reduce((bits, code, side) => {
    const power = level > 0 || !isLine(code) ? 0 : code === CODE.powerLine ? 1 << 8 : 1 << 16;
    return bits | ((power | Number((around[side] as number) >= Math.max(1, level))) << side);
  }, 0);
}

/** Whether a cell is ready in the simplest way: it is empty, and shares an edge with a plain power line. */
export function isPlainlyReady({ people, site }: CellTransition): boolean {
  return people === 0 && site.codes.slice(0, EDGES.length).includes(CODE.powerLine);
}

export class Growth {
  readonly transitions: Transition[];
  readonly cells: Record<Zone, CellTransition[]>;
  /** What is to blame for each cell that was still ready when growth stopped. */
  readonly blame = new Map<CellTransition, Blame>();
  /** The surroundings in which a cell grew, by zone and level. */
  private readonly grewIn = new Map<string, Set<number>>();

  constructor(
    reading: RegionReading,
    private readonly handout: RegionModel = reading.handout,
  ) {
    this.transitions = showsPeople(reading) ? plainTraces(reading).flatMap(transitionsOf) : [];
    const all = this.transitions.flatMap(({ cells }) => cells);
    this.cells = Object.fromEntries(
      ZONES.map((zone) => [zone, all.filter(({ site }) => site.zone === zone)]),
    ) as Record<Zone, CellTransition[]>;
    for (const cell of all)
      for (let level = cell.people; level < cell.people + cell.grewBy; level++) {
        const key = `${cell.site.zone} ${level}`;
        // The map after the step is used, since some programs let a cell see neighbors that have only just
        // grown.
        const situations = this.grewIn.get(key) ?? new Set<number>();
        // Cells on the edge are mostly left out, since a program may count neighbors there that do not exist.
        if (cell.site.margin > 0 || (level === 0 && cell.site.codes.some(isLine)))
          situations.add(situationOf(cell, level, cell.aroundAfter));
        this.grewIn.set(key, situations);
      }
    this.assignBlame(all.filter((cell) => isAtRest(cell.transition) && this.couldGrow(cell)));
  }

  everGrows(zone: Zone, level = 0): boolean {
    return this.grewIn.has(`${zone} ${level}`);
  }

  /**
   * Whether the program grew another cell of this zone and level whose surroundings were no better than this
   * one's.
   */
  isProven(cell: CellTransition): boolean {
    const situation = situationOf(cell, cell.people, cell.around);
    for (const other of this.grewIn.get(`${cell.site.zone} ${cell.people}`) ?? [])
      if ((other & situation) === other) return true;
    return false;
  }

  /** Whether there were surely enough supplies for a cell, both by the map and by the program's own figures. */
  isWellSupplied({ site, transition }: CellTransition): boolean {
    const { workers, goods } = suppliesIn(this.handout, transition.before);
    const spare = {
      workers: workers - Math.floor(SPARE_WORKER_SHARE * transition.before.totals.residential),
      goods,
    };
    return (
      hasEnough(this.handout, site.zone, spare) && hasEnough(this.handout, site.zone, transition.printed)
    );
  }

  private couldGrow({ site, people, around, transition }: CellTransition): boolean {
    return (
      isReady(this.handout, site, people, around) &&
      hasEnough(this.handout, site.zone, suppliesIn(this.handout, transition.before))
    );
  }

  /** Whether the run stopped just as this cell got its first chance to grow. */
  private isCutOff({ transition, site }: CellTransition): boolean {
    const previous = transitionsOf(transition.trace).at(-2);
    const earlier = previous?.cells.find((cell) => cell.site === site);
    if (transition.kind !== "stop" || !previous || !earlier || previous.kind !== "step") return false;
    const left = leftOver(this.handout, previous, suppliesIn(this.handout, previous.before));
    return (
      earlier.grewBy > 0 ||
      !isReady(this.handout, site, earlier.people, earlier.around) ||
      !hasEnough(this.handout, site.zone, left)
    );
  }

  private assignBlame(stuck: readonly CellTransition[]): void {
    const proven = stuck.filter((cell) => this.isProven(cell));
    const runsOf = (cells: readonly CellTransition[]): Set<Transition> =>
      new Set(cells.map(({ transition }) => transition));
    // A fault in readiness leaves cells waiting for many steps. A run that ends early leaves only newly ready
    // cells.
    const endsEarly = (cells: readonly CellTransition[]): boolean =>
      runsOf(cells).size > 2 * runsOf(cells.filter((cell) => !this.isCutOff(cell))).size;
    const stopped = ZONES.filter(
      (zone) => endsEarly(proven) || endsEarly(proven.filter(({ site }) => site.zone === zone)),
    );
    const isStopped = (cell: CellTransition): boolean =>
      stopped.includes(cell.site.zone) && this.isCutOff(cell);
    const starved = new Set(
      proven.filter(
        (cell) =>
          cell.site.zone !== "residential" &&
          isPlainlyReady(cell) &&
          cell.site.margin > 1 &&
          !isStopped(cell),
      ),
    );
    // A program that needs only a worker or so too many can still be judged when it has plenty.
    const hasPlenty = ({ site, transition }: CellTransition): boolean => {
      const { workers, goods } = suppliesIn(this.handout, transition.before);
      return hasEnough(this.handout, site.zone, { workers: workers - PLENTY, goods: goods - PLENTY });
    };
    const starving = new Set([...starved].filter(hasPlenty).map(({ site }) => site.zone));
    const isShort = (cell: CellTransition): boolean =>
      !hasPlenty(cell) && [...starved].some(({ site }) => site.zone === cell.site.zone);
    for (const cell of stuck) {
      const { zone } = cell.site;
      // If a zone wrongly runs short of supplies, its readiness is blamed only for growth that it never shows
      // at all.
      const isExcused =
        (starving.has(zone) || isShort(cell)) &&
        this.everGrows(zone, cell.people) &&
        (cell.people > 0 || this.growsOverRoads(cell));
      const blame = isStopped(cell)
        ? this.isProven(cell)
          ? "stopping"
          : "unclear"
        : starved.has(cell)
          ? "supplies"
          : isExcused || !this.isWellSupplied(cell)
            ? "unclear"
            : "readiness";
      this.blame.set(cell, blame);
    }
  }

  /** Returns false only if a cell's power is all from #, and # alone has never been seen to power this zone. */
  private growsOverRoads({ site, around }: CellTransition): boolean {
    if (site.codes.includes(CODE.powerLine) || around.some(Boolean)) return true;
    return [...(this.grewIn.get(`${site.zone} 0`) ?? [])].some((bits) => bits > 0 && (bits & 0xffff) === 0);
  }
}

export const growthOf = memoizedByObject((reading: RegionReading): Growth => new Growth(reading));
