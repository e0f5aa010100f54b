import type { Gradable } from "../../grading/gradable.ts";
import { regionDialogue } from "../dialogue.ts";
import type { RegionRules } from "../land.ts";
import { regionRules } from "../rules.ts";
import type { RegionSettings } from "../settings.ts";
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
  rubric: regionRubric,
  inputFields: (input, replay) => fieldsOf(partsOf(input, replay)),
};
