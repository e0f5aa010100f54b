import { isInside, type Rect } from "../core/grid.ts";
import type { Refusal } from "../core/refusal.ts";
import { CODE_SHIFT, PEOPLE_SHIFT } from "./cell-word.ts";
import { Frontier } from "./frontier.ts";
import { noteWin } from "./goal.ts";
import { indexAt } from "./land.ts";
import { spreadPollution } from "./pollution.ts";
import { type Cell, CODE, zoneOf } from "./settings.ts";
import { type Region, suppliesOf } from "./state.ts";

export type RegionAction = { type: "turn" } | ({ type: "paint"; cell: Cell } & Rect);

type RegionRefusal = Refusal<"steady" | "off-map" | "unchanged">;

/** A cell that changes is visited with its neighbors. */
const VISITS_PER_CHANGE = 9;

/** Refuses when nothing can grow. */
export function growOneStep(region: Region): RegionRefusal | undefined {
  if (!Number.isSafeInteger(region.step + 1))
    return { code: "steady", reason: "There are no more steps to count." };
  region.frontier ??= new Frontier(region);
  const { frontier, people, totals, pollution } = region;
  const growers = frontier.takeGrowers(suppliesOf(region));
  if (growers.length === 0) return { code: "steady", reason: "Nothing can grow: the region has settled." };
  for (let i = 0; i < growers.length; i++) {
    const index = growers[i] as number;
    const word = frontier.grew(index);
    const code = (word >> CODE_SHIFT) & 7;
    const before = (word >> PEOPLE_SHIFT) & 0xf;
    people[index] = before + 1;
    if (before === 0) region.livedIn++;
    if (code === CODE.residential) totals.residential++;
    else if (code === CODE.commercial) totals.commercial++;
    else {
      totals.industrial++;
      if (pollution) spreadPollution(region, pollution, index, before);
    }
  }
  region.step++;
  region.changed = growers.length;
  region.effort = growers.length * VISITS_PER_CHANGE;
  return undefined;
}

function paintCell(region: Region, index: number, code: number): void {
  const zone = zoneOf(region.codes[index] as number);
  const leaving = region.people[index] as number;
  if (zone) region.totals[zone] -= leaving;
  region.zoned += Number(zoneOf(code) !== undefined) - Number(zone !== undefined);
  if (leaving > 0) region.livedIn--;
  region.codes[index] = code;
  region.people[index] = 0;
  region.frontier?.repainted(index);
}

/** Paints an area. A cell that already has this code keeps its people. */
function paint(region: Region, area: Rect, code: number): RegionRefusal | undefined {
  const last = { x: area.x + area.width - 1, y: area.y + area.height - 1 };
  if (!isInside(region, area) || !isInside(region, last))
    return { code: "off-map", reason: "That is off the map." };
  const industry = region.totals.industrial;
  let painted = 0;
  for (let y = area.y; y <= last.y; y++) {
    for (let index = indexAt(region, area.x, y); index <= indexAt(region, last.x, y); index++) {
      if (region.codes[index] === code) continue;
      paintCell(region, index, code);
      painted++;
    }
  }
  if (painted === 0) {
    return {
      code: "unchanged",
      reason: code === CODE.empty ? "There is nothing here to erase." : "That is already there.",
    };
  }
  region.changed = painted;
  region.effort = area.width * area.height + painted * VISITS_PER_CHANGE ** (region.step > 0 ? 2 : 1);
  if (region.totals.industrial < industry) {
    region.pollution = undefined;
    region.effort += region.codes.length * 3;
  }
  return undefined;
}

export function applyToRegion(region: Region, action: RegionAction): RegionRefusal | undefined {
  const refusal = action.type === "turn" ? growOneStep(region) : paint(region, action, CODE[action.cell]);
  if (!refusal) noteWin(region);
  return refusal;
}
