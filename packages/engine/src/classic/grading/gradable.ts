import type { Gradable } from "../../grading/gradable.ts";
import { classicDialogue } from "../dialogue.ts";
import { classicRules } from "../rules.ts";
import type { ClassicSettings } from "../settings.ts";
import type { ClassicRules } from "../state.ts";
import { longClassicCase, smallClassicCase } from "./cases.ts";
import { classicLessons } from "./lessons.ts";
import { CLASSIC_MISTAKES } from "./mistakes.ts";
import { classicRubric } from "./rubric/rubric.ts";
import { isSmallClassic, shrinkClassic } from "./shrink.ts";

export const classicGrading: Gradable<ClassicSettings, ClassicRules> = {
  id: "classic",
  rules: classicRules,
  dialogue: classicDialogue,
  mistakes: CLASSIC_MISTAKES,
  lessons: classicLessons,
  smallCase: smallClassicCase,
  longCase: longClassicCase,
  shrink: shrinkClassic,
  isSmall: isSmallClassic,
  rubric: classicRubric,
};
