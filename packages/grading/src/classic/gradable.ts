import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import { classicRules } from "@simplecity/engine/classic/rules";
import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import type { ClassicRules } from "@simplecity/engine/classic/state";
import type { Gradable } from "../core/gradable.ts";
import { classicBasicCases } from "./basic-cases.ts";
import { longClassicCase, smallClassicCase } from "./cases.ts";
import { CLASSIC_MISTAKES } from "./mistakes.ts";
import { classicRubric } from "./rubric.ts";
import { isSmallClassic, shrinkClassic } from "./shrink.ts";

export const classicGrading: Gradable<ClassicSettings, ClassicRules> = {
  id: "classic",
  rules: classicRules,
  dialogue: classicDialogue,
  mistakes: CLASSIC_MISTAKES,
  basicCases: classicBasicCases,
  smallCase: smallClassicCase,
  longCase: longClassicCase,
  shrink: shrinkClassic,
  isSmall: isSmallClassic,
  rubric: classicRubric,
};
