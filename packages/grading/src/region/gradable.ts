import { regionDialogue } from "@simplecity/engine/region/dialogue";
import type { RegionRules } from "@simplecity/engine/region/land";
import { regionRules } from "@simplecity/engine/region/rules";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import { bridged } from "../core/bridge.ts";
import type { Gradable } from "../core/gradable.ts";
import { longRegionCase, regionLessons, smallRegionCase } from "./cases.ts";
import { FACT_NAMES, judgeFacts, missedInput } from "./facts.ts";
import { REGION_MISTAKES } from "./mistakes.ts";
import { fieldsOf, partsOf } from "./plan.ts";
import { regionRubric } from "./rubric/rubric.ts";
import { isSmallRegion, shrinkRegion } from "./shrink.ts";

export const regionGrading: Gradable<RegionSettings, RegionRules> = {
  id: "region",
  rules: regionRules,
  dialogue: regionDialogue,
  mistakes: REGION_MISTAKES,
  lessons: regionLessons,
  smallCase: smallRegionCase,
  longCase: longRegionCase,
  shrink: shrinkRegion,
  isSmall: isSmallRegion,
  facts: { names: FACT_NAMES, first: "initial-map", judge: judgeFacts },
  missedInput,
  rubric: bridged(regionRubric),
  inputFields: (input, replay) => fieldsOf(partsOf(input, replay)),
};
