// Suggests the next move toward the goal: first get the city earning, then add health or room, whichever is lower.

import { counted } from "@simplecity/common/phrases";
import { dollars } from "../core/amounts.ts";
import type { Hint } from "../core/view.ts";
import { applyToCity, canAfford } from "./actions.ts";
import { populationOf, revenueOf } from "./figures.ts";
import {
  type BuildingPlacement,
  bestPlacement,
  cellsWhere,
  firstHomePlacement,
  gainsAt,
  minePlacement,
  type Support,
  supportOf,
} from "./placement.ts";
import { BUILDINGS, type Building, CATEGORY, type Category } from "./settings.ts";
import { buildingIn, type City, copyCity, pointOf } from "./state.ts";
import { neighborTable, surveyOf } from "./survey.ts";

/** How many turns ahead a hint looks, for a win or a crash. */
const LOOKAHEAD = 3;
/** A turn that loses this share of the people is a crash. */
const CRASH_SHARE = 0.25;
/** A further mine pays better than more people once there are this many for each mine. */
const PEOPLE_PER_MINE = 15;
/** Hints stop adding mines at the income of this many silver mines, since more would hardly speed up the win. */
const ENOUGH_MINES = 6;
/** In `fitness`, a point of appeal (homes fill faster) counts as this many people. */
const PEOPLE_PER_APPEAL = 10;
/** A hint replaces a building only if that gains this many times as much as building on free land. */
const REPLACING_GAIN = 4;

/** A building to put up, and why. If its cell is taken, that is demolished first. */
interface SuggestedBuilding extends BuildingPlacement {
  why(name: string): string;
}

const firstHome = (name: string): string => `Start with a home: build one ${name}.`;
const firstHealth = (name: string): string =>
  `People move in beside health: put one ${name} next to the home.`;

function costOf(city: City, building: Building): number {
  return city.rules.settings.buildings[building].cost;
}

/** The cheapest first. */
function buildingsFor(city: City, category: Category): Building[] {
  return BUILDINGS.filter((building) => CATEGORY[building] === category).sort(
    (a, b) => costOf(city, a) - costOf(city, b),
  );
}

function cheapest(city: City, category: Category): Building {
  return buildingsFor(city, category)[0] as Building;
}

function emptyCells(city: City): number[] {
  return cellsWhere(city, (building) => !building);
}

/** The city after each of the next turns, if nothing is built. */
function futureOf(city: City): City[] {
  surveyOf(city);
  let latest = city;
  return Array.from({ length: LOOKAHEAD }, () => {
    latest = copyCity(latest);
    applyToCity(latest, { type: "turn" });
    return latest;
  });
}

/** Explains why the population is about to crash. Undefined if it is not. */
function crashCause(city: City, future: readonly City[]): string | undefined {
  const { health } = surveyOf(city);
  const people = [city, ...future].map(populationOf);
  const turn = future.findIndex(
    (_, i) => (people[i + 1] as number) < (people[i] as number) * (1 - CRASH_SHARE),
  );
  if (turn < 0) return undefined;
  if ((people[turn] as number) <= health)
    return `People flee homes beside a ${city.rules.settings.buildings.goldMine.name}.`;
  return turn === 0
    ? "People outnumber health, so many will leave."
    : "People rush in past the city's health, then leave: it crashes.";
}

function demolition(city: City, cell: number, text: (name: string) => string): Hint {
  const { name } = city.rules.settings.buildings[buildingIn(city, cell) as Building];
  return { text: text(name), tool: "remove", cells: [pointOf(city, cell)] };
}

/** Only a move that can be paid for is offered. Until then, the hint asks for turns. */
function hintFor(city: City, { building, cell, why }: SuggestedBuilding): Hint {
  const { name, cost } = city.rules.settings.buildings[building];
  if (!canAfford(city, building))
    return { text: `Play turns to earn: you are ${dollars(cost - city.budget)} short of one ${name}.` };
  if (city.codes[cell])
    return demolition(city, cell, (old) => `Make way for one ${name}: demolish this ${old}.`);
  return { text: why(name), tool: building, cells: [pointOf(city, cell)] };
}

/** Suggests demolishing a gold mine that keeps homes empty, unless it is the city's only income. */
function goldMineHint(city: City): Hint | undefined {
  const { homes, appeal, multipliers, strength } = surveyOf(city);
  const table = neighborTable(city);
  const cell = homes
    .flatMap((home) => ((appeal[home] as number) <= 0 ? (table[home] ?? []) : []))
    .find((other) => buildingIn(city, other) === "goldMine" && multipliers > (strength[other] as number));
  if (cell === undefined) return undefined;
  return demolition(city, cell, (name) => `This ${name} keeps homes empty: demolish it.`);
}

/** Suggests a home beside a health building, or a health building beside a home, on one of these cells. */
function pairingAdvice(city: City, cells: readonly number[]): SuggestedBuilding | undefined {
  const [clinic, house] = (["health", "residential"] as const).map((category) =>
    bestPlacement(city, cheapest(city, category), cells, (gain) => gain.room),
  );
  if (clinic && !(house && costOf(city, house.building) < costOf(city, clinic.building)))
    return { ...clinic, why: firstHealth };
  return house && { ...house, why: firstHome };
}

/** The purchases that would get people moving in. Free land is tried before any other. */
function settlingAdvice(city: City): SuggestedBuilding[] {
  const { multipliers, strength } = surveyOf(city);
  const isLastMine = (cell: number): boolean =>
    CATEGORY[buildingIn(city, cell) ?? "house"] === "revenue" && strength[cell] === multipliers;
  const empty = emptyCells(city);
  const spare = cellsWhere(city, () => true).filter((cell) => !isLastMine(cell));
  const pairing = pairingAdvice(city, empty) ?? pairingAdvice(city, spare);
  if (pairing) return [pairing];
  const home = firstHomePlacement(city, cheapest(city, "residential"), empty.length > 0 ? empty : spare);
  if (!home) return [];
  return [
    { ...home, why: firstHome },
    { ...home, building: cheapest(city, "health"), why: firstHealth },
  ];
}

/** The purchases that would get a city earning, in order. Only the first one's cell is final. */
function startingAdvice(city: City, { room }: Support): SuggestedBuilding[] {
  const settling = room === 0 ? settlingAdvice(city) : [];
  if (surveyOf(city).multipliers > 0) return settling;
  const building = cheapest(city, "revenue");
  const mine =
    minePlacement(city, building, emptyCells(city)) ??
    minePlacement(
      city,
      building,
      cellsWhere(city, () => true),
    );
  if (!mine) return settling;
  return [
    ...settling,
    { ...mine, why: (name) => `Mines earn from people: put one ${name} next to the home.` },
  ];
}

/** The largest building of a category that two turns' income would pay for. */
function withinReach(city: City, category: Category, income: number): Building {
  const reachable = buildingsFor(city, category).filter(
    (each) => costOf(city, each) <= city.budget + 2 * income,
  );
  return reachable.at(-1) ?? cheapest(city, category);
}

function mineAdvice(city: City): SuggestedBuilding | undefined {
  const mines = surveyOf(city).multipliers / Math.max(1, city.rules.settings.buildings.silverMine.multiplier);
  if (mines >= Math.min(ENOUGH_MINES, populationOf(city) / PEOPLE_PER_MINE)) return undefined;
  const place = minePlacement(city, cheapest(city, "revenue"), emptyCells(city));
  return place && { ...place, why: (name) => `Every mine earns from everyone: add one ${name}.` };
}

/**
 * Estimates how many people a city can support, mostly by the lower of its health and its room. Every hinted move
 * raises this estimate, so hints never undo each other.
 */
function fitness(city: City, { health, room, appeal }: Support): number {
  // At an appeal of `growthDivisor` the people match the health in one turn. Past it they overshoot.
  const steady = city.rules.settings.growthDivisor;
  const pull = Math.min(appeal, steady) - Math.max(0, appeal - steady) / 100;
  return Math.min(health, room) + Math.sqrt(health * room) / 4 + PEOPLE_PER_APPEAL * pull;
}

/** The cells whose buildings can be demolished without losing the last usable home or needed income. */
function replaceableCells(city: City, { room }: Support): number[] {
  const { multipliers, strength } = surveyOf(city);
  const built = cellsWhere(city, (building) => building !== undefined);
  const losses = gainsAt(city, built);
  return built.filter((cell, i) =>
    CATEGORY[buildingIn(city, cell) as Building] === "revenue"
      ? multipliers - (strength[cell] as number) >= ENOUGH_MINES
      : room + (losses[i] as Support).room > 0,
  );
}

/** The best of these buildings on free land, or in place of another if that does far more good. */
function growthAdvice(
  city: City,
  support: Support,
  buildings: readonly Building[],
): SuggestedBuilding | undefined {
  const now = fitness(city, support);
  const merit = ({ health, room, appeal }: Support): number =>
    fitness(city, {
      health: support.health + health,
      room: support.room + room,
      appeal: support.appeal + appeal,
    }) - now;
  const bestOn = (cells: readonly number[]): BuildingPlacement | undefined =>
    buildings
      .flatMap((building) => bestPlacement(city, building, cells, merit) ?? [])
      .sort((a, b) => merit(b.gain) - merit(a.gain))[0];
  const added = bestOn(emptyCells(city));
  const replaced = bestOn(replaceableCells(city, support));
  const place =
    added && !(replaced && merit(replaced.gain) > REPLACING_GAIN * merit(added.gain)) ? added : replaced;
  if (!place) return undefined;
  const lack = CATEGORY[place.building] === "health" ? "health" : "room";
  return { ...place, why: (name) => `More people need more ${lack}: add one ${name}.` };
}

function nextMove(city: City, future: readonly City[]): Hint {
  const income = Math.max(...[city, ...future].map(revenueOf));
  const support = supportOf(city);
  const goldMine = goldMineHint(city);
  if (goldMine) return goldMine;
  const starting = startingAdvice(city, support);
  const short = starting.reduce((sum, { building }) => sum + costOf(city, building), 0) - city.budget;
  if (income === 0 && starting.length > 0 && short > 0) {
    const text = `Dead end: earning takes a home with health beside it, and a mine. You are ${dollars(short)} short.`;
    return { text, deadEnd: true };
  }
  if (starting[0]) return hintFor(city, starting[0]);
  if (populationOf(city) === 0 && city.budget < costOf(city, cheapest(city, "revenue")))
    return {
      text: `${crashCause(city, future) ? "" : "That is a working town. "}Play a turn, and people will move in.`,
    };
  const reachable = (["health", "residential"] as const).map((category) =>
    withinReach(city, category, income),
  );
  const any = BUILDINGS.filter((building) => CATEGORY[building] !== "revenue");
  const advice =
    mineAdvice(city) ?? growthAdvice(city, support, reachable) ?? growthAdvice(city, support, any);
  return advice ? hintFor(city, advice) : { text: "No building would add health or room here. Play turns." };
}

export function classicHint(city: City): Hint | undefined {
  const future = futureOf(city);
  const cause = crashCause(city, future);
  if (city.wonOn !== undefined) return cause ? { text: cause } : undefined;
  const winning = future.findIndex(({ wonOn }) => wonOn !== undefined);
  const hint =
    winning < 0
      ? nextMove(city, future)
      : { text: `That is enough: play ${counted(winning + 1, "turn")} to win.` };
  return cause && !hint.deadEnd ? { ...hint, text: `${cause} ${hint.text}` } : hint;
}
