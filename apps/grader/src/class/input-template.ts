// Fills in the staff's input templates and run commands, for programs that take other input than the handout's.

import { encodeText } from "@simplecity/common/encoding";
import type { RunRequest } from "@simplecity/grading/core/program";
import { findGradable } from "@simplecity/grading/games";
import type { RunResults } from "@simplecity/grading/report";
import { type PreparedSuite, referenceRun } from "@simplecity/grading/suite/suite";
import { textOf } from "@simplecity/grading/visible";
import { gameOf, type SuiteOrRubric } from "../assignment.ts";
import { shellWord } from "../build/shell.ts";

export const FIELD = /(?<!\$)\{(\w+)\}/g;

type Input = Pick<RunRequest, "stdin" | "files" | "fields">;

export function fieldsOf(markedBy: SuiteOrRubric, input: Input): ReadonlyMap<string, string> {
  const assignment = gameOf(markedBy);
  const own =
    input.fields ??
    findGradable(assignment.game)?.inputFields?.(input, referenceRun(assignment, input)) ??
    {};
  return new Map([["stdin", textOf(input.stdin)], ...Object.entries(own)]);
}

function filled(
  markedBy: SuiteOrRubric,
  input: Input,
  text: string,
  written: (value: string) => string,
): string {
  const fields = text.includes("{") ? fieldsOf(markedBy, input) : undefined;
  return text.replace(FIELD, (whole, name: string) =>
    fields?.has(name) ? written(fields.get(name) ?? "") : whole,
  );
}

export function filledInput(markedBy: SuiteOrRubric, input: Input, template: string): Uint8Array {
  return encodeText(filled(markedBy, input, template, String));
}

export function filledCommand(markedBy: SuiteOrRubric, input: Input, command: string): string {
  return filled(markedBy, input, command, shellWord);
}

/** Why staff should look before a mark is given, if the program seems not to have understood its input. */
export function misreadInputReason(
  suite: PreparedSuite,
  { report, outcomes }: RunResults,
): string | undefined {
  const gradable = findGradable(suite.game);
  if (!gradable?.missedInput || report.cases.some(({ verdict }) => verdict === "pass")) return undefined;
  const signs = suite.cases.map((test, i) => {
    const { stdout = new Uint8Array(), fault } = outcomes[i] ?? {};
    if (fault?.verdict === "output-limit") return "it keeps asking for input";
    // A crash with no output is an ordinary failure. An exit with a status may mean that it wants another file name.
    return stdout.length === 0 && fault && fault.status === undefined
      ? undefined
      : gradable.missedInput?.(suite.settings, test, textOf(stdout));
  });
  const [sign, ...more] = signs.filter((each) => each !== undefined);
  if (!sign || more.length + 1 <= suite.cases.length / 2) return undefined;
  return `The program seems out of step with its input: ${sign}. It may want a fixed file name, a menu choice or another form of corner.`;
}
