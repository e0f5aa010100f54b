// A transition is what each zone did between two of a program's own maps. Each is judged from the map before
// it, so that a program with one wrong rule can still have the others right.

import { EDGES, type Point } from "@simplecity/engine";
import { EDGES_AND_CORNERS } from "@simplecity/engine/core/grid";
import type { Supplies } from "@simplecity/engine/region/land";
import { CODE, ZONES, type Zone, zoneOf } from "@simplecity/engine/region/settings";
import { suppliesOf, type Totals } from "@simplecity/engine/region/state";
import { memoizedByObject } from "../../core/memoized.ts";
import type { RegionModel } from "../model.ts";
import { codesOf, type Grid, isLine } from "../plan.ts";
import type { Trace } from "../read/read.ts";
import type { PrintedState } from "../read/steps.ts";
import { sawTheEnd } from "./rule.ts";

export interface Transition {
  trace: Trace;
  /**
   * `step` is one step, and `steps` is several. `still` is a printed step in which nothing grew, and `stop` is
   * such a step that is implied by the run ending before its time limit.
   */
  kind: "step" | "steps" | "still" | "stop";
  before: PrintedState;
  after: PrintedState;
  grown: Totals;
  /** The supplies at its start, as the program printed them. */
  printed: Partial<Supplies>;
  cells: CellTransition[];
}

/** A zone cell and its surroundings, which never change. The lists are in the order of `EDGES_AND_CORNERS`. */
export interface ZoneCell extends Point {
  zone: Zone;
  index: number;
  codes: number[];
  /** Indexes of the neighbors, or -1 beyond the edge. */
  neighbors: number[];
  /** How many cells lie between it and the nearest edge. */
  margin: number;
  /** Whether growth could ever spread to it from a power line. */
  isReachable: boolean;
}

export interface CellTransition {
  transition: Transition;
  site: ZoneCell;
  people: number;
  grewBy: number;
  around: number[];
  aroundAfter: number[];
}

/** How many of a cell's neighbors count: all of them, or only those that share an edge. */
function sidesOf(model: RegionModel, withCorners: boolean): number {
  return withCorners ? model.neighbors.length : EDGES.length;
}

export function isPowered(model: RegionModel, { zone, codes }: ZoneCell): boolean {
  const { noPowerFrom, powerFromCorners } = model.zones[zone];
  const sides = sidesOf(model, powerFromCorners);
  return codes.some((code, side) => side < sides && model.givesPower(code) && !noPowerFrom.includes(code));
}

/** Returns the populations of the neighbors that a model counts. */
export function countedNeighbors(
  model: RegionModel,
  { zone }: ZoneCell,
  around: readonly number[],
): number[] {
  return around.slice(0, sidesOf(model, model.zones[zone].countsCorners));
}

export function qualifiedOf(
  model: RegionModel,
  site: ZoneCell,
  own: number,
  around: readonly number[],
): number {
  const { qualifies, countsCorners } = model.zones[site.zone];
  let count = 0;
  for (let side = sidesOf(model, countsCorners) - 1; side >= 0; side--)
    if (zoneOf(site.codes[side] as number)) count += Number(qualifies(own, around[side] as number));
  return count;
}

export function isReady(model: RegionModel, site: ZoneCell, own: number, around: readonly number[]): boolean {
  const { needs, powerLasts, needsPower } = model.zones[site.zone];
  if (own >= needs.length) return false;
  return (
    (own < powerLasts && (!needsPower || isPowered(model, site))) ||
    qualifiedOf(model, site, own, around) >= (needs[own] as number)
  );
}

/** The zone whose people make each supply. */
export const SOURCE_OF = { workers: "residential", goods: "industrial" } as const;

export function suppliesIn(model: RegionModel, { totals }: Pick<PrintedState, "totals">): Supplies {
  return suppliesOf({ rules: model, totals });
}

/** Returns the supplies that a transition can use under a model. */
export function suppliesFor(model: RegionModel, { before, grown }: Transition): Supplies {
  const { workers, goods } = suppliesIn(model, before);
  const fresh = (supply: keyof Supplies, made: number): number =>
    model.usedAtOnce.includes(supply) ? made : 0;
  return {
    workers: workers + fresh("workers", grown.residential),
    goods: goods + fresh("goods", grown.industrial),
  };
}

/** Whether these supplies are enough for one cell of a zone to grow. An unknown supply is taken to be enough. */
export function hasEnough(model: RegionModel, zone: Zone, { workers, goods }: Partial<Supplies>): boolean {
  if (zone === "residential") return true;
  const takes = model.takes[zone];
  return (
    (takes.workers === 0 || (workers ?? takes.workers) >= takes.workers) &&
    (takes.goods === 0 || (goods ?? takes.goods) >= takes.goods)
  );
}

/** Returns what is left of these supplies after a transition's growth has taken its share. */
export function leftOver(
  model: RegionModel,
  { grown }: Transition,
  { workers, goods }: Partial<Supplies>,
): Partial<Supplies> {
  const { industrial, commercial } = model.takes;
  return {
    workers:
      workers === undefined
        ? undefined
        : workers - grown.industrial * industrial.workers - grown.commercial * commercial.workers,
    goods: goods === undefined ? undefined : goods - grown.commercial * commercial.goods,
  };
}

export function isAtRest({ kind }: Transition): boolean {
  return kind === "still" || kind === "stop";
}

/** The indexes of the lines, and of the zones that are joined to one through other zones. */
function reachedFromLines(grid: Grid): Set<number> {
  const width = grid[0]?.length ?? 0;
  const reached = new Set([...codesOf(grid).keys()].filter((i) => isLine(codesOf(grid)[i])));
  for (const at of reached)
    for (const step of EDGES_AND_CORNERS) {
      const x = (at % width) + step.x;
      const y = Math.floor(at / width) + step.y;
      if (zoneOf(grid[y]?.[x] ?? CODE.empty)) reached.add(y * width + x);
    }
  return reached;
}

/** Returns the zone cells, except those whose growth depends on a rule that the assignment left open. */
function sitesOf(grid: Grid): ZoneCell[] {
  const width = grid[0]?.length ?? 0;
  const reached = reachedFromLines(grid);
  return grid.flatMap((row, y) =>
    row.flatMap((code, x) => {
      const zone = zoneOf(code);
      if (!zone) return [];
      const codes = EDGES_AND_CORNERS.map((step) => grid[y + step.y]?.[x + step.x] ?? -1);
      const neighbors = EDGES_AND_CORNERS.map((step, i) =>
        codes[i] === -1 ? -1 : (y + step.y) * width + x + step.x,
      );
      const isSettled =
        codes.every((each) => (zoneOf(each) ?? zone) === zone) &&
        (!codes.includes(CODE.powerPlant) || codes.some(isLine));
      const margin = Math.min(x, y, width - 1 - x, grid.length - 1 - y);
      return isSettled
        ? {
            x,
            y,
            zone,
            index: y * width + x,
            codes,
            neighbors,
            margin,
            isReachable: reached.has(y * width + x),
          }
        : [];
    }),
  );
}

function transitionOf(
  trace: Trace,
  sites: readonly ZoneCell[],
  kind: Transition["kind"],
  before: PrintedState,
  after: PrintedState,
): Transition {
  const grown = Object.fromEntries(
    ZONES.map((zone) => [zone, after.totals[zone] - before.totals[zone]]),
  ) as Totals;
  const printedFor = (supply: keyof Supplies): number | undefined =>
    trace.supplies[supply].findLast(({ state }) => state === before)?.value;
  const transition: Transition = {
    trace,
    kind,
    before,
    after,
    grown,
    printed: { workers: printedFor("workers"), goods: printedFor("goods") },
    cells: [],
  };
  for (const site of sites) {
    const people = before.people[site.index] as number;
    const around = site.neighbors.map((neighbor) => before.people[neighbor] ?? 0);
    const aroundAfter =
      before === after ? around : site.neighbors.map((neighbor) => after.people[neighbor] ?? 0);
    transition.cells.push({
      transition,
      site,
      people,
      grewBy: (after.people[site.index] as number) - people,
      around,
      aroundAfter,
    });
  }
  return transition;
}

/** How many steps were printed after the last in which something grew. */
export function stillSteps({ maps, states, supplies }: Trace): number {
  const last = states.at(-1);
  const own = maps.filter(({ state, isFinal }) => state === last && !isFinal);
  const labels = new Set(own.flatMap(({ label }) => label?.value ?? []));
  if (!maps.some(({ label }) => label && /\p{L}/u.test(label.slot))) return Math.max(0, own.length - 1);
  if (labels.size === 0) return 0;
  const lastLine = own.findLast(({ label }) => label)?.label?.line ?? 0;
  const withoutMap = new Set(
    supplies.workers.flatMap(({ step }) => (step && step.line > lastLine ? step.value : [])),
  );
  return labels.size - 1 + withoutMap.size;
}

function readTransitions(trace: Trace): Transition[] {
  const { states, probe, labels } = trace;
  const sites = sitesOf(probe.plan.grid);
  const transitions: Transition[] = [];
  for (const [i, after] of states.slice(1).entries()) {
    const transition = transitionOf(
      trace,
      sites,
      after.isNext ? "step" : "steps",
      states[i] as PrintedState,
      after,
    );
    transitions.push(transition);
    // Once a cell has lost people, the map no longer matches the program's own counts, so the rest is not used.
    if (transition.cells.some(({ grewBy }) => grewBy < 0)) return transitions;
  }
  const last = states.at(-1);
  if (!last || !sawTheEnd(trace)) return transitions;
  const { timeLimit, refreshRate } = probe.plan;
  const played = Math.max(labels.at(-1)?.value ?? 0, ...states.map(({ step = 0 }) => step));
  // Without step numbers, a run is known to have ended by itself only if its time limit was generous.
  const isEarly =
    played > 0 || states.length === 1
      ? played + refreshRate < timeLimit
      : timeLimit >= 4 * probe.plan.grid.length - 8;
  if (refreshRate === 1 && stillSteps(trace) > 0)
    transitions.push(transitionOf(trace, sites, "still", last, last));
  else if (isEarly && (refreshRate === 1 || trace.maps.at(-1)?.isFinal) && trace.maps.length > 1)
    transitions.push(transitionOf(trace, sites, "stop", last, last));
  return transitions;
}

/**
 * Keeps the runs whose last map surely shows the region that their totals are about. A program with no final
 * map may have played a step that it did not print, so its runs in which growth stopped are preferred.
 */
export function withEndShown(traces: readonly Trace[], hasFigure: (trace: Trace) => unknown): Trace[] {
  const isShown = (trace: Trace): boolean =>
    trace.maps.at(-1)?.isFinal === true || transitionsOf(trace).some(isAtRest);
  return traces.some((trace) => isShown(trace) && trace.states.length > 2 && hasFigure(trace))
    ? traces.filter(isShown)
    : [...traces];
}

export const transitionsOf: (trace: Trace) => Transition[] = memoizedByObject(readTransitions);
