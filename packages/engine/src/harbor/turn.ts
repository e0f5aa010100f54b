import { draw } from "../core/random.ts";
import { censusOf, intakeOf, yieldOf } from "./figures.ts";
import { isJoined, networkOf } from "./roads.ts";
import { type HarborTile, type HaulLink, setTile, type Town } from "./state.ts";

/** What the next turn will dig, haul and earn. Working it out changes nothing. */
export interface TurnForecast {
  dug: number;
  hauled: number;
  crowd: number;
  relief: number;
  credit: number;
  /** Each mine's pile once the hauling is done, by square. Other squares have none. */
  piles: number[];
  /** The links that carry any coal. */
  busy: HaulLink[];
  /** What each of those carries. */
  loads: number[];
}

export function forecastTurn(town: Town): TurnForecast {
  const census = censusOf(town);
  const { settings, tiles } = town;
  const { links } = networkOf(town);
  const piles = new Array<number>(tiles.length);
  let dug = 0;
  let hauled = 0;
  let toFactories = 0;
  for (const square of census.mines) {
    const tile = tiles[square] as HarborTile;
    const pile = Math.min(
      settings.pileLimit,
      tile.amount + Math.floor((yieldOf(town, square) * census.staffing) / 100),
    );
    piles[square] = pile;
    dug += pile - tile.amount;
  }

  const room = new Array<number>(tiles.length);
  for (const depot of census.depots) room[depot] = intakeOf(town, depot);
  const busy: HaulLink[] = [];
  const loads: number[] = [];
  for (const link of links) {
    const pile = piles[link.mine] as number;
    const space = room[link.depot] as number;
    const load = Math.min(pile, space);
    if (load === 0) continue;
    piles[link.mine] = pile - load;
    room[link.depot] = space - load;
    hauled += load;
    if (tiles[link.depot]?.kind === "factory") toFactories += load;
    busy.push(link);
    loads.push(load);
  }

  const needy =
    town.coal < settings.relief.underCoal &&
    census.buildings + census.sites.length < settings.relief.underBuildings;
  const relief = needy ? Math.max(0, settings.relief.coal - hauled) : 0;
  const stadiums = census.stadiums.filter((square) => isJoined(town, square)).length;
  const crowd = Math.min(census.people, settings.tiles.stadium.seats * stadiums);
  const bonus = toFactories * (settings.tiles.factory.scoreMultiplier - 1);
  const credit = (hauled + bonus + Math.floor(crowd / settings.crowdPerCoal)) * census.rate;
  return { dug, hauled, crowd, relief, credit, piles, busy, loads };
}

export function playTownTurn(town: Town): void {
  const { dug, hauled, crowd, relief, credit, piles } = forecastTurn(town);
  const finished: number[] = [];
  town.turn++;
  town.coal += hauled + relief;
  town.credit += credit;
  const { mines, sites } = censusOf(town);
  for (const square of mines) {
    const { kind, amount } = town.tiles[square] as HarborTile;
    if (piles[square] !== amount) town.tiles[square] = { kind, sides: 0, amount: piles[square] as number };
  }
  for (const square of sites) {
    if (!isJoined(town, square)) continue;
    const amount = (town.tiles[square] as HarborTile).amount + 1;
    town.tiles[square] = { kind: "site", sides: 0, amount };
    if (amount >= town.settings.tiles.site.work) finished.push(square);
  }
  for (const square of finished)
    setTile(town, square, { kind: draw(town) % 2 === 0 ? "ore" : "stadium", sides: 0, amount: 0 });
  town.report = { dug, hauled, crowd, relief, finished };
}
