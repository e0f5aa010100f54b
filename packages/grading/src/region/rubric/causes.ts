// The causes that region's rubric can name. Those that the engine can also play are its known mistakes.

import { ZONES } from "@simplecity/engine/region/settings";
import type { Cause } from "../../core/old-rubric.ts";
import { REGION_MISTAKES } from "../mistakes.ts";

const SENTENCES = {
  "no-power-from-corners":
    "A line that touches a cell only at a corner gives it no power. All eight surrounding cells count.",
  "corners-not-counted":
    "Diagonal cells are left out when neighbors are counted. All eight surrounding cells are neighbors.",
  "neighbors-must-be-equal":
    "A neighbor counts only if its population equals the cell's. One with more people counts too.",
  "any-neighbor-counts":
    "A neighbor counts as soon as it has anyone in it. It must have at least as many people as the cell.",
  "power-is-always-enough":
    "A powered cell goes on growing whatever its neighbors. Power is enough only for the first person.",
  "homes-grow-in-place":
    "Homes are changed one by one, so a later one sees neighbors that grew in the same step. Decide for every cell first, then change them.",
  "businesses-grow-in-place":
    "Industry or commerce is changed cell by cell, so a later cell sees neighbors that grew in the same step. Decide for every cell first, then change them.",
  "one-cell-a-step": "Only one cell of a zone grows in a step. Every ready cell grows, while supplies last.",
  "new-workers-used-at-once":
    "People who move in during a step are given jobs in that step. They can work from the next.",
  "new-goods-used-at-once":
    "Goods that are made during a step are sold in that step. They can be used from the next.",
  "industry-needs-no-workers":
    "Industry grows whether or not there are workers for it. Each growth needs workers, and keeps them.",
  "industry-takes-other-workers": "Industry takes another number of workers than the handout's.",
  "commerce-needs-no-workers":
    "Commerce grows whether or not there are workers for it. Each growth needs a worker, and keeps them.",
  "served-in-reading-order":
    "Cells that compete are served row by row, whatever their populations. Position decides only the last tie.",
  "population-ignored":
    "A cell's own population plays no part in who grows first. The larger population comes first.",
  "ties-count-neighbors":
    "Ties go to the cell with more populated neighbors. They go to the larger total population of neighbors.",
  "ties-prefer-larger-x": "Within a row, the last tie goes to the larger x. It goes to the smaller.",
  "ties-prefer-larger-y": "The last tie goes to the larger y. It goes to the smaller.",
  "figures-only-with-maps":
    "Workers and goods are printed only when the map is. They are printed after every step.",
  "steps-numbered-from-0":
    "The first step is called step 0. Step 0 is the initial state, and the first step is 1.",
  "refresh-one-late":
    "The steps between maps are counted from step 2. The map is printed on step 1, then every rate steps after that.",
  "never-stops":
    "The run goes on to the time limit when nothing changes any more. It ends at the first step in which nothing grows.",
  "empty-step-printed": "The step in which nothing grew is printed. The run ends without printing it.",
  "time-limit-one-short": "The run ends one step before the time limit. The limit's own step is played.",
  "time-limit-one-over": "The run plays one step more than the time limit.",
  "pollution-last-source-wins":
    "A later source overwrites the pollution that an earlier one left. A cell takes the largest.",
  "pollution-by-manhattan": "A diagonal step counts as two when pollution spreads. It counts as one.",
  "pollution-reaches-one-cell":
    "Pollution reaches only the cells beside its source. It goes on, 1 less at each step, until it is 0.",
  "pollution-does-not-spread": "Pollution stays on the cell that makes it. It spreads, 1 less at each step.",
  "pollution-skips-blanks": "Blank cells take no pollution. Every cell does.",
  "pollution-only-on-zones": "Only zones take pollution. Roads, lines and blank cells do too.",
  "area-excludes-last-column": "The area leaves out its last column. Both corners are part of it.",
  "area-excludes-last-row": "The area leaves out its last row. Both corners are part of it.",
  "map-hides-populations":
    "The map always shows the zones' letters. A zone with people shows its population.",
} as const;

const ALL: readonly Cause[] = [
  ...REGION_MISTAKES,
  ...Object.entries(SENTENCES).map(([id, sentence]) => ({ id, sentence })),
];

/** Those with a zone in their name get a sentence made from what was measured. */
export const CAUSE_IDS = [
  ...new Set(ALL.map(({ id }) => id)),
  ...ZONES.flatMap((zone) => [`${zone}-needs`, `${zone}-never-grows`]),
];

export function causes(...ids: string[]): Cause[] {
  return ids.map((id) => {
    const found = ALL.find((each) => each.id === id);
    if (!found) throw new RangeError(`Region has no cause called ${id}.`);
    return { id, sentence: found.sentence };
  });
}
