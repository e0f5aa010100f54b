// Runs that did not end well: a command that the program never came back from, and what the sanitizers said.
import { buildingIn, cellAt } from "@simplecity/engine/classic/state";
import type { Command } from "../converse/commands.ts";
import { type ClassicRuleId, RULE_OF_COMMAND } from "../ids.ts";
import type { ClassicReading } from "../read/read.ts";
import type { Scene } from "../read/scenes.ts";
import { commandText, type Trace } from "../read/steps.ts";
import { judging, type Seen, shortInput } from "./observe.ts";

interface Failure {
  trace: Trace;
  scene?: Scene;
  command: Command;
  rule: ClassicRuleId;
}

/** A report that works elsewhere, and fails just after a building came or went, fails because of that. */
function culprit(scenes: readonly Scene[], scene: Scene | undefined, command: Command): Command {
  const change = scene?.changes.at(-1);
  const isAfterEdit = change?.kind === "build" || change?.kind === "demolish";
  if (!scene || !isAfterEdit || command.kind === "build" || command.kind === "demolish") return command;
  const subjectOf = ({ city }: Scene, { kind, at }: Command): string =>
    `${kind} ${at && buildingIn(city, cellAt(city, at))}`;
  const works = scenes.some((other) =>
    [...other.changes, ...other.reports].some((step) => subjectOf(other, step) === subjectOf(scene, command)),
  );
  return works ? change : command;
}

function failuresIn({ traces, scenes }: ClassicReading): Failure[] {
  return traces.flatMap((trace) => {
    const { unfinished: command, run } = trace;
    if (!command || run.output.trim() === "") return [];
    const scene = scenes.findLast((each) => each.trace === trace);
    // In a city that is too small, it is right to refuse the cells that were typed.
    if (scene && scene.city.size < scene.expected.size) return [];
    return { trace, scene, command, rule: RULE_OF_COMMAND[culprit(scenes, scene, command).kind] };
  });
}

/** A rule accounts for a failure only if another run of the same probe fails under it too, as a chance one would not. */
export function failuresUnder(reading: ClassicReading, id: ClassicRuleId, part: string): Seen[] {
  const failures = failuresIn(reading).filter(({ rule }) => rule === id);
  return failures.map(({ trace, scene, command }) => {
    const { run, steps } = trace;
    const how = run.fault?.split("\n")[0]?.replace(/:$/, ".") ?? "";
    return {
      part,
      run,
      holds: () => false,
      isFailure: failures.some((other) => other.trace !== trace && other.trace.run.name === run.name),
      evidence: () => ({
        text: `After the command ${commandText(command)} the main menu never comes back. ${how}`.trim(),
        shortInput: shortInput(scene, [command]),
        step: steps.length,
      }),
    };
  });
}

export const MEMORY = judging({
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
