// Finds the square where a tile would help most, for hints.
import { applyToTown, type HarborAction } from "./actions.ts";
import { censusOf, yieldOf } from "./figures.ts";
import { canPave, layRoute } from "./route.ts";
import { isDepot, needsRoad, SIDE } from "./settings.ts";
import { DIRECTIONS } from "./sides.ts";
import { beside, copyTown, isShore, pointOf, setTile, type Town } from "./state.ts";
import { forecastTurn } from "./turn.ts";

/** Trying a factory means mapping the roads again, so only the richest mines are tried. */
const MOST_MINES_TRIED = 9;
/** No seam lies in this column or row, or past it. */
const OUTSKIRTS = SIDE - 3;
const LOAN = 1e13;

/** A factory one road away from a mine, and what joining them adds each turn at full staffing. */
export interface FactoryLink {
  /** The mine, the road and the factory. */
  way: [number, number, number];
  hauled: number;
  /** In coal, counting the factories' bonus. */
  scored: number;
}

export function squaresWhere(town: Town, test: (square: number) => boolean): number[] {
  return [...town.tiles.keys()].filter(test);
}

export function squaresApart(a: number, b: number): number {
  const from = pointOf(a);
  const to = pointOf(b);
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/** Returns the item with the highest merit. A tie goes to the first. */
export function maxBy<Item>(items: readonly Item[], merit: (item: Item) => number): Item | undefined {
  const merits = items.map(merit);
  return items[merits.indexOf(Math.max(...merits))];
}

function neighborsOf(square: number): number[] {
  return DIRECTIONS.map((direction) => beside(square, direction)).filter((next) => next >= 0);
}

export function isFree(town: Town, square: number): boolean {
  return !town.tiles[square] && !town.seams[square];
}

export function isRoadway(town: Town, square: number): boolean {
  const kind = town.tiles[square]?.kind;
  return kind === "road" || (canPave(kind) && !town.seams[square]);
}

/** A free square at the edge of the town, out of the way of seams and roads. */
export function spotForTown(town: Town, avoid: readonly number[] = []): number | undefined {
  const free = squaresWhere(town, (square) => isFree(town, square) && !avoid.includes(square));
  return maxBy(free, (square) => {
    const { x, y } = pointOf(square);
    const inTheWay = neighborsOf(square).some((next) => {
      const kind = town.tiles[next]?.kind;
      return town.seams[next] || isDepot(kind) || needsRoad(kind);
    });
    const drawbacks = 2 * Number(isShore(square) || inTheWay) + Number(Math.max(x, y) < OUTSKIRTS);
    return -2 * SIDE * drawbacks - squaresApart(square, town.tiles.length - 1);
  });
}

/** Returns a copy of the town after these actions, even if it cannot pay for them. Its coal may then be below zero. */
export function townAfter(town: Town, actions: readonly HarborAction[]): Town {
  const trial = copyTown(town);
  trial.coal += LOAN;
  for (const action of actions) applyToTown(trial, action);
  trial.coal -= LOAN;
  return trial;
}

/** What a turn would haul and score with empty piles and full staffing. */
function steadyOutput(town: Town): Omit<FactoryLink, "way"> {
  const trial = copyTown(town);
  trial.census = { ...censusOf(town), staffing: 100, rate: 1 };
  for (const mine of trial.census.mines) {
    const tile = town.tiles[mine];
    trial.tiles[mine] = tile && { ...tile, amount: 0 };
  }
  const { hauled, credit } = forecastTurn(trial);
  return { hauled, scored: credit };
}

/** Lists the links that would raise the score: to existing factories, or to a new factory for each mine. */
export function factoryLinks(town: Town, factories: "standing" | "new"): FactoryLink[] {
  const now = steadyOutput(town);
  const mines = censusOf(town).mines.toSorted((a, b) => yieldOf(town, b) - yieldOf(town, a));
  return mines.slice(0, MOST_MINES_TRIED).flatMap((mine) => {
    // A road that is there already lets other mines reach the factory too.
    const roads = neighborsOf(mine)
      .filter((square) => isRoadway(town, square))
      .sort((a, b) => Number(town.tiles[b]?.kind === "road") - Number(town.tiles[a]?.kind === "road"));
    const ways = roads.flatMap((road) =>
      neighborsOf(road)
        .filter((end) => (factories === "new" ? isFree(town, end) : town.tiles[end]?.kind === "factory"))
        .map((end): FactoryLink["way"] => [mine, road, end]),
    );
    return (factories === "new" ? ways.slice(0, 1) : ways).flatMap((way) => {
      const built = copyTown(town);
      setTile(built, way[2], { kind: "factory", sides: 0, amount: 0 });
      const actions = layRoute(built, way.map(pointOf));
      if (actions.length === 0 && factories === "standing") return [];
      const then = steadyOutput(townAfter(built, actions));
      const link = { way, hauled: then.hauled - now.hauled, scored: then.scored - now.scored };
      return link.scored > 0 && link.hauled >= 0 ? link : [];
    });
  });
}
