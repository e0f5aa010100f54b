// Programs that take other input than the handout's.

import { encodeText, listed, quote } from "@simplecity/engine";
import { findGradable, type TestInput } from "@simplecity/engine/grading";
import { BadInput } from "@simplecity/engine/node";
import type { RunResults } from "@simplecity/grading/report";
import { type PreparedSuite, referenceRun } from "@simplecity/grading/suite";
import { textOf } from "@simplecity/grading/visible";
import { shellWord } from "../submissions/build.ts";

const FIELD = /(?<!\$)\{(\w+)\}/g;

function fieldsOf(suite: PreparedSuite, input: TestInput): ReadonlyMap<string, string> {
  const own = findGradable(suite.game)?.inputFields?.(input, referenceRun(suite, input)) ?? {};
  return new Map([["stdin", textOf(input.stdin)], ...Object.entries(own)]);
}

export function checkTemplate(suite: PreparedSuite, template: string): void {
  const fields = suite.cases[0] ? fieldsOf(suite, suite.cases[0]) : new Map();
  const unknown = [...template.matchAll(FIELD)].find(([, name = ""]) => !fields.has(name));
  if (unknown) {
    throw new BadInput(
      `The input template ${quote(template)} has ${unknown[0]}, but its fields can be ${listed(
        [...fields.keys()].map((name) => `{${name}}`),
        "and",
      )}.`,
    );
  }
}

/** A case's input, and a run command, with their fields filled in. */
export function retyped(
  suite: PreparedSuite,
  input: TestInput,
  template?: string,
  run?: string,
): { stdin: Uint8Array; run?: string } {
  if (template === undefined && !run?.includes("{")) return { stdin: input.stdin, run };
  const fields = fieldsOf(suite, input);
  const filled = (text: string, written: (value: string) => string): string =>
    text.replace(FIELD, (whole, name: string) =>
      fields.has(name) ? written(fields.get(name) ?? "") : whole,
    );
  return {
    stdin: template === undefined ? input.stdin : encodeText(filled(template, String)),
    run: run && filled(run, shellWord),
  };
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
