// Region's sample runs. The layouts are in the standard letters, and are written in the variant's.
import { rowOf } from "@simplecity/engine/region/land";
import { regionRules } from "@simplecity/engine/region/rules";
import { layoutOfRows } from "@simplecity/engine/region/schemas";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import { type Region, startRegion } from "@simplecity/engine/region/state";
import type { SampleRun } from "../../handout/game-handout.ts";
import { inputOf, type Plan } from "../plan.ts";

interface SamplePlan extends Pick<Plan, "timeLimit" | "refreshRate" | "corners" | "refused"> {
  name: string;
  about: string;
  rows: readonly string[];
}

/** The sample that the handout works through. */
export const SMALL_TOWN: SamplePlan = {
  name: "1-small-town",
  about: "The run that this handout works through.",
  rows: ["RRTII-", "RRTI.-", "RR#TTP", "..-CC."],
  timeLimit: 5,
  refreshRate: 2,
  refused: ["1", "0", "6", "3"],
  corners: [1, 0, 3, 2],
};

const PLANS: readonly SamplePlan[] = [
  SMALL_TOWN,
  {
    name: "2-power",
    about: "Which zones have power, among some that are beside a line, a plant, a road or nothing.",
    rows: ["R.R-R.PR", ".T.-..T.", "R.R#TTT.", "...-R..I", "RR.-.T..", "...-I.C."],
    timeLimit: 10,
    refreshRate: 1,
    corners: [0, 0, 7, 5],
  },
  {
    name: "3-large-town",
    about: "Large blocks of each zone, with a map after every step and a long time limit.",
    rows: [
      "RRRRRRTIIII-..",
      "RRRRRRTIIII-..",
      "RRRRRRTIIII-..",
      "RRRRRRTIIII-..",
      "RRRRRR#TTTT#TP",
      "RRRRRRTCCCC-..",
      "RRRRRRTCCCC-..",
    ],
    timeLimit: 100,
    refreshRate: 1,
    corners: [5, 2, 11, 6],
  },
  {
    name: "4-few-homes",
    about: "A tall region with few homes for its businesses, so that the order of growth matters.",
    rows: [".III.", ".III.", "TTTTP", "RRR-.", "RRR-.", "RRR-.", "TTT#P", "CC-II", "CC-II"],
    timeLimit: 30,
    refreshRate: 1,
    corners: [4, 8, 1, 1],
  },
  {
    name: "5-time-limit",
    about:
      "A long row of zones, a short time limit, a map at every third step, and three refused areas, one with a word for a corner.",
    rows: ["TRRRRRRRRRRR", "TRRRRRRRRRRR", "#-----------", "TIIIIII..CC.", "PTTTTTTTTTT."],
    timeLimit: 8,
    refreshRate: 3,
    refused: ["-1", "0", "2", "2", "0", "0", "11", "5", "0", "top", "2", "2"],
    corners: [3, 3, 3, 3],
  },
];

export function regionOf(settings: RegionSettings, rows: readonly string[]): Region {
  return startRegion(layoutOfRows(rows), regionRules(settings));
}

export function sampleOf(settings: RegionSettings, { name, about, rows, ...plan }: SamplePlan): SampleRun {
  const region = regionOf(settings, rows);
  const grid = rows.map((_, y) => [...rowOf(region, region.codes, y)]);
  return { name, about, ...inputOf(settings, { ...plan, grid, config: "config.txt", layout: "region.csv" }) };
}

export function regionSamples(settings: RegionSettings): SampleRun[] {
  return PLANS.map((plan) => sampleOf(settings, plan));
}
