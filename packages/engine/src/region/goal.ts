// Region's goal on screen. The course has no goal, and this one does not affect the simulation.

import { grouped } from "@simplecity/common/numbers";
import type { Goal } from "../core/view.ts";
import { ZONES } from "./settings.ts";
import type { Region } from "./state.ts";

/** The fewest zones that can win, so that a town of three cells does not. */
export function fewestZones({ width, height }: Region): number {
  return Math.min(100, Math.ceil((width * height) / 2));
}

function targetOf(region: Region): number {
  const missing = ZONES.filter((zone) => region.totals[zone] === 0).length;
  return Math.max(region.zoned, region.livedIn + missing, fewestZones(region));
}

/** Records the step on which the goal is first met. */
export function noteWin(region: Region): void {
  if (region.wonOn === undefined && region.livedIn === region.zoned && region.livedIn === targetOf(region))
    region.wonOn = region.step;
}

export function regionGoal(region: Region): Goal {
  const { livedIn, wonOn } = region;
  const target = targetOf(region);
  const progress = { label: `${grouped(target)} living zones`, value: livedIn, target, stat: "residential" };
  if (wonOn === undefined) return progress;
  const detail = `Every zoned cell was alive on step ${grouped(wonOn)}, with homes, industry and shops among them.`;
  return { ...progress, won: { turn: wonOn, title: "A living region", detail } };
}
