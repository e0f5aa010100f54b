import { regionDialogue } from "@simplecity/engine/region/dialogue";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { Gradable } from "../core/gradable.ts";
import { longRegionCase, regionBasicCases, smallRegionCase } from "./cases.ts";
import { FACT_NAMES, judgeRegionFacts, missedInput } from "./facts.ts";
import { PLAYABLE } from "./mistakes.ts";
import { type RegionModel, regionModel } from "./model.ts";
import { partsOf, planFields } from "./plan.ts";
import { regionRubric } from "./rubric.ts";
import { isSmallRegion, shrinkRegion } from "./shrink.ts";

export const regionGrading: Gradable<RegionSettings, RegionModel> = {
  id: "region",
  rules: regionModel,
  dialogue: regionDialogue,
  mistakes: Object.values(PLAYABLE),
  basicCases: regionBasicCases,
  smallCase: smallRegionCase,
  longCase: longRegionCase,
  shrink: shrinkRegion,
  isSmall: isSmallRegion,
  facts: { names: FACT_NAMES, first: "initial-map", judge: judgeRegionFacts },
  missedInput,
  rubric: regionRubric,
  inputFields: (input, replay) => planFields(partsOf(input, replay)),
};
