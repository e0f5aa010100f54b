import { censusOf } from "./figures.ts";
import { opens, opposite } from "./sides.ts";
import { beside, type Link, type Network, type Town, tileOn } from "./state.ts";

/** The road on that side of a square, if it opens onto the square; otherwise -1. */
export function roadFacing(town: Town, square: number, direction: number): number {
  const next = beside(square, direction);
  return opens(tileOn(town, next)?.sides ?? 0, opposite(direction)) ? next : -1;
}

/** Breadth first along the roads. Marks each square that they open onto in `joined`. */
function distancesFrom(town: Town, depot: number, joined: Uint8Array): Uint8Array {
  const distances = new Uint8Array(town.tiles.length);
  const queue = [depot];
  for (const square of queue) {
    const sides = square === depot ? 15 : (town.tiles[square]?.sides ?? 0);
    for (let direction = 0; direction < 4; direction++) {
      const next = beside(square, direction);
      if (!opens(sides, direction) || next < 0) continue;
      if (square !== depot) joined[next] = 1;
      if (distances[next] !== 0 || roadFacing(town, square, direction) < 0) continue;
      distances[next] = (distances[square] as number) + 1;
      queue.push(next);
    }
  }
  return distances;
}

/** Of the roads that open onto a square, the one nearest a depot; -1 if none leads there. */
function nearestRoad(town: Town, square: number, distances: Uint8Array): number {
  const sides = town.tiles[square]?.sides || 15;
  let best = -1;
  for (let direction = 0; direction < 4; direction++) {
    const road = opens(sides, direction) ? roadFacing(town, square, direction) : -1;
    if (road < 0 || distances[road] === 0) continue;
    if (best < 0 || (distances[road] as number) < (distances[best] as number)) best = road;
  }
  return best;
}

function mapNetwork(town: Town): Network {
  const network: Network = { distances: new Map(), joined: new Uint8Array(town.tiles.length), links: [] };
  const { depots, mines } = censusOf(town);
  for (const depot of depots) network.distances.set(depot, distancesFrom(town, depot, network.joined));
  // Made in reading order and dealt out by distance, which leaves them sorted.
  const byDistance: Link[][] = [];
  for (const mine of mines.filter((square) => network.joined[square])) {
    for (const [depot, distances] of network.distances) {
      const road = nearestRoad(town, mine, distances);
      if (road < 0) continue;
      const distance = distances[road] as number;
      byDistance[distance] ??= [];
      byDistance[distance].push({ mine, depot, distance });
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
export function routeOf(town: Town, { mine, depot, distance }: Link): number[] {
  const distances = networkOf(town).distances.get(depot) as Uint8Array;
  const route = [mine];
  for (let i = 0; i < distance; i++) route.push(nearestRoad(town, route.at(-1) as number, distances));
  return [...route, depot];
}
