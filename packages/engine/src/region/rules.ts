import { EDGES_AND_CORNERS, rectBetween } from "../core/grid.ts";
import type { RegionRules } from "./land.ts";
import { sweepLargest } from "./pollution.ts";
import { CODE, type RegionSettings } from "./settings.ts";

const COURSE_RULES: Omit<RegionRules, "settings" | "takes"> = {
  neighbors: EDGES_AND_CORNERS,
  givesPower: (code) => code === CODE.powerLine || code === CODE.poweredRoad,
  counts: () => true,
  servedOrder: ["commercial", "industrial"],
  rank: (population, peopleAround, mostAround) => population * (mostAround + 1) + peopleAround,
  tieOrder: { placeOf: (index) => index, indexAt: (place) => place },
  pollute: (pollution, now) => Math.max(pollution, now),
  mapPollution: sweepLargest,
  showsMap: (step, refreshRate) => (step - 1) % refreshRate === 0,
  corner: (typed) => typed,
  area: rectBetween,
};

export function regionRules(settings: RegionSettings): RegionRules {
  const { industrial, commercial } = settings.zones;
  return {
    ...COURSE_RULES,
    settings,
    takes: {
      industrial: { workers: industrial.workers, goods: 0 },
      commercial: { workers: commercial.workers, goods: commercial.goods },
    },
  };
}
