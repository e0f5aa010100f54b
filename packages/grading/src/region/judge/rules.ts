// Lists region's rubric rules, in the order in which they are judged.
import type { RegionSettings } from "@simplecity/engine/region/settings";
import { ALL_AT_ONCE } from "./all-at-once.ts";
import { AREA_BOUNDS } from "./area-bounds.ts";
import { AREA_TOTALS } from "./area-totals.ts";
import { neighborsRule } from "./neighbors.ts";
import { ORDER_RULES } from "./order.ts";
import { POLLUTION_RULES } from "./pollution.ts";
import { powerRule } from "./power.ts";
import { PRINTING_RULES } from "./printing.ts";
import { READING_RULES } from "./reading.ts";
import type { RegionRule } from "./rule.ts";
import { STOPPING } from "./stopping.ts";
import { figureRule, suppliesRule } from "./supplies.ts";
import { TOTAL_RULES } from "./totals.ts";

export const MILESTONE = READING_RULES.map(({ id }) => id);

export function regionRubricRules(settings: RegionSettings): RegionRule[] {
  return [
    ...READING_RULES,
    powerRule(settings, "residential", 5),
    neighborsRule(settings, "residential", 7),
    powerRule(settings, "industrial", 3),
    neighborsRule(settings, "industrial", 5),
    suppliesRule(settings, "industrial"),
    powerRule(settings, "commercial", 3),
    neighborsRule(settings, "commercial", 5),
    suppliesRule(settings, "commercial"),
    ALL_AT_ONCE,
    ...ORDER_RULES,
    figureRule("workers"),
    figureRule("goods"),
    ...PRINTING_RULES,
    STOPPING,
    ...POLLUTION_RULES,
    ...TOTAL_RULES,
    AREA_TOTALS,
    AREA_BOUNDS,
  ];
}
