// Programs that take other input than the handout's.

import { encodeText } from "@simplecity/common/encoding";
import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { listed } from "@simplecity/common/phrases";
import type { RunRequest } from "@simplecity/grading/core/program";
import { findGradable } from "@simplecity/grading/games";
import type { RunResults } from "@simplecity/grading/report";
import { type PreparedSuite, referenceRun } from "@simplecity/grading/suite/suite";
import { textOf } from "@simplecity/grading/visible";
import { gameOf, type Scheme } from "../assignment.ts";
import { shellWord } from "../build/shell.ts";
import type { Adjustment } from "../sheets/adjustments.ts";

const FIELD = /(?<!\$)\{(\w+)\}/g;

type Input = Pick<RunRequest, "stdin" | "files" | "fields">;

function fieldsOf(scheme: Scheme, input: Input): ReadonlyMap<string, string> {
  const assignment = gameOf(scheme);
  const own =
    input.fields ??
    findGradable(assignment.game)?.inputFields?.(input, referenceRun(assignment, input)) ??
    {};
  return new Map([["stdin", textOf(input.stdin)], ...Object.entries(own)]);
}

function filled(scheme: Scheme, input: Input, text: string, written: (value: string) => string): string {
  const fields = text.includes("{") ? fieldsOf(scheme, input) : undefined;
  return text.replace(FIELD, (whole, name: string) =>
    fields?.has(name) ? written(fields.get(name) ?? "") : whole,
  );
}

export function filledInput(scheme: Scheme, input: Input, template: string): Uint8Array {
  return encodeText(filled(scheme, input, template, String));
}

export function filledCommand(scheme: Scheme, input: Input, command: string): string {
  return filled(scheme, input, command, shellWord);
}

/** Refuses a template, a form, an answer or an award that this suite or rubric could not use. */
export function checkAdjustments(scheme: Scheme, adjustments: readonly Adjustment[]): void {
  const { game } = gameOf(scheme);
  const rubric = findGradable(game)?.rubric;
  const [first] = scheme.suite?.cases ?? [];
  const fields = first ? [...fieldsOf(scheme, first).keys()] : (rubric?.templateFields ?? []);
  const rules = scheme.rubric?.rules ?? [];
  const answerNames = (scheme.rubric && rubric?.answerNames) ?? [];
  for (const { student, input, form, answer = {}, award = {} } of adjustments) {
    const whose = `The adjustment for ${quote(student)}`;
    if ((input !== undefined && fields.length === 0) || (form !== undefined && !rubric?.checkForm))
      throw new BadInput(`${whose} gives a form of input, but every ${game} program takes the course's own.`);
    const unknown = [...(input ?? "").matchAll(FIELD)].find(([, name = ""]) => !fields.includes(name));
    const names = listed(
      fields.map((name) => `{${name}}`),
      "and",
    );
    if (unknown)
      throw new BadInput(
        `The input template ${quote(input ?? "")} has ${unknown[0]}, but its fields can be ${names}.`,
      );
    const checked = form === undefined ? undefined : rubric?.checkForm?.(form);
    if (checked && !checked.ok) throw new BadInput(`${whose}: ${checked.error}`);
    const stray = Object.keys(answer).find((name) => !answerNames.includes(name));
    if (stray !== undefined)
      throw new BadInput(
        answerNames.length > 0
          ? `${whose} answers ${quote(stray)}, but an answer can name ${listed(answerNames, "or")}.`
          : `${whose} answers ${quote(stray)}, but ${scheme.suite ? "a suite" : `${game}'s rubric`} asks nothing that goes under "answer".`,
      );
    for (const [id, points] of Object.entries(award)) {
      const rule = rules.find((each) => each.id === id);
      if (!rule)
        throw new BadInput(
          `${whose} awards ${quote(id)}, which is not ${scheme.rubric ? "in the rubric" : "possible with a suite"}.`,
        );
      if (points !== "all" && points > rule.max + 0.005)
        throw new BadInput(
          `${whose} awards ${points} for ${id}, which is worth ${Number(rule.max.toFixed(2))}.`,
        );
    }
  }
}

/** Why staff should look before a mark is given, if the program seems not to have understood its input. */
export function outOfStep(suite: PreparedSuite, { report, outcomes }: RunResults): string | undefined {
  const gradable = findGradable(suite.game);
  if (!gradable?.missedInput || report.cases.some(({ verdict }) => verdict === "pass")) return undefined;
  const signs = suite.cases.map((test, i) => {
    const { stdout = new Uint8Array(), fault } = outcomes[i] ?? {};
    if (fault?.verdict === "output-limit") return "it keeps asking for input";
    // One that dies in silence is just broken. One that gives up with a status may want another file's name.
    return stdout.length === 0 && fault && fault.status === undefined
      ? undefined
      : gradable.missedInput?.(suite.settings, test, textOf(stdout));
  });
  const [sign, ...more] = signs.filter((each) => each !== undefined);
  if (!sign || more.length + 1 <= suite.cases.length / 2) return undefined;
  return `The program seems out of step with its input: ${sign}. It may want a fixed file name, a menu choice or another form of corner.`;
}
