// The known mistakes that the engine can play, so that a suite can be made to catch them. The rubric's other
// mistakes are in judge/, beside their rules.
import { EDGES, type Point } from "@simplecity/engine";
import { spreadEach } from "@simplecity/engine/region/pollution";
import { CODE, ZONES } from "@simplecity/engine/region/settings";
import type { PlayableMistake } from "../core/gradable.ts";
import type { Mistake } from "../core/rule.ts";
import type { RegionCauseId } from "./ids.ts";
import type { RegionModel } from "./model.ts";

export type RegionMistake = Mistake<RegionModel, RegionCauseId>;
type Change = (model: RegionModel) => Partial<RegionModel>;

/**
 * The share of its points that a rule keeps after a small slip, after a real error, and when little of it is
 * left.
 */
export const SLIP_CREDIT = 0.8;
export const ERROR_CREDIT = 0.5;
export const MINIMAL_CREDIT = 0.2;

export function mistake(id: RegionCauseId, credit: number, sentence: string, change: Change): RegionMistake {
  return { id, credit, sentence, apply: (model) => ({ ...model, ...change(model) }) };
}

/** `rule` names the case that shows it. */
function playable(
  rule: string,
  ...rest: Parameters<typeof mistake>
): PlayableMistake<RegionModel, RegionCauseId> {
  return { ...mistake(...rest), rule };
}

const swapped = ({ x, y }: Point): Point => ({ x: y, y: x });
const AXES = [
  "area-x-is-the-column",
  "area-axes-swapped",
  SLIP_CREDIT,
  "The area's x is used as the row and its y as the column. x is the column, and y is the row.",
] as const;

export const PLAYABLE = {
  fourNeighbors: {
    ...playable(
      "corners-are-neighbors",
      "four-neighbors",
      ERROR_CREDIT,
      "Diagonal cells are left out, for power and for growth. All eight surrounding cells should count.",
      () => ({ neighbors: EDGES }),
    ),
    alsoShowsIn: ZONES.flatMap((zone) => [`${zone}-power`, `${zone}-neighbors`]),
  },
  noPowerOverRoads: playable(
    "line-over-road-gives-power",
    "no-power-over-roads",
    0.7,
    "A power line over a road (#) gives no power. It should power its neighbors just as T does.",
    ({ givesPower }) => ({ givesPower: (code) => code !== CODE.poweredRoad && givesPower(code) }),
  ),
  plantsGivePower: {
    ...playable(
      "plant-gives-no-power",
      "plants-give-power",
      SLIP_CREDIT,
      "The power plant (P) powers its neighbors. Only power lines should.",
      ({ givesPower }) => ({ givesPower: (code) => code === CODE.powerPlant || givesPower(code) }),
    ),
    unsettled: true,
  },
  sameZoneNeighbors: {
    ...playable(
      "any-zone-is-a-neighbor",
      "same-zone-neighbors",
      SLIP_CREDIT,
      "Only neighbors of a cell's own zone are counted. Neighbors of every zone should count, for readiness and for order.",
      () => ({ counts: (zone, neighbor) => zone === neighbor }),
    ),
    unsettled: true,
  },
  pollutionAddsUp: playable(
    "pollution-takes-the-largest",
    "pollution-adds-up",
    ERROR_CREDIT,
    "Pollution from several sources is added up. A cell should take only the largest that any source gives it.",
    () => ({ pollute: (pollution, now, before) => pollution + now - before, mapPollution: spreadEach }),
  ),
  industryFirst: playable(
    "commerce-is-served-first",
    "industry-first",
    MINIMAL_CREDIT,
    "Industry gets workers before commerce. Commercial cells should be served first.",
    () => ({ servedOrder: ["industrial", "commercial"] }),
  ),
  oneWorkerIndustry: playable(
    "industry-takes-its-workers",
    "one-worker-industry",
    ERROR_CREDIT,
    "Each unit of industry employs only one worker. Check how many it takes, both to grow and afterwards.",
    ({ takes }) => ({ takes: { ...takes, industrial: { ...takes.industrial, workers: 1 } } }),
  ),
  tiesIgnoreNeighbors: playable(
    "ties-go-to-more-neighbors",
    "ties-ignore-neighbors",
    0.7,
    "Between cells of equal population, position decides at once. The larger total population of neighbors should come first.",
    ({ rank }) => ({ rank: (population, _, mostAround) => rank(population, 0, mostAround) }),
  ),
  columnsBeforeRows: playable(
    "ties-go-by-row-then-column",
    "columns-before-rows",
    SLIP_CREDIT,
    "The last tie is broken by x, then y. The smaller y should come first, then the smaller x.",
    () => ({
      tieOrder: {
        placeOf: (index, columns, rows) => (index % columns) * rows + Math.floor(index / columns),
        indexAt: (place, columns, rows) => (place % rows) * columns + Math.floor(place / rows),
      },
    }),
  ),
  refreshOnMultiples: playable(
    "maps-start-at-step-1",
    "refresh-on-multiples",
    SLIP_CREDIT,
    "The map is printed on multiples of the refresh rate. It should be printed on step 1, then every rate steps after that.",
    () => ({ showsMap: (step, refreshRate) => step % refreshRate === 0 }),
  ),
  areaAxesSwapped: playable(...AXES, ({ area }) => ({
    area: (first, second) => area(swapped(first), swapped(second)),
  })),
  /** The same mistake, in a program that swaps x and y before it checks that they are in the region. */
  cornerAxesSwapped: playable(...AXES, () => ({ corner: swapped })),
  smallerPopulationFirst: playable(
    "larger-cells-grow-first",
    "smaller-population-first",
    ERROR_CREDIT,
    "When workers are short, smaller cells grow first. The larger population should come first.",
    ({ rank }) => ({ rank: (population, around, mostAround) => rank(9 - population, around, mostAround) }),
  ),
  commerceNeedsNoGoods: playable(
    "commerce-takes-goods",
    "commerce-needs-no-goods",
    ERROR_CREDIT,
    "Commercial cells grow without taking goods. Each growth should need goods, and keep them.",
    ({ takes }) => ({ takes: { ...takes, commercial: { ...takes.commercial, goods: 0 } } }),
  ),
  refreshRateIgnored: playable(
    "maps-follow-the-refresh-rate",
    "refresh-rate-ignored",
    MINIMAL_CREDIT,
    "The map is printed after every step, whatever the refresh rate.",
    () => ({ showsMap: () => true }),
  ),
  areaExcludesFarEdge: playable(
    "area-includes-both-corners",
    "area-excludes-far-edge",
    SLIP_CREDIT,
    "The area leaves out its last row and column. Both corners should be part of it.",
    ({ area }) => ({
      area(first, second) {
        const whole = area(first, second);
        return { ...whole, width: whole.width - 1, height: whole.height - 1 };
      },
    }),
  ),
} satisfies Record<string, PlayableMistake<RegionModel, RegionCauseId>>;
