// Suggests the next move toward the goal: paint all three zones, power each, add enough homes, and then run.

import { grouped } from "@simplecity/common/numbers";
import { rectBetween } from "../core/grid.ts";
import type { Hint } from "../core/view.ts";
import { fewestZones } from "./goal.ts";
import { growthStatusOf } from "./growth-status.ts";
import { pointAt } from "./land.ts";
import { allPass, bestBlock, cellsBeside, cellsWith, cornersOf } from "./placement.ts";
import { Readiness } from "./readiness.ts";
import { CODE, ZONES, type Zone, zoneOf } from "./settings.ts";
import type { Region } from "./state.ts";

/** A region with more zones than this gets no hints, because finding one reads every zone. */
const MOST_ZONES_FOR_HINTS = 128 * 128;
/** Growth spreads one cell a step. A power line is suggested for a zone that it would not reach in this many steps. */
const LONGEST_SPREAD = 20;
/** About how many people a home in a block comes to hold, as a share of the most that it can. */
const USUAL_FILL = 0.6;
const FIRST_BLOCK = 16;

/** A region's zoned cells, listed once for a hint. */
interface Zoning {
  region: Region;
  readiness: Readiness;
  byZone: Record<Zone, number[]>;
  all: number[];
  /** The zoned cells where nobody lives. */
  vacant: number[];
}

function zoningOf(region: Region): Zoning {
  const byZone = {
    residential: cellsWith(region, CODE.residential),
    industrial: cellsWith(region, CODE.industrial),
    commercial: cellsWith(region, CODE.commercial),
  };
  const all = byZone.residential.concat(byZone.industrial, byZone.commercial);
  const vacant = all.filter((cell) => region.people[cell] === 0);
  return { region, readiness: new Readiness(region), byZone, all, vacant };
}

function nameOf(region: Region, cell: number): string {
  return region.rules.settings.zones[zoneOf(region.codes[cell] as number) as Zone].name;
}

function isEmpty(region: Region): (cell: number) => boolean {
  return (cell) => region.codes[cell] === CODE.empty;
}

/** Whether a cell can be painted over without losing a zone, or power that a vacant zone needs. */
function isSpare({ region, readiness }: Zoning): (cell: number) => boolean {
  const { codes, people, rules } = region;
  const isVacant = (cell: number): boolean => zoneOf(codes[cell] ?? 0) !== undefined && people[cell] === 0;
  return (cell) =>
    !zoneOf(codes[cell] as number) &&
    !(rules.givesPower(codes[cell] as number) && readiness.offsets.some((offset) => isVacant(cell + offset)));
}

/** The vacant zones that growth would not reach within `LONGEST_SPREAD` steps. */
function outOfReach({ readiness, vacant }: Zoning): number[] {
  const unreached = new Set<number>();
  let front: number[] = [];
  for (const cell of vacant) {
    if (readiness.lacking(cell) === 0) front.push(cell);
    else unreached.add(cell);
  }
  for (let step = 0; step < LONGEST_SPREAD && unreached.size > 0; step++) {
    const next: number[] = [];
    for (const cell of front)
      for (const offset of readiness.offsets) if (unreached.delete(cell + offset)) next.push(cell + offset);
    front = next;
  }
  return [...unreached];
}

/** A power line beside one of these zones: on free land, or else over a road, a plant or one of them. */
function powerHint({ region }: Zoning, cells: readonly number[]): Hint | undefined {
  const [first] = cells;
  if (first === undefined) return undefined;
  const alike = cells.filter((cell) => region.codes[cell] === region.codes[first]);
  const spot =
    cellsBeside(region, alike, isEmpty(region))[0] ??
    cellsBeside(
      region,
      alike,
      (cell) => region.codes[cell] === CODE.road || region.codes[cell] === CODE.powerPlant,
    )[0] ??
    alike[alike.length >> 1];
  return {
    text: `${nameOf(region, first)} needs power to start: draw a power line touching it.`,
    tool: "powerLine",
    cells: [pointAt(region, spot as number)],
  };
}

function homesHint(
  region: Region,
  text: string,
  starts: readonly number[],
  wanted: number,
  test: (cell: number) => boolean,
): Hint | undefined {
  const block = bestBlock(region, starts, wanted, test);
  return block && { text, tool: "residential", cells: cornersOf(block) };
}

/** A block of homes beside the zones, on cells that pass a test. */
function moreHomes(
  { region, all }: Zoning,
  why: string,
  wanted: number,
  test = isEmpty(region),
): Hint | undefined {
  const text = `${why}: paint a block of ${region.rules.settings.zones.residential.name}.`;
  return homesHint(region, text, cellsBeside(region, all, test), wanted, test);
}

function firstHomes(zoning: Zoning): Hint {
  const { region } = zoning;
  const middle = { x: region.width >> 1, y: region.height >> 1 };
  const block = rectBetween(
    { x: Math.max(0, middle.x - 4), y: Math.max(0, middle.y - 2) },
    { x: Math.max(0, middle.x - 1), y: Math.min(region.height - 1, middle.y + 1) },
  );
  const why = "Start with homes";
  const elsewhere = allPass(region, block, isEmpty(region)) ? undefined : moreHomes(zoning, why, FIRST_BLOCK);
  const text = `${why}: paint a block of ${region.rules.settings.zones.residential.name}.`;
  return elsewhere ?? { text, tool: "residential", cells: cornersOf(block) };
}

/**
 * Suggests painting a kind of zone that the region lacks. On a full map it replaces another zone, but only once
 * growth has stopped.
 */
function missingZoneHint(zoning: Zoning, settled: boolean): Hint | undefined {
  const { region, byZone, all } = zoning;
  const zone = ZONES.find((each) => byZone[each].length === 0);
  if (!zone) return undefined;
  const [powered] = cellsBeside(region, cellsWith(region, CODE.powerLine, FIRST_BLOCK), isEmpty(region));
  const commonest = Object.values(byZone).reduce((a, b) => (b.length > a.length ? b : a));
  const spot =
    powered ??
    cellsBeside(region, all, isEmpty(region))[0] ??
    cellsBeside(region, all, isSpare(zoning))[0] ??
    (settled && commonest.length > 1 ? commonest.at(-1) : undefined);
  if (spot === undefined) return undefined;
  const why = zone === "industrial" ? "Residents want jobs" : "Goods need shops";
  return {
    text: `${why}: paint ${region.rules.settings.zones[zone].name} beside ${powered ? "a power line" : "another zone"}.`,
    tool: zone,
    cells: [pointAt(region, spot)],
  };
}

/** More homes, if there are too few zones for the goal or too few workers for the jobs. */
function shortageHint(zoning: Zoning): Hint | undefined {
  const { region, byZone, vacant } = zoning;
  const { residential, industrial, commercial } = region.rules.settings.zones;
  const lacking = fewestZones(region) - region.zoned;
  if (lacking > 0) {
    const why = `The goal takes ${grouped(lacking)} more ${lacking > 1 ? "zones" : "zone"}`;
    return moreHomes(zoning, why, lacking) ?? moreHomes(zoning, why, lacking, isSpare(zoning));
  }
  if (vacant.every((cell) => region.codes[cell] === CODE.residential)) return undefined;
  const jobs =
    byZone.industrial.length * industrial.needs.length * industrial.workers +
    byZone.commercial.length * commercial.needs.length * commercial.workers;
  const wanted = Math.ceil(jobs / (residential.needs.length * USUAL_FILL)) - byZone.residential.length;
  if (wanted <= 0) return undefined;
  return moreHomes(zoning, "There are more jobs than workers", Math.max(wanted, FIRST_BLOCK));
}

/** The hint for a region in which nothing can grow, though some zones are vacant. */
function settledHint(zoning: Zoning): Hint | undefined {
  const { region, readiness, byZone, vacant } = zoning;
  const { codes, people, totals } = region;
  const isWaiting = (cell: number): boolean => readiness.lacking(cell) === 0;
  const emptyZone = ZONES.find((zone) => totals[zone] === 0);
  if (emptyZone) {
    if (!byZone[emptyZone].some(isWaiting)) return powerHint(zoning, byZone[emptyZone]);
    const why = `${region.rules.settings.zones[emptyZone].name} is waiting for workers`;
    const isSurplus = (cell: number): boolean =>
      (codes[cell] === CODE.industrial || codes[cell] === CODE.commercial) &&
      cell !== byZone[zoneOf(codes[cell] as number) as Zone].find(isWaiting);
    return (
      powerHint(
        zoning,
        vacant.filter((cell) => codes[cell] === CODE.residential),
      ) ??
      moreHomes(zoning, why, FIRST_BLOCK) ??
      moreHomes(zoning, why, FIRST_BLOCK, isSpare(zoning)) ??
      moreHomes(zoning, why, FIRST_BLOCK, isSurplus)
    );
  }
  const waiting = vacant.filter(isWaiting);
  const [first] = waiting;
  if (first === undefined) return powerHint(zoning, vacant);
  const lack = growthStatusOf(region, readiness, first) === "no goods" ? "goods" : "workers";
  const text = `Too few ${lack} are left to fill every zone: paint ${region.rules.settings.zones.residential.name} over these.`;
  const isUnpeopled = (cell: number): boolean =>
    codes[cell] === CODE.residential || (zoneOf(codes[cell] as number) !== undefined && people[cell] === 0);
  return homesHint(region, text, waiting, fewestZones(region), isUnpeopled);
}

export function regionHint(region: Region): Hint | undefined {
  if (region.wonOn !== undefined || region.zoned > MOST_ZONES_FOR_HINTS) return undefined;
  const zoning = zoningOf(region);
  if (zoning.byZone.residential.length === 0) return firstHomes(zoning);
  const settled = !zoning.all.some((cell) => growthStatusOf(region, zoning.readiness, cell) === "ready");
  const move =
    powerHint(zoning, outOfReach(zoning)) ?? missingZoneHint(zoning, settled) ?? shortageHint(zoning);
  if (move) return move;
  if (settled) return settledHint(zoning);
  return { text: "All set. Run it until every zone is lived in; you can paint while it does." };
}
