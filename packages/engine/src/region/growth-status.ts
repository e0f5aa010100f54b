// Why a zone is or is not growing.
import type { Readiness } from "./readiness.ts";
import { zoneOf } from "./settings.ts";
import { type Region, suppliesOf } from "./state.ts";

export type GrowthStatus = "full" | "lacking" | "ready" | "no workers" | "no goods";

/** Undefined for a cell that is no zone. Leaves the cell's counts in `readiness`. */
export function growthStatusOf(
  region: Region,
  readiness: Readiness,
  index: number,
): GrowthStatus | undefined {
  const zone = zoneOf(region.codes[index] as number);
  if (!zone) return undefined;
  if (readiness.needed(index) < 0) return "full";
  if (readiness.lacking(index) > 0) return "lacking";
  if (zone === "residential") return "ready";
  const supplies = suppliesOf(region);
  const takes = region.rules.takes[zone];
  if (Math.max(supplies.workers, 0) < takes.workers) return "no workers";
  return Math.max(supplies.goods, 0) < takes.goods ? "no goods" : "ready";
}
