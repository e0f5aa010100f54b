// Whether an empty cell grows just when a line is beside it.
import { EDGES } from "@simplecity/engine/core/grid";
import { CODE, type Zone } from "@simplecity/engine/region/settings";
import { type Cause, causedBy, type RuleCheck, unjudged } from "../../core/old-rubric.ts";
import { isLine } from "../plan.ts";
import { causes } from "./causes.ts";
import { atCell } from "./evidence.ts";
import type { GrowthFacts } from "./growth-facts.ts";
import type { CellMove } from "./moves.ts";

/** Each way to be powered, with what is wrong with it. */
const MODELS: readonly { ids: string[]; powers(code: number, direction: number): boolean }[] = [
  { ids: ["no-power-over-roads"], powers: (code) => code === CODE.powerLine },
  { ids: ["no-power-from-corners"], powers: (code, direction) => isLine(code) && direction < EDGES.length },
  {
    ids: ["no-power-over-roads", "no-power-from-corners"],
    powers: (code, direction) => code === CODE.powerLine && direction < EDGES.length,
  },
];

export const SUPPLY_RULES: Readonly<Record<Zone, string[]>> = {
  residential: [],
  industrial: ["residential-power", "industrial-supplies", "workers", "residential-neighbors"],
  commercial: [
    "industrial-power",
    "residential-power",
    "commercial-supplies",
    "goods",
    "workers",
    "industrial-supplies",
  ],
};

function causesOf(
  zone: Zone,
  grown: readonly CellMove[],
  refused: readonly CellMove[],
  hasGrown: boolean,
): Cause[] | undefined {
  if (!hasGrown) return [{ id: `${zone}-never-grows`, sentence: `No ${zone} cell ever grows.` }];
  const fitting = MODELS.filter(
    ({ powers }) =>
      grown.every(({ site }) => site.codes.some(powers)) &&
      !refused.some(({ site }) => site.codes.some(powers)),
  );
  return fitting.length === 1 ? causes(...(fitting[0]?.ids ?? [])) : undefined;
}

/** `unpowered` are the cells that grew with no power. */
export function judgePower(facts: GrowthFacts, zone: Zone, unpowered: readonly CellMove[]): RuleCheck {
  const cells = facts.cells[zone];
  const isAlone = ({ people, around }: CellMove): boolean => people === 0 && !around.some(Boolean);
  const grown = cells.filter((cell) => isAlone(cell) && cell.grewBy > 0 && !cell.aroundAfter.some(Boolean));
  const refused = facts.stayed[zone].filter((cell) => isAlone(cell) && cell.isPowered);
  const hasGrown = cells.some(({ grewBy }) => grewBy > 0);
  const supplied = zone === "residential" ? "" : ", and there were supplies for it";
  const lineBeside = ({ site }: CellMove): string => (site.codes.includes(CODE.powerLine) ? "T" : "#");
  const violations = [
    ...refused.map((cell) => ({
      ...atCell(cell, () => `was still empty, though a ${lineBeside(cell)} is beside it${supplied}.`),
      isMinor: cell.site.margin === 0,
    })),
    ...unpowered.map((cell) => ({
      ...atCell(cell, () => "grew, though no line is beside it and no neighbor had people."),
      isMinor: cell.site.margin === 0,
    })),
  ];
  const isShown = cells.some(({ people, grewBy, isPowered }) => people === 0 && grewBy > 0 && isPowered);
  return {
    violations: causedBy(
      violations,
      violations.length > 0 && unpowered.length === 0 ? causesOf(zone, grown, refused, hasGrown) : undefined,
    ),
    gap: isShown
      ? undefined
      : unjudged(`No powered ${zone} cell was seen with the supplies to grow.`, ...SUPPLY_RULES[zone]),
  };
}
