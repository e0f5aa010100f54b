// Regions in which single cells each have one source of power.
import { EDGES, EDGES_AND_CORNERS, type Point } from "@simplecity/engine/core/grid";
import { CODE, ZONES, type Zone } from "@simplecity/engine/region/settings";
import type { Rng } from "../../core/rng.ts";
import { type Grid, withoutUnsettled } from "../plan.ts";
import { roads, setCell } from "./layouts.ts";

/** A cell whose only power comes from one direction, or that has none. */
interface PowerTest {
  zone: Zone;
  /** Where the cell is on each axis: -1 and 1 are the map's edges, and 0 is anywhere between. */
  place: Point;
  source?: Point;
  isOverRoad?: boolean;
}

const MAX_POWER_LAYOUTS = 12;
const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

class PowerLayout {
  readonly grid: Grid;
  /** The cells beside a tested cell, which must stay roads. */
  private reserved = new Set<number>();
  private readonly counts = { residential: 0, industrial: 0, commercial: 0 };

  /** The layout starts with a plant, a power line, and homes that provide workers. */
  constructor(
    private readonly rng: Rng,
    private readonly side: number,
  ) {
    this.grid = roads(side);
    const size = side < 10 ? 2 : 4;
    const corner = { x: rng.between(3, side - size - 3), y: rng.between(3, side - size - 3) };
    for (let x = 0; x < size; x++) {
      setCell(this.grid, plus(corner, { x, y: 0 }), x === 0 ? CODE.powerPlant : CODE.powerLine);
      for (let y = 1; y < Math.max(3, size); y++)
        setCell(this.grid, plus(corner, { x, y }), CODE.residential);
    }
  }

  add({ zone, place, source, isOverRoad }: PowerTest): boolean {
    // A powered shop is added only if there is a factory to make its goods.
    if (zone === "commercial" && source && this.counts.commercial >= this.counts.industrial) return false;
    const along = (end: number): number =>
      end === 0 ? this.rng.between(1, this.side - 2) : end < 0 ? 0 : this.side - 1;
    for (let tries = place.x && place.y ? 1 : 40; tries > 0; tries--) {
      if (!this.addAt({ x: along(place.x), y: along(place.y) }, zone, source, isOverRoad)) continue;
      if (source) this.counts[zone]++;
      return true;
    }
    return false;
  }

  private at({ x, y }: Point): number | undefined {
    return this.grid[y]?.[x];
  }

  private key({ x, y }: Point): number {
    return y * this.side + x;
  }

  private addAt(cell: Point, zone: Zone, direction: Point | undefined, isOverRoad = false): boolean {
    const source = direction && plus(cell, direction);
    const around = EDGES_AND_CORNERS.filter((step) => step !== direction)
      .map((step) => plus(cell, step))
      .filter((each) => this.at(each) !== undefined);
    if (this.reserved.has(this.key(cell)) || [cell, ...around].some((each) => this.at(each) !== CODE.road))
      return false;
    const reserved = new Set([...this.reserved, ...[cell, ...around].map((each) => this.key(each))]);
    const path = source ? this.pathToPower(source, reserved) : [];
    if (!path || (isOverRoad && path.length === 0)) return false;
    for (const each of path) setCell(this.grid, each, CODE.powerLine);
    if (source && isOverRoad) setCell(this.grid, source, CODE.poweredRoad);
    setCell(this.grid, cell, CODE[zone]);
    this.reserved = reserved;
    return true;
  }

  /** Finds the cells that must become power line to join this one to the plant. */
  private pathToPower(from: Point, reserved: ReadonlySet<number>): Point[] | undefined {
    if (this.at(from) === CODE.powerLine) return [];
    const isFree = (cell: Point): boolean => this.at(cell) === CODE.road && !reserved.has(this.key(cell));
    const paths = isFree(from) ? [[from]] : [];
    const seen = new Set([this.key(from)]);
    for (const path of paths) {
      for (const next of EDGES.map((step) => plus(path[0] as Point, step))) {
        // A path never joins a line over a road, so that one cell's power never depends on another's.
        if (this.at(next) === CODE.powerLine) return path;
        if (!isFree(next) || seen.has(this.key(next))) continue;
        seen.add(this.key(next));
        paths.push([next, ...path]);
      }
    }
    return undefined;
  }
}

/**
 * Lists a zone's tests: a line in each direction, and a line over a road. `isThorough` adds each edge and
 * corner of the map.
 */
function testsFor(zone: Zone, isThorough: boolean): PowerTest[] {
  const inside = { x: 0, y: 0 };
  const inward = ({ x, y }: Point): Point =>
    EDGES_AND_CORNERS.find((step) => step.x === -x && step.y === -y) as Point;
  const directions = EDGES_AND_CORNERS.filter((_, i) => isThorough || i % 3 === 1);
  return [
    ...(isThorough
      ? EDGES_AND_CORNERS.toReversed().map((place) => ({ zone, place, source: inward(place) }))
      : []),
    ...EDGES.slice(isThorough ? 0 : 2, isThorough ? 2 : 3).map((source) => ({
      zone,
      place: inside,
      source,
      isOverRoad: true,
    })),
    ...directions.map((source) => ({ zone, place: inside, source })),
  ];
}

export function powerLayouts(rng: Rng, side: number, isThorough: boolean): Grid[] {
  const [homes = [], industry = [], shops = []] = ZONES.map((zone) => testsFor(zone, isThorough));
  let left = homes.flatMap((test, i) => [industry[i] as PowerTest, shops[i] as PowerTest, test]);
  const grids: Grid[] = [];
  while (left.length > 0 && grids.length < MAX_POWER_LAYOUTS) {
    const layout = new PowerLayout(rng, side);
    // Industry comes first, for the goods that commerce will need.
    layout.add({ zone: "industrial", place: { x: 0, y: 0 }, source: rng.pick(EDGES) });
    left = left.filter((test) => !layout.add(test));
    left = left.filter((test) => !layout.add(test));
    grids.push(withoutUnsettled(layout.grid));
  }
  return grids;
}
