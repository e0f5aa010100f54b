// Turns a drag of the road tool into `trash` and `road` actions.
import type { Point } from "../core/grid.ts";
import type { HarborAction } from "./actions.ts";
import { networkOf, roadFacing } from "./roads.ts";
import { isDepot, needsRoad, type TileKind } from "./settings.ts";
import { DIRECTIONS, makeSides, opens, opposite, sideCount } from "./sides.ts";
import { beside, pointOf, squareAt, type Town, tileOn } from "./state.ts";

const EAST = 1;
const WEST = 3;

function sidesWhere(test: (direction: number) => boolean): number {
  return DIRECTIONS.reduce<number>(
    (sides, direction) => (test(direction) ? sides | (1 << direction) : sides),
    0,
  );
}

/** The sides on which a road would be of use: toward an open road, or a tile that roads serve. */
function usefulSides(town: Town, square: number): number {
  return sidesWhere((direction) => {
    const kind = tileOn(town, beside(square, direction))?.kind;
    return isDepot(kind) || needsRoad(kind) || roadFacing(town, square, direction) >= 0;
  });
}

/** Adds sides until a road has two. It prefers a useful side, and otherwise runs straight on. */
function completed(sides: number, useful: number): number {
  let all = sides === 0 ? useful : sides;
  while (sideCount(all) < 2) {
    const ahead = opposite(DIRECTIONS.find((direction) => opens(all, direction)) ?? WEST);
    const spare = [ahead, ...DIRECTIONS].find((direction) => opens(useful & ~all, direction));
    all |= 1 << (spare ?? (all === 0 ? EAST : ahead));
  }
  return all;
}

export function canPave(kind: TileKind | undefined): boolean {
  return kind === undefined || kind === "road" || kind === "grass" || kind === "trees";
}

export function layRoute(town: Town, cells: readonly Point[]): HarborAction[] {
  const squares = cells.map(squareAt);
  const trash: HarborAction[] = [];
  const roads: HarborAction[] = [];
  for (const [i, square] of squares.entries()) {
    const tile = town.tiles[square];
    if (!canPave(tile?.kind)) continue;
    const along = sidesWhere((direction) =>
      [squares[i - 1], squares[i + 1]].includes(beside(square, direction)),
    );
    const old = tile?.sides ?? 0;
    if (old !== 0 && (along & ~old) === 0) continue;
    // A reshaped road keeps what it served, and drops the sides that led nowhere.
    const useful = usefulSides(town, square);
    if (tile) trash.push({ type: "trash", ...pointOf(square) });
    roads.push({
      type: "road",
      sides: makeSides(completed(along | (old & useful), useful)),
      ...pointOf(square),
    });
  }
  // Trashing comes first, so that its refunds help to pay for the new roads.
  return [...trash, ...roads];
}

/** The shortest way over `passable` squares from a square to a depot, or to a road that leads to one. */
export function wayToDepot(town: Town, start: number, passable: (square: number) => boolean): number[] {
  const distances = [...networkOf(town).distances.values()];
  const ways = [[start]];
  const seen = new Set([start]);
  for (const way of ways) {
    for (const next of DIRECTIONS.map((direction) => beside(way.at(-1) as number, direction))) {
      const kind = tileOn(town, next)?.kind;
      // Touching a depot is not enough, so one counts only once there is a road on the way.
      const arrives = isDepot(kind) ? way.length > 1 : distances.some((distance) => distance[next]);
      if (arrives) return [...way, next];
      if (next < 0 || seen.has(next) || !passable(next)) continue;
      seen.add(next);
      ways.push([...way, next]);
    }
  }
  return [];
}
