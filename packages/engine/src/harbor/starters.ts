import type { Starter } from "../core/game.ts";
import { type Point, walk } from "../core/grid.ts";
import { applyToTown } from "./actions.ts";
import { layRoute } from "./route.ts";
import type { HarborSettings, TileKind } from "./settings.ts";
import { setTile, squareAt, startTown, type Town } from "./state.ts";

interface Plan {
  coal: number;
  /** Each kind's squares, as "x,y x,y". */
  tiles: Partial<Record<TileKind, string>>;
  /** Each route's corners, in the same form. */
  routes: string[];
}

/** Every plan is drawn for the seams of this seed. */
const SEED = 1;

function points(text: string): Point[] {
  return text.split(" ").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return { x, y };
  });
}

function planned(plan: Plan): (settings: HarborSettings) => Town {
  return (settings) => {
    const town = startTown(SEED, settings);
    for (const [kind, squares] of Object.entries(plan.tiles) as [TileKind, string][]) {
      for (const at of points(squares)) setTile(town, squareAt(at), { kind, sides: 0, amount: 0 });
    }
    town.coal = 1e9;
    for (const corners of plan.routes.map(points)) {
      const cells = corners.flatMap((corner, i) =>
        i === 0 ? [corner] : walk(corners[i - 1] as Point, corner),
      );
      for (const action of layRoute(town, cells)) applyToTown(town, action);
    }
    town.coal = plan.coal;
    return town;
  };
}

export const HARBOR_STARTERS: readonly Starter<HarborSettings, Town>[] = [
  {
    id: "first-shipment",
    name: "First shipment",
    about: "One mine, one port and a fed village. Take it from here.",
    make: planned({
      coal: 250,
      tiles: {
        mine: "3,7",
        port: "0,7",
        condos: "4,9",
        house: "5,9",
        market: "4,8",
        trees: "1,5 2,5 1,9 2,12 13,2 13,13",
      },
      routes: ["3,7 0,7"],
    }),
  },
  {
    id: "boom-town",
    name: "Boom town",
    about: "Five seams at work, a factory, and a stadium on match day.",
    make: planned({
      coal: 300,
      tiles: {
        mine: "3,7 8,10 6,6 6,4 10,6",
        port: "0,7 8,15",
        factory: "8,3",
        stadium: "11,9",
        plot: "5,9",
        condos: "9,12 10,12 7,12 9,13 6,12",
        house: "7,13 10,13 11,12 6,13 5,12",
        market: "9,11 7,11 4,6",
        trees: "1,1 2,1 1,2 2,3 13,2 14,2 13,1 14,13 13,14 2,13 3,13 1,12 12,8 4,11",
        grass: "2,2 12,12 12,9 3,12",
      },
      routes: [
        "3,7 0,7",
        "8,10 8,15",
        "6,4 8,4 8,3",
        "6,6 8,6 8,4",
        "10,6 8,6",
        "11,9 11,8 8,8 8,6",
        "5,9 5,8 8,8",
        "5,8 2,8 2,7",
      ],
    }),
  },
];
