import { EDGES, isInside, type Point, type Size } from "../core/grid.ts";
import { draw, type RngState } from "../core/random.ts";
import { type HarborSettings, SIDE, type TileKind } from "./settings.ts";

/** A tile is immutable, so that copies of a town can share it. */
export interface HarborTile {
  readonly kind: TileKind;
  /** A road's open sides. */
  readonly sides: number;
  /** A mine's pile, or a site's work. */
  readonly amount: number;
}

/** A mine joined to a depot. */
export interface HaulLink {
  mine: number;
  depot: number;
  distance: number;
}

/** Which mines the roads join to which depots. A depot is a port or a factory. */
export interface Network {
  /** For each depot, each road's distance from it, or 0. */
  distances: Map<number, Uint8Array>;
  /** 1 for a square that a route from some depot opens onto. */
  joined: Uint8Array;
  /** In the order in which they haul. */
  links: HaulLink[];
}

export interface Statistic {
  value: number;
  bad: boolean;
}

/** The counts and statistics that depend only on which tiles the town has. */
export interface Census {
  /** Squares, in reading order. */
  depots: number[];
  mines: number[];
  stadiums: number[];
  sites: number[];
  buildings: number;
  people: number;
  jobs: number;
  unemployment: Statistic;
  starving: Statistic;
  openings: Statistic;
  lostProfits: Statistic;
  staffing: number;
  rate: number;
}

export interface TurnReport {
  dug: number;
  hauled: number;
  crowd: number;
  relief: number;
  /** The squares whose sites finished. */
  finished: number[];
}

export interface Town extends RngState {
  readonly settings: HarborSettings;
  readonly seed: number;
  /** Set for a puzzle, whose island fills only the top left of the map. */
  readonly island?: Size;
  /** Each square's richness, or 0. Squares are numbered in reading order. */
  readonly seams: readonly number[];
  readonly tiles: (HarborTile | undefined)[];
  coal: number;
  credit: number;
  turn: number;
  wonOn?: number;
  /** These two are caches. They are cleared whenever a tile is added, removed or rotated. */
  census?: Census;
  network?: Network;
  /** What happened in the last turn. It is not saved. */
  report?: TurnReport;
}

export const MAP_SIZE = { width: SIDE, height: SIDE };

export function squareAt({ x, y }: Point): number {
  return y * SIDE + x;
}

export function pointOf(square: number): Point {
  return { x: square % SIDE, y: Math.floor(square / SIDE) };
}

const ADJACENT = Int16Array.from({ length: SIDE * SIDE * 4 }, (_, i) => {
  const { x, y } = pointOf(i >> 2);
  const edge = EDGES[i & 3] as Point;
  const next = { x: x + edge.x, y: y + edge.y };
  return isInside(MAP_SIZE, next) ? squareAt(next) : -1;
});

/** The square on that side, or -1 past the edge. */
export function beside(square: number, direction: number): number {
  return ADJACENT[square * 4 + direction] as number;
}

export function tileOn(town: Town, square: number): HarborTile | undefined {
  return square < 0 ? undefined : town.tiles[square];
}

export function isShore(square: number, { width, height }: Size = MAP_SIZE): boolean {
  const { x, y } = pointOf(square);
  return x === 0 || y === 0 || x === width - 1 || y === height - 1;
}

function laySeams(rng: RngState, richness: readonly number[]): number[] {
  const rich = [...richness];
  for (let i = rich.length - 1; i > 0; i--) {
    const j = draw(rng) % (i + 1);
    [rich[i], rich[j]] = [rich[j] as number, rich[i] as number];
  }
  const seams = new Array<number>(SIDE * SIDE).fill(0);
  for (const [i, amount] of rich.entries()) {
    const x = 2 + 4 * (i % 3) + (draw(rng) % 3);
    const y = 2 + 4 * Math.floor(i / 3) + (draw(rng) % 3);
    seams[squareAt({ x, y })] = amount;
  }
  return seams;
}

export function startTown(seed: number, settings: HarborSettings): Town {
  const rng = { random: seed };
  const seams = laySeams(rng, settings.seams);
  return {
    settings,
    seed,
    seams,
    random: rng.random,
    tiles: seams.map(() => undefined),
    coal: settings.startingCoal,
    credit: 0,
    turn: 0,
    wonOn: undefined,
    census: undefined,
    network: undefined,
    report: undefined,
  };
}

export function setTile(town: Town, square: number, tile: HarborTile | undefined): undefined {
  town.tiles[square] = tile;
  town.census = undefined;
  town.network = undefined;
}

export function copyTown(town: Town): Town {
  return { ...town, tiles: town.tiles.slice() };
}
