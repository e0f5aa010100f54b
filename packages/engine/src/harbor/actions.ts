import { grouped } from "@simplecity/common/numbers";
import { isInside, type Point } from "../core/grid.ts";
import type { Refusal } from "../core/refusal.ts";
import { scoreOf } from "./figures.ts";
import { isJoined } from "./roads.ts";
import type { HarborSettings, Placeable } from "./settings.ts";
import { parseSides, rotated, sideCount } from "./sides.ts";
import { type HarborTile, MAP_SIZE, setTile, squareAt, type Town } from "./state.ts";
import { playTownTurn } from "./turn.ts";

export type HarborAction =
  | { type: "turn" }
  | ({ type: "build"; kind: Placeable } & Point)
  | ({ type: "road"; sides: string } & Point)
  | ({ type: "move"; to: Point } & Point)
  | ({ type: "rotate" | "trash" | "begin" } & Point);

const REASONS = {
  "off-map": "That is off the map.",
  empty: "There is nothing there.",
  occupied: "That square is taken.",
  "not-road": "Only a road can be rotated.",
  "not-plot": "Only a plot can be begun.",
  "cut-off": "A plot needs a road to a port or factory before it can be begun.",
  "bad-sides": "A road has two to four of the sides n, e, s and w.",
  "too-large": "The town's figures would stop being exact.",
} as const;

export type HarborRefusal = Refusal<keyof typeof REASONS> | (Refusal<"too-dear"> & { cost: number });

/** Actions are refused above this figure. It is so far below 2^53 that no turn or refund can lose precision. */
const LARGEST_FIGURE = 1e15;

function refuse(code: keyof typeof REASONS): HarborRefusal {
  return { code, reason: REASONS[code] };
}

export function roadCost(settings: HarborSettings, sides: number): number {
  return settings.tiles.road.costPerSide * sideCount(sides);
}

export function refundFor(settings: HarborSettings, tile: HarborTile): number {
  return tile.kind === "road" ? roadCost(settings, tile.sides) : settings.tiles[tile.kind].refund;
}

function buy(town: Town, at: Point, tile: HarborTile, cost: number): HarborRefusal | undefined {
  if (cost > town.coal) {
    return {
      code: "too-dear",
      cost,
      reason: `That costs ${grouped(cost)} coal; you have ${grouped(town.coal)}.`,
    };
  }
  town.coal -= cost;
  return setTile(town, squareAt(at), tile);
}

function change(town: Town, action: Exclude<HarborAction, { type: "turn" }>): HarborRefusal | undefined {
  const { settings } = town;
  if (!isInside(MAP_SIZE, action) || (action.type === "move" && !isInside(MAP_SIZE, action.to)))
    return refuse("off-map");
  const tile = town.tiles[squareAt(action)];
  if (action.type === "build" || action.type === "road") {
    if (tile) return refuse("occupied");
    if (action.type === "build") {
      return buy(town, action, { kind: action.kind, sides: 0, amount: 0 }, settings.tiles[action.kind].cost);
    }
    const sides = parseSides(action.sides);
    return sides
      ? buy(town, action, { kind: "road", sides, amount: 0 }, roadCost(settings, sides))
      : refuse("bad-sides");
  }
  if (!tile) return refuse("empty");
  switch (action.type) {
    case "move":
      if (town.tiles[squareAt(action.to)]) return refuse("occupied");
      setTile(town, squareAt(action.to), tile);
      return setTile(town, squareAt(action), undefined);
    case "rotate":
      return tile.kind === "road"
        ? setTile(town, squareAt(action), { ...tile, sides: rotated(tile.sides) })
        : refuse("not-road");
    case "trash":
      town.coal += refundFor(settings, tile);
      return setTile(town, squareAt(action), undefined);
    case "begin":
      if (tile.kind !== "plot") return refuse("not-plot");
      if (!isJoined(town, squareAt(action))) return refuse("cut-off");
      return buy(town, action, { kind: "site", sides: 0, amount: 0 }, settings.tiles.site.cost);
  }
}

export function applyToTown(town: Town, action: HarborAction): HarborRefusal | undefined {
  if (Math.max(town.coal, town.credit, town.turn) > LARGEST_FIGURE) return refuse("too-large");
  if (action.type === "turn") playTownTurn(town);
  else {
    const refusal = change(town, action);
    if (refusal) return refusal;
  }
  const canWin = town.wonOn === undefined && (action.type === "turn" || action.type === "build");
  if (canWin && scoreOf(town) >= town.settings.goal) town.wonOn = town.turn;
  return undefined;
}
