// Judges runs that failed: commands after which the menu never came back, and the sanitizers' reports.
import { failureOf } from "../../core/evidence.ts";
import type { ClassicRuleId } from "../ids.ts";
import type { ClassicReading } from "../read/read.ts";
import { commandText } from "../read/steps.ts";
import { type ClassicObservation, ruleCheck, shortInput } from "./observe.ts";

export function failuresUnder(
  reading: ClassicReading,
  id: ClassicRuleId,
  part: string,
): ClassicObservation[] {
  return reading.failures
    .filter(({ rule }) => rule === id)
    .map(({ trace, checkpoint, command, isRepeated }) => {
      const { run, steps } = trace;
      const how = failureOf(run);
      return {
        part,
        run,
        holds: () => false,
        isFailure: isRepeated,
        evidence: () => ({
          text: `After the command ${commandText(command)} the main menu never comes back. ${how}`.trim(),
          shortInput: shortInput(checkpoint, [command]),
          step: steps.length,
        }),
      };
    });
}

export const MEMORY = ruleCheck({
  dependsOn: ["new-game", "load"],
  parts: { "no leak or undefined behavior": [1] },
  observe: ({ traces }) =>
    traces
      .filter(
        ({ left, steps, sanitizerReport }) => sanitizerReport !== undefined || (left && steps.length > 0),
      )
      .map(({ run, sanitizerReport }) => ({
        part: "no leak or undefined behavior",
        run,
        holds: () => sanitizerReport === undefined,
        isFailure: true,
        evidence: () => ({ text: sanitizerReport ?? "" }),
      })),
});
