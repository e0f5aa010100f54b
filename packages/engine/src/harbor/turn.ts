import { draw } from "../core/random.ts";
import { type Census, censusOf, intakeOf, yieldOf } from "./figures.ts";
import { isJoined, networkOf } from "./roads.ts";
import { isMine } from "./settings.ts";
import type { Link, Town } from "./state.ts";

/** What the next turn will dig, haul and earn. Working it out changes nothing. */
export interface Forecast {
  dug: number;
  hauled: number;
  crowd: number;
  relief: number;
  credit: number;
  /** Each mine's pile once the hauling is done, by square. */
  piles: number[];
  /** The links that carry any coal. */
  busy: Link[];
}

export function forecastOf(town: Town, census: Census = censusOf(town)): Forecast {
  const { settings, tiles } = town;
  const { distances, links } = networkOf(town);
  const piles = new Array<number>(tiles.length).fill(0);
  let [dug, hauled, toFactories, stadiums] = [0, 0, 0, 0];
  for (let square = 0; square < tiles.length; square++) {
    const tile = tiles[square];
    if (tile?.kind === "stadium" && isJoined(town, square)) stadiums++;
    if (!tile || !isMine(tile.kind)) continue;
    const pile = Math.min(
      settings.pileLimit,
      tile.amount + Math.floor((yieldOf(town, square) * census.staffing) / 100),
    );
    piles[square] = pile;
    dug += pile - tile.amount;
  }

  const room = new Array<number>(tiles.length).fill(0);
  for (const depot of distances.keys()) room[depot] = intakeOf(town, depot);
  const busy: Link[] = [];
  for (const link of links) {
    const [pile, space] = [piles[link.mine] as number, room[link.depot] as number];
    const load = Math.min(pile, space);
    if (load === 0) continue;
    piles[link.mine] = pile - load;
    room[link.depot] = space - load;
    hauled += load;
    if (tiles[link.depot]?.kind === "factory") toFactories += load;
    busy.push(link);
  }

  const needy =
    town.coal < settings.relief.underCoal && census.buildings + census.sites < settings.relief.underBuildings;
  const relief = needy ? Math.max(0, settings.relief.coal - hauled) : 0;
  const crowd = Math.min(census.people, settings.tiles.stadium.seats * stadiums);
  const bonus = toFactories * (settings.tiles.factory.scoreMultiplier - 1);
  const credit = (hauled + bonus + Math.floor(crowd / settings.crowdPerCoal)) * census.rate;
  return { dug, hauled, crowd, relief, credit, piles, busy };
}

export function playTurn(town: Town): void {
  const { dug, hauled, crowd, relief, credit, piles } = forecastOf(town);
  const finished: number[] = [];
  town.turn++;
  town.coal += hauled + relief;
  town.credit += credit;
  for (const [square, tile] of town.tiles.entries()) {
    if (!tile) continue;
    if (isMine(tile.kind)) town.tiles[square] = { ...tile, amount: piles[square] as number };
    else if (tile.kind === "site" && isJoined(town, square)) {
      town.tiles[square] = { ...tile, amount: tile.amount + 1 };
      if (tile.amount + 1 >= town.settings.tiles.site.work) finished.push(square);
    }
  }
  for (const square of finished) {
    town.tiles[square] = { kind: draw(town) % 2 === 0 ? "ore" : "stadium", sides: 0, amount: 0 };
    town.network = undefined;
  }
  town.report = { dug, hauled, crowd, relief, finished };
}
