import {
  type Overlay,
  type Piece,
  type Scene,
  type Shade,
  type Tile,
  type Tone,
  withShade,
} from "../core/view.ts";
import { glyphOf } from "./glyphs.ts";
import { haulRoute, isJoined, networkOf } from "./roads.ts";
import { type HarborSettings, isDepot, isMine, needsRoad, type TileKind } from "./settings.ts";
import { type HarborTile, isShore, pointOf, squareAt, type Town } from "./state.ts";
import { forecastTurn } from "./turn.ts";

const TONES: Readonly<Record<TileKind, Tone>> = {
  house: "home",
  condos: "home",
  market: "shop",
  mine: "stone",
  ore: "gold",
  port: "water",
  factory: "work",
  stadium: "leisure",
  grass: "nature",
  trees: "nature",
  plot: "plain",
  site: "work",
  road: "road",
};

const HAULING: Shade = { label: "Carrying coal", tone: "good", mark: "+" };
const JOINED: Shade = { label: "Joined", tone: "shop", mark: "=" };
const CUT_OFF: Shade = { label: "Cut off", tone: "bad", mark: "!" };
const WORKED: Shade = { label: "Seam with a mine", tone: "good", mark: "+" };
const UNWORKED: Shade = { label: "Seam without one", tone: "warning", mark: "?" };

export const HARBOR_OVERLAYS: Overlay[] = [
  { id: "roads", name: "Roads", legend: [HAULING, JOINED, CUT_OFF] },
  { id: "seams", name: "Seams", legend: [WORKED, UNWORKED] },
];

export function harborPiece(settings: HarborSettings, tile: HarborTile): Piece {
  const { kind, sides, amount } = tile;
  const piece: Piece = { kind, name: settings.tiles[kind].name, glyph: glyphOf(tile), tone: TONES[kind] };
  if (isDepot(kind) || needsRoad(kind)) piece.takesRoad = true;
  if (kind === "road") piece.sides = sides;
  else if (kind === "site") piece.fill = amount / settings.tiles.site.work;
  else if (isMine(kind)) piece.fill = amount / settings.pileLimit;
  return piece;
}

export function harborScene(town: Town, overlay?: string): Scene {
  const routes = forecastTurn(town).busy.map((link) => haulRoute(town, link));
  const busy = new Set(overlay === "roads" ? routes.flat() : []);

  const shadeOf = (square: number, kind: TileKind | undefined): Shade | undefined => {
    if (overlay === "seams" && town.seams[square]) return kind === "mine" ? WORKED : UNWORKED;
    if (overlay !== "roads") return undefined;
    if (busy.has(square)) return HAULING;
    if (isDepot(kind)) return JOINED;
    if (needsRoad(kind)) return isJoined(town, square) ? JOINED : CUT_OFF;
    if (kind !== "road") return undefined;
    return [...networkOf(town).distances.values()].some((distances) => distances[square]) ? JOINED : CUT_OFF;
  };

  return {
    traffic: routes.map((route) => route.map(pointOf)),
    tile(x, y) {
      const square = squareAt({ x, y });
      const standing = town.tiles[square];
      const richness = town.seams[square];
      const tile: Tile = richness
        ? { ground: "seam", richness }
        : { ground: isShore(square, town.island) ? "shore" : "land" };
      if (standing) {
        tile.piece = harborPiece(town.settings, standing);
        if (needsRoad(standing.kind) && !isJoined(town, square)) tile.piece.trouble = "cut off";
      }
      return withShade(tile, shadeOf(square, standing?.kind));
    },
  };
}
