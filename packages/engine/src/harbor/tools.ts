import { grouped } from "@simplecity/common/numbers";
import { counted, listed } from "@simplecity/common/phrases";
import type { Shortcut } from "../core/game.ts";
import { type Point, samePoint } from "../core/grid.ts";
import { cellsToChange, type Drag, removalTool, type Tool } from "../core/view.ts";
import { type HarborAction, roadCost } from "./actions.ts";
import { layRoute } from "./route.ts";
import { harborPiece } from "./scene.ts";
import { type HarborSettings, PLACEABLE, type TileKind } from "./settings.ts";
import { squareAt, type Town } from "./state.ts";

const EAST_WEST = 0b1010;

/** The tools in the order in which a town needs them. Their keys are 1 to 9, then 0. */
export const PALETTE = [
  "road",
  "mine",
  "port",
  "factory",
  "condos",
  "house",
  "market",
  "plot",
  "trees",
  "grass",
] as const;

const MOVE: Tool = {
  id: "move",
  name: "Move",
  key: "m",
  about: "Look at a tile, or carry it somewhere else for free.",
  gesture: "carry",
};

export function aboutKind({ tiles }: HarborSettings, kind: TileKind): string {
  const { mine, port, factory, market, ore, site } = tiles;
  return {
    house: `Holds ${counted(tiles.house.people, "person", "people")}.`,
    condos: `Holds ${counted(tiles.condos.people, "person", "people")}.`,
    market: `Feeds ${counted(market.feeds, "person", "people")}, and needs ${market.customers}.`,
    mine: `Yields its seam's richness, or ${mine.yieldOffSeam} off a seam. ${mine.jobs} jobs.`,
    port: `Takes ${port.takesOnShore} coal a turn on the shore, ${port.takesInland} inland. ${port.jobs} jobs.`,
    factory: `Takes ${factory.takes} coal a turn, which scores ${factory.scoreMultiplier} times over. ${factory.jobs} jobs.`,
    ore: `Yields ${ore.yield} coal anywhere. ${ore.jobs} jobs.`,
    stadium: `Seats ${tiles.stadium.seats}, and its crowd scores.`,
    grass: "Decoration.",
    trees: "Decoration.",
    plot: `Begin it for ${site.cost}: in ${counted(site.work, "turn")} it is an ore mine or a stadium.`,
    site: "Gains work each turn that it is joined.",
    road: `Joins mines to ports and factories. ${tiles.road.costPerSide} coal for each open side.`,
  }[kind];
}

export function harborTools({ settings }: Town): Tool[] {
  const placers = PALETTE.map(
    (kind, i): Tool => ({
      id: kind,
      name: settings.tiles[kind].name,
      key: String((i + 1) % 10),
      about: aboutKind(settings, kind),
      gesture: kind === "road" ? "path" : "brush",
      price: kind === "road" ? roadCost(settings, EAST_WEST) : settings.tiles[kind].cost,
      piece: harborPiece(settings, { kind, sides: kind === "road" ? EAST_WEST : 0, amount: 0 }),
    }),
  );
  return [MOVE, ...placers, removalTool("Trash", "brush", "Removes a tile, and pays its refund.")];
}

export function interpretHarbor(town: Town, tool: Tool, drag: Drag): HarborAction[] {
  const { from, to, cells } = drag;
  if (tool.id === "road") return layRoute(town, cells);
  if (tool.id === "move") {
    return samePoint(from, to) ? [] : [{ type: "move", x: from.x, y: from.y, to: { x: to.x, y: to.y } }];
  }
  const kind = PLACEABLE.find((id) => id === tool.id);
  const open = cellsToChange(drag, (at) => !town.tiles[squareAt(at)] === (kind !== undefined));
  return open.map(({ x, y }) => (kind ? { type: "build", kind, x, y } : { type: "trash", x, y }));
}

export function harborWarning(town: Town, actions: readonly HarborAction[]): string | undefined {
  const paved = actions
    .flatMap((action) => (action.type === "road" ? squareAt(action) : []))
    .filter((square) => town.seams[square] && town.tiles[square]?.kind !== "road")
    .map((square) => String(town.seams[square]));
  if (paved.length === 0) return undefined;
  return `Paves ${paved.length > 1 ? "seams" : "a seam"} of ${listed(paved, "and")}, where a mine could stand.`;
}

export function harborShortcut(town: Town, { x, y }: Point): Shortcut<HarborAction> | undefined {
  const kind = town.tiles[squareAt({ x, y })]?.kind;
  if (kind === "road") return { label: "Rotate", actions: [{ type: "rotate", x, y }] };
  return kind === "plot" ? { label: "Begin building", actions: [{ type: "begin", x, y }] } : undefined;
}

function describeTurn(town: Town): string {
  const { hauled = 0, relief = 0, finished = [] } = town.report ?? {};
  const names = finished.map((square) => town.settings.tiles[town.tiles[square]?.kind ?? "site"].name);
  const news = names.length > 0 ? ` Finished: ${names.join(", ")}.` : "";
  return `Turn ${grouped(town.turn)}: hauled ${hauled} coal${relief > 0 ? `, and got ${relief} in relief` : ""}.${news}`;
}

export function describeHarbor(town: Town, actions: readonly HarborAction[]): string {
  const last = actions.at(-1);
  if (!last || last.type === "turn") return describeTurn(town);
  const count = actions.filter(({ type }) => type === last.type).length;
  const where = count > 1 ? `on ${count} squares` : `at ${last.x},${last.y}`;
  switch (last.type) {
    case "build":
      return `Built ${town.settings.tiles[last.kind].name} ${where}.`;
    case "move":
      return `Moved it to ${last.to.x},${last.to.y}.`;
    default:
      return `${{ road: "Laid road", rotate: "Rotated the road", trash: "Trashed", begin: "Began building" }[last.type]} ${where}.`;
  }
}
