// Refuses a decision that this suite or rubric could not use.
import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import { findGradable } from "@simplecity/grading/games";
import { gameOf, type SuiteOrRubric } from "../assignment.ts";
import type { Column, DecisionCell } from "../marks/columns.ts";
import { FIELD, fieldsOf } from "./input-template.ts";

type Check = (markedBy: SuiteOrRubric, text: string) => string | undefined;

function ownInputOnly(markedBy: SuiteOrRubric): string {
  return `gives a form of input, but every ${gameOf(markedBy).game} program takes the course's own.`;
}

const CHECKS: Readonly<Partial<Record<Column, Check>>> = {
  input(markedBy, text) {
    const [first] = markedBy.suite?.cases ?? [];
    const fields = first
      ? [...fieldsOf(markedBy, first).keys()]
      : (findGradable(gameOf(markedBy).game)?.rubric?.templateFields ?? []);
    if (fields.length === 0) return ownInputOnly(markedBy);
    const unknown = [...text.matchAll(FIELD)].find(([, name = ""]) => !fields.includes(name));
    return (
      unknown &&
      `has ${unknown[0]} in what to type, but its fields can be ${listed(
        fields.map((name) => `{${name}}`),
        "and",
      )}.`
    );
  },
  form(markedBy, text) {
    const checked = findGradable(gameOf(markedBy).game)?.rubric?.checkForm?.(text);
    if (!checked) return ownInputOnly(markedBy);
    return checked.ok ? undefined : `gives a form that cannot be used: ${checked.error}`;
  },
  answer({ rubric }, text) {
    const [name = ""] = text.split("=");
    const known = (rubric && findGradable(rubric.game)?.rubric?.answerNames) ?? [];
    if (known.includes(name)) return undefined;
    return known.length > 0
      ? `answers ${quote(name)}, but an answer can name ${listed(known, "or")}.`
      : `answers ${quote(name)}, but ${rubric ? `${rubric.game}'s rubric` : "a suite"} asks nothing that goes under "answer".`;
  },
  award({ rubric }, text) {
    const [id = "", points = 0] = text.split("=");
    const rule = rubric?.rules.find((each) => each.id === id);
    if (!rule)
      return `awards ${quote(id)}, which is not ${rubric ? "in the rubric" : "possible with a suite"}.`;
    return Number(points) > rule.max + 0.005
      ? `awards ${points} for ${id}, which is worth ${Number(rule.max.toFixed(2))}.`
      : undefined;
  },
  credit({ rubric }, text) {
    const [name = ""] = text.split("=");
    const rules = (rubric && findGradable(rubric.game)?.rubric?.rules(rubric.settings)) ?? [];
    const isKnown = rules.some(
      ({ id, mistakes }) => id === name || mistakes.some((mistake) => mistake.id === name),
    );
    return isKnown
      ? undefined
      : `gives credit for ${quote(name)}, which is neither a cause nor a rule of the rubric.`;
  },
};

/** Throws `BadInput`, with a message that starts with `subject`. */
export function checkCells(markedBy: SuiteOrRubric, cells: readonly DecisionCell[], subject: string): void {
  for (const { column, text } of cells) {
    const complaint = CHECKS[column]?.(markedBy, text);
    if (complaint) throw new BadInput(`${subject} ${complaint}`);
  }
}
