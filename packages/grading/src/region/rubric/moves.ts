// What each zone did between two of a program's own maps. Judging each move from the map before it is what lets
// a program with one wrong rule have the others right.
import { EDGES_AND_CORNERS, type Point } from "@simplecity/engine/core/grid";
import type { Supplies } from "@simplecity/engine/region/land";
import { indexAt } from "@simplecity/engine/region/land";
import { Readiness } from "@simplecity/engine/region/readiness";
import { CODE, ZONES, type Zone, zoneOf } from "@simplecity/engine/region/settings";
import { suppliesOf, type Totals } from "@simplecity/engine/region/state";
import { type Grid, isLine } from "../plan.ts";
import { printedSupplies } from "./printed-supplies.ts";
import { type State, sawTheEnd, type Trace } from "./trace.ts";

export interface Move {
  trace: Trace;
  /** One step, several, or the step that a program implies by stopping before its limit. */
  kind: "step" | "steps" | "stop";
  before: State;
  after: State;
  /** Whether nothing grew. */
  isStill: boolean;
  grown: Totals;
  /** At the start: by the handout from the program's own map, and as it printed them. */
  supplies: Supplies;
  printed: Partial<Supplies>;
  cells: CellMove[];
}

/** What lies around a zone, which does not change. Lists are in the order of `EDGES_AND_CORNERS`. */
export interface Site extends Point {
  zone: Zone;
  codes: number[];
  /** Indexes of the neighbors, or -1 beyond the edge. */
  neighbors: number[];
  /** How many cells lie between it and the nearest edge. */
  margin: number;
  /** The same for the left, top, right and bottom edges. */
  margins: number[];
  /** Whether growth could ever spread to it from a line. */
  isReachable: boolean;
}

export interface CellMove {
  move: Move;
  site: Site;
  people: number;
  grewBy: number;
  isPowered: boolean;
  isReady: boolean;
  /** The neighbors with enough people, and how many the handout asks for: -1 if the zone is full. */
  qualified: number;
  needed: number;
  around: number[];
  aroundAfter: number[];
}

/** Without the zones whose growth rests on a rule that the assignment never settled, unless those are wanted. */
function sitesOf(grid: Grid, withUnsettled: boolean): Site[] {
  const width = grid[0]?.length ?? 0;
  const sites = new Map<number, Site>();
  for (const [y, row] of grid.entries()) {
    for (const [x, code] of row.entries()) {
      const zone = zoneOf(code);
      if (!zone) continue;
      const codes = EDGES_AND_CORNERS.map((step) => grid[y + step.y]?.[x + step.x] ?? -1);
      const neighbors = EDGES_AND_CORNERS.map((step, i) =>
        codes[i] === -1 ? -1 : (y + step.y) * width + x + step.x,
      );
      const margins = [x, y, width - 1 - x, grid.length - 1 - y];
      const margin = Math.min(...margins);
      sites.set(y * width + x, { x, y, zone, codes, neighbors, margin, margins, isReachable: false });
    }
  }
  const reached = new Set([...sites.values()].filter(({ codes }) => codes.some(isLine)));
  for (const site of reached) {
    site.isReachable = true;
    for (const next of site.neighbors.flatMap((index) => sites.get(index) ?? [])) reached.add(next);
  }
  const isSettled = ({ zone, codes }: Site): boolean =>
    codes.every((code) => (zoneOf(code) ?? zone) === zone) &&
    (!codes.includes(CODE.powerPlant) || codes.some(isLine));
  return [...sites.values()].filter((site) => withUnsettled || isSettled(site));
}

function moveOf(trace: Trace, sites: readonly Site[], kind: Move["kind"], before: State, after: State): Move {
  const { region } = before;
  const readiness = new Readiness(region);
  const grown = Object.fromEntries(
    ZONES.map((zone) => [zone, after.region.totals[zone] - region.totals[zone]]),
  ) as Totals;
  const { workers, goods } = printedSupplies(trace);
  const printed = { workers: workers.get(before)?.value, goods: goods.get(before)?.value };
  const move: Move = {
    trace,
    kind,
    before,
    after,
    isStill: after.region === region,
    grown,
    supplies: suppliesOf(region),
    printed,
    cells: [],
  };
  for (const site of sites) {
    const at = site.y * region.width + site.x;
    const people = before.people[at] as number;
    const grewBy = (after.people[at] as number) - people;
    const index = indexAt(region, site.x, site.y);
    const needed = readiness.needed(index);
    if (needed < 0 && grewBy === 0) continue;
    const isReady = readiness.lacking(index) === 0 && needed >= 0;
    const around = site.neighbors.map((neighbor) => before.people[neighbor] ?? 0);
    const aroundAfter = move.isStill ? around : site.neighbors.map((neighbor) => after.people[neighbor] ?? 0);
    // A cell far from anyone says nothing new at each step.
    if (
      !isReady &&
      grewBy === 0 &&
      people === 0 &&
      !move.isStill &&
      kind === "step" &&
      !aroundAfter.some(Boolean)
    )
      continue;
    move.cells.push({
      move,
      site,
      people,
      grewBy,
      isPowered: readiness.powered,
      isReady,
      qualified: readiness.qualified,
      needed,
      around,
      aroundAfter,
    });
  }
  return move;
}

export function readMoves(trace: Trace, withUnsettled = false): Move[] {
  const { states, probe } = trace;
  const sites = sitesOf(probe.plan.grid, withUnsettled);
  const moves: Move[] = [];
  for (const [i, after] of states.entries()) {
    const before = states[i - 1];
    if (!before || (after.region === before.region && moves.at(-1)?.isStill)) continue;
    const move = moveOf(trace, sites, after.isNext ? "step" : "steps", before, after);
    moves.push(move);
    // Once a cell has lost people, the map no longer says what the program counts.
    if (move.cells.some(({ grewBy }) => grewBy < 0)) return moves;
  }
  const last = states.at(-1);
  const steps = states.findLast(({ step }) => step !== undefined)?.step ?? 0;
  const { timeLimit, refreshRate } = probe.plan;
  const stoppedEarly =
    steps + refreshRate < timeLimit && (states.length > 1 || trace.reading.maps.length > 1);
  if (last && stoppedEarly && sawTheEnd(trace) && !moves.at(-1)?.isStill)
    moves.push(moveOf(trace, sites, "stop", last, last));
  return moves;
}

const known = new WeakMap<Trace, Move[]>();

export function movesOf(trace: Trace): Move[] {
  const moves = known.get(trace) ?? readMoves(trace);
  known.set(trace, moves);
  return moves;
}
