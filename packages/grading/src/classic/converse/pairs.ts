// A probe of buildings that stand alone or in pairs. It shows which cells a program counts as neighbors, even
// if its formulas are wrong.
import { classicRules } from "@simplecity/engine/classic/rules";
import {
  BUILDINGS,
  type Building,
  buildingCode,
  CATEGORY,
  type ClassicSettings,
} from "@simplecity/engine/classic/settings";
import { cellAt, startCity } from "@simplecity/engine/classic/state";
import { EDGES, type Point } from "@simplecity/engine/core/grid";
import type { Rng } from "../../core/rng.ts";
import {
  buildCommand,
  type ClassicProbe,
  cellsWithin,
  demolishCommand,
  loading,
  panels,
  SHOW_MAP,
  SHOW_STATUS,
  typedCell,
} from "./commands.ts";

const SIZE = 20;
const LAST = SIZE - 1;

/** A building, and one that changes its figure by standing beside it. */
type Pair = readonly [Building, Building];
const HOMES: Pair = ["house", "house"];
const CLINICS: Pair = ["clinic", "clinic"];
const MINE: Pair = ["silverMine", "house"];

/** Returns two cells of the 2 by 2 plot at `plot` that are `step` apart. */
function acrossPlot(plot: Point, step: Point): [Point, Point] {
  const from = { x: plot.x + Number(step.x < 0), y: plot.y + Number(step.y < 0) };
  return [from, { x: from.x + step.x, y: from.y + step.y }];
}

export function pairsProbe(rng: Rng, settings: ClassicSettings): ClassicProbe {
  const city = startCity({ size: SIZE }, classicRules(settings));
  city.budget =
    20 * Math.max(...BUILDINGS.map((building) => settings.buildings[building].cost)) + rng.between(1, 99);
  const standing: Point[] = [];
  const put = (building: Building, at: Point): void => {
    city.codes[cellAt(city, at)] = buildingCode(building);
    if (CATEGORY[building] === "residential") city.people[cellAt(city, at)] = rng.between(1, 30);
    standing.push(at);
  };
  const putPair = ([one, other]: Pair, [here, there]: [Point, Point]): void => {
    put(one, here);
    put(other, there);
  };

  const plots = rng.shuffled(cellsWithin(5).map(({ x, y }) => ({ x: 3 + 3 * x, y: 3 + 3 * y })));
  const nextPlot = (): Point => plots.pop() as Point;
  for (const building of BUILDINGS) put(building, nextPlot());
  const steps = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
    { x: 1, y: 1 },
    { x: -1, y: 1 },
  ];
  for (const pair of [HOMES, CLINICS]) for (const step of steps) putPair(pair, acrossPlot(nextPlot(), step));
  for (const step of steps.slice(1, 3)) putPair(MINE, acrossPlot(nextPlot(), step));

  // Pairs are placed at the near edge, at the far edge, and on opposite edges, which shows whether the map
  // wraps.
  const places: [number, number][] = [
    [0, 1],
    [LAST, LAST - 1],
    [0, LAST],
  ];
  const atEdges = [
    ...places.flatMap((place) => [HOMES, CLINICS].map((pair) => ({ pair, place }))),
    { pair: MINE, place: [LAST, 0] as [number, number] },
  ];
  for (const [i, { pair, place }] of rng.shuffled(atEdges).entries()) {
    const along = 3 + 2 * i;
    putPair(pair, [
      { x: place[0], y: along },
      { x: place[1], y: along },
    ]);
    putPair(pair, [
      { x: along, y: place[0] },
      { x: along, y: place[1] },
    ]);
  }

  // These pairs are completed by building, one in each direction, and then broken up by demolishing.
  const joined = [
    ...[HOMES, CLINICS].flatMap((pair) => EDGES.map((step) => ({ pair, step }))),
    { pair: MINE, step: rng.pick(EDGES) },
  ];
  const edits = joined.flatMap(({ pair, step }) => {
    const [here, there] = acrossPlot(nextPlot(), step);
    // A newly built home is empty and would not change a mine's revenue, so the home is loaded and the mine is
    // built.
    const [built, loaded] = pair;
    put(loaded, here);
    const look = [SHOW_STATUS, SHOW_MAP, ...panels([here, there])];
    const gone = pair === MINE ? here : there;
    return { building: [buildCommand(built, there), ...look], demolishing: [demolishCommand(gone), ...look] };
  });

  // The mirrored cells are asked about too, because a program that swaps rows and columns has its buildings
  // there.
  const asked = new Map(
    standing.flatMap((at) => [at, { x: at.y, y: at.x }]).map((at) => [typedCell(at), at]),
  );
  return loading(rng, "buildings alone and in twos", city, [
    SHOW_STATUS,
    SHOW_MAP,
    ...panels([...asked.values()]),
    ...edits.flatMap(({ building }) => building),
    ...edits.flatMap(({ demolishing }) => demolishing),
  ]);
}
