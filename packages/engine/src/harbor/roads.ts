import { censusOf } from "./figures.ts";
import { opens, opposite } from "./sides.ts";
import { beside, type HarborTile, type HaulLink, type Network, type Town, tileOn } from "./state.ts";

/** Describes to players how `mapNetwork` orders links of the same length. */
export const HAUL_TIE_BREAK =
  "Of routes that are as short as each other, the first mine in reading order (the top row first, then from the left) hauls first, and to the first port or factory in that order.";

let slab = new ArrayBuffer(0);
let used = 0;

/** Returns a zeroed array from a shared buffer, because allocating a buffer takes longer than searching the roads. */
function zeros(length: number): Uint8Array {
  if (used + length > slab.byteLength) {
    slab = new ArrayBuffer(16_384);
    used = 0;
  }
  used += length;
  return new Uint8Array(slab, used - length, length);
}

/** The road on that side of a square, if it opens onto the square; otherwise -1. */
export function roadFacing(town: Town, square: number, direction: number): number {
  const next = beside(square, direction);
  return opens(tileOn(town, next)?.sides ?? 0, opposite(direction)) ? next : -1;
}

/** The roads that open onto a square, and that it opens onto if it is a road itself. */
function roadsBeside(town: Town, square: number): number[] {
  const sides = town.tiles[square]?.sides || 15;
  const roads: number[] = [];
  for (let direction = 0; direction < 4; direction++) {
    const road = opens(sides, direction) ? roadFacing(town, square, direction) : -1;
    if (road >= 0) roads.push(road);
  }
  return roads;
}

/**
 * Finds each road's distance from a depot by breadth-first search. For the next depot's search, `ways` caches each
 * square's `roadsBeside`, and `reached` lists the squares in that cache.
 */
function distancesFrom(
  town: Town,
  depot: number,
  ways: (number[] | undefined)[],
  reached: number[],
): Uint8Array {
  const distances = zeros(town.tiles.length);
  const queue = [depot];
  for (const square of queue) {
    if (!ways[square]) reached.push(square);
    ways[square] ??= roadsBeside(town, square);
    for (const next of ways[square]) {
      if (distances[next] !== 0) continue;
      distances[next] = (distances[square] as number) + 1;
      queue.push(next);
    }
  }
  return distances;
}

/** Of some roads, the one nearest a depot; -1 if none leads there. */
function nearestOf(roads: readonly number[], distances: Uint8Array): number {
  let best = -1;
  for (const road of roads) {
    if (distances[road] === 0) continue;
    if (best < 0 || (distances[road] as number) < (distances[best] as number)) best = road;
  }
  return best;
}

function mapNetwork(town: Town): Network {
  const { length } = town.tiles;
  const network: Network = { distances: new Map(), joined: zeros(length), links: [] };
  const { depots, mines } = censusOf(town);
  const ways = new Array<number[] | undefined>(length);
  const reached: number[] = [];
  const walks = depots.map((depot) => distancesFrom(town, depot, ways, reached));
  for (const [i, depot] of depots.entries()) network.distances.set(depot, walks[i] as Uint8Array);
  for (const road of reached) {
    const { sides } = town.tiles[road] as HarborTile;
    for (let direction = 0; direction < 4; direction++)
      if (opens(sides, direction) && beside(road, direction) >= 0)
        network.joined[beside(road, direction)] = 1;
  }
  // Links are made in reading order and put in buckets by distance, so they need no sorting.
  const byDistance: HaulLink[][] = [];
  for (const mine of mines) {
    const roads = network.joined[mine] ? roadsBeside(town, mine) : [];
    for (let i = 0; roads.length > 0 && i < depots.length; i++) {
      const distances = walks[i] as Uint8Array;
      const road = nearestOf(roads, distances);
      if (road < 0) continue;
      const distance = distances[road] as number;
      byDistance[distance] ??= [];
      byDistance[distance].push({ mine, depot: depots[i] as number, distance });
    }
  }
  for (const links of byDistance) if (links) network.links.push(...links);
  return network;
}

export function networkOf(town: Town): Network {
  town.network ??= mapNetwork(town);
  return town.network;
}

export function isJoined(town: Town, square: number): boolean {
  return networkOf(town).joined[square] === 1;
}

/** The squares from a mine to its depot, both included. */
export function haulRoute(town: Town, { mine, depot, distance }: HaulLink): number[] {
  const distances = networkOf(town).distances.get(depot) as Uint8Array;
  const route = [mine];
  for (let i = 0; i < distance; i++)
    route.push(nearestOf(roadsBeside(town, route.at(-1) as number), distances));
  return [...route, depot];
}
