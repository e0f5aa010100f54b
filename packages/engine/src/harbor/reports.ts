// What the dialogue prints about a town.
import type { Point } from "../core/grid.ts";
import { censusOf, intakeOf, medalFor, scoreOf, yieldOf } from "./figures.ts";
import { glyphOf } from "./glyphs.ts";
import { isJoined } from "./roads.ts";
import { isDepot, isMine, needsRoad, SIDE } from "./settings.ts";
import { makeSides } from "./sides.ts";
import {
  type HarborTile,
  isShore,
  pointOf,
  type Statistic,
  squareAt,
  type Town,
  type TurnReport,
} from "./state.ts";

export function tileText(tile: HarborTile | undefined): string {
  return tile?.kind === "road" ? `road ${makeSides(tile.sides)}` : (tile?.kind ?? "empty");
}

export function placeText({ x, y }: Point): string {
  return `${x} ${y}`;
}

export function totalsText(town: Town): string {
  return `(coal ${town.coal}, score ${scoreOf(town)})`;
}

export function winText(town: Town, turn: number): string {
  return `won on turn ${turn}, ${medalFor(town, turn)} medal`;
}

export function turnLines(town: Town, { dug, hauled, crowd, relief, finished }: TurnReport): string[] {
  const extras = `${crowd > 0 ? `, crowd ${crowd}` : ""}${relief > 0 ? `, relief ${relief}` : ""}`;
  return [
    `turn ${town.turn}: dug ${dug}, hauled ${hauled}${extras} ${totalsText(town)}`,
    ...finished.map((square) => `finished ${tileText(town.tiles[square])} at ${placeText(pointOf(square))}`),
  ];
}

export function statusLines(town: Town): string[] {
  const census = censusOf(town);
  const judged = (name: string, { value, bad }: Statistic, unit = ""): string =>
    `${name} ${value}${unit} ${bad ? "bad" : "ok"}`;
  return [
    `turn ${town.turn}, buildings ${census.buildings}, credit ${town.credit} ${totalsText(town)}`,
    `people ${census.people}, jobs ${census.jobs}, staffing ${census.staffing}%, rate ${census.rate}`,
    judged("unemployment", census.unemployment, "%"),
    judged("starving", census.starving),
    judged("openings", census.openings),
    judged("lost profits", census.lostProfits),
    town.wonOn === undefined ? `goal ${town.settings.goal}` : winText(town, town.wonOn),
  ];
}

export function infoLine(town: Town, at: Point): string {
  const square = squareAt(at);
  const tile = town.tiles[square];
  const ground = isShore(square) ? "shore" : town.seams[square] ? `seam ${town.seams[square]}` : "land";
  const parts = [
    tileText(tile),
    isMine(tile?.kind) && `yield ${yieldOf(town, square)}, pile ${tile?.amount}`,
    isDepot(tile?.kind) && `takes ${intakeOf(town, square)}`,
    tile?.kind === "site" && `work ${tile.amount}/${town.settings.tiles.site.work}`,
    needsRoad(tile?.kind) && (isJoined(town, square) ? "joined" : "cut off"),
  ];
  return `${placeText(at)} ${ground}: ${parts.filter(Boolean).join(", ")}`;
}

export function mapLines(town: Town): string[] {
  const range = Array.from({ length: SIDE }, (_, i) => i);
  const shown = (square: number): string => {
    const tile = town.tiles[square];
    if (tile) return glyphOf(tile);
    return isShore(square) ? "~~" : String(town.seams[square] || ".").padEnd(2);
  };
  return [
    `   ${range.map((x) => x % 10).join(" ")}`,
    ...range.map((y) =>
      `${String(y).padStart(2)} ${range.map((x) => shown(squareAt({ x, y }))).join("")}`.trimEnd(),
    ),
  ];
}
