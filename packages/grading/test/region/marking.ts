// Marks the generator's programs.
import { STANDARD_REGION } from "@simplecity/engine/region/settings";
import { markProgram } from "../../src/mark.ts";
import { prepareRubric } from "../../src/rubric-file.ts";
import { studentProgram } from "./student/program.ts";
import { styleOf } from "./student/style.ts";

export const rubricWith = (choices = {}, settings = STANDARD_REGION) =>
  prepareRubric("region", settings, choices, false).value;

/** `style` is the number of a style, which is also the seed unless one is given. */
export function marked(style, faults = [], { hints, settings, ...choices } = {}) {
  return markProgram(
    rubricWith({ seed: style, ...choices }, settings),
    studentProgram(styleOf(style), faults, settings),
    hints,
  );
}

export const idsOf = ({ rules }, ...verdicts) =>
  rules.filter(({ verdict }) => verdicts.includes(verdict)).map(({ id }) => id);

export const ruleOf = ({ rules }, id) => rules.find((rule) => rule.id === id);

export const textAt = (runs, { run, line, start, end }) =>
  runs[run].output.split("\n")[line].slice(start, end);

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
