import { classicRules } from "@simplecity/engine/classic/rules";
import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import type { ClassicRules } from "@simplecity/engine/classic/state";
import type { Rubric } from "../core/rubric.ts";
import { type ClassicRun, converseWithClassic } from "./converse/converse.ts";
import { runOf } from "./converse/pasted.ts";
import { rubricRules } from "./judge/rules.ts";
import { LABELS } from "./read/figures.ts";
import { type ClassicReading, read } from "./read/read.ts";

export const classicRubric: Rubric<ClassicSettings, ClassicRules, ClassicRun, ClassicReading> = {
  rules: rubricRules,
  model: classicRules,
  answerNames: Object.keys(LABELS),
  converse: (program, options) => converseWithClassic(program, options, rubricRules(options.settings)),
  read,
  runOf,
};
