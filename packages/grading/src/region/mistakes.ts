import { EDGES, type Point } from "@simplecity/engine/core/grid";
import type { RegionRules } from "@simplecity/engine/region/land";
import { spreadEach } from "@simplecity/engine/region/pollution";
import { CODE } from "@simplecity/engine/region/settings";
import { mistakeIn, type PlayableMistake } from "../core/gradable.ts";

const mistake = mistakeIn<RegionRules>;

function unsettled(wrong: PlayableMistake<RegionRules>): PlayableMistake<RegionRules> {
  return { ...wrong, unsettled: true };
}

const swapped = ({ x, y }: Point): Point => ({ x: y, y: x });
const AXES = [
  "area-axes-swapped",
  "area-x-is-the-column",
  "The area's x is used as the row and its y as the column. x is the column, and y is the row.",
] as const;

export const REGION_MISTAKES: readonly PlayableMistake<RegionRules>[] = [
  mistake(
    "four-neighbors",
    "corners-are-neighbors",
    "Diagonal cells are left out, for power and for growth. All eight surrounding cells are neighbors.",
    () => ({
      neighbors: EDGES,
    }),
  ),
  mistake(
    "no-power-over-roads",
    "line-over-road-gives-power",
    "A power line over a road (#) gives no power. It powers its neighbors just as T does.",
    ({ givesPower }) => ({
      givesPower: (code) => code !== CODE.poweredRoad && givesPower(code),
    }),
  ),
  unsettled(
    mistake(
      "plants-give-power",
      "plant-gives-no-power",
      "The power plant (P) powers its neighbors. Only power lines do.",
      ({ givesPower }) => ({
        givesPower: (code) => code === CODE.powerPlant || givesPower(code),
      }),
    ),
  ),
  unsettled(
    mistake(
      "same-zone-neighbors",
      "any-zone-is-a-neighbor",
      "Only neighbors of a cell's own zone are counted. Neighbors of every zone count, for readiness and for order.",
      () => ({
        counts: (zone, neighbor) => zone === neighbor,
      }),
    ),
  ),
  mistake(
    "pollution-adds-up",
    "pollution-takes-the-largest",
    "Pollution from several sources is added up. A cell takes only the largest that any source gives it.",
    () => ({
      pollute: (pollution, now, before) => pollution + now - before,
      mapPollution: spreadEach,
    }),
  ),
  mistake(
    "industry-first",
    "commerce-is-served-first",
    "Industry gets workers before commerce. Commercial cells are served first.",
    () => ({
      servedOrder: ["industrial", "commercial"],
    }),
  ),
  mistake(
    "one-worker-industry",
    "industry-takes-its-workers",
    "Each unit of industry employs only one worker. Check how many it takes, both to grow and afterwards.",
    ({ takes }) => ({
      takes: { ...takes, industrial: { ...takes.industrial, workers: 1 } },
    }),
  ),
  mistake(
    "ties-ignore-neighbors",
    "ties-go-to-more-neighbors",
    "Between cells of equal population, position decides at once. The larger total population of neighbors comes first.",
    ({ rank }) => ({
      rank: (population, _, mostAround) => rank(population, 0, mostAround),
    }),
  ),
  mistake(
    "columns-before-rows",
    "ties-go-by-row-then-column",
    "The last tie is broken by x, then y. The smaller y comes first, then the smaller x.",
    () => ({
      tieOrder: {
        placeOf: (index, columns, rows) => (index % columns) * rows + Math.floor(index / columns),
        indexAt: (place, columns, rows) => (place % rows) * columns + Math.floor(place / rows),
      },
    }),
  ),
  mistake(
    "refresh-on-multiples",
    "maps-start-at-step-1",
    "The map is printed on multiples of the refresh rate. It is printed on step 1, then every rate steps after that.",
    () => ({
      showsMap: (step, refreshRate) => step % refreshRate === 0,
    }),
  ),
  mistake(...AXES, ({ area }) => ({ area: (first, second) => area(swapped(first), swapped(second)) })),
  // The same, in a program that swaps them before it checks that they are in the region.
  mistake(...AXES, () => ({ corner: swapped })),
  mistake(
    "smaller-population-first",
    "larger-cells-grow-first",
    "When workers are short, smaller cells grow first. The larger population comes first.",
    ({ rank }) => ({
      rank: (population, around, mostAround) => rank(9 - population, around, mostAround),
    }),
  ),
  mistake(
    "commerce-needs-no-goods",
    "commerce-takes-goods",
    "Commercial cells grow without taking goods. Each growth needs goods, and keeps them.",
    ({ takes }) => ({
      takes: { ...takes, commercial: { ...takes.commercial, goods: 0 } },
    }),
  ),
  mistake(
    "refresh-rate-ignored",
    "maps-follow-the-refresh-rate",
    "The map is printed after every step, whatever the refresh rate.",
    () => ({ showsMap: () => true }),
  ),
  mistake(
    "area-excludes-far-edge",
    "area-includes-both-corners",
    "The area leaves out its last row and column. Both corners are part of it.",
    ({ area }) => ({
      area(first, second) {
        const whole = area(first, second);
        return { ...whole, width: whole.width - 1, height: whole.height - 1 };
      },
    }),
  ),
];
