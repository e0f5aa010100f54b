// The commands that a program never came back from, each with the rule that it is put down to.
import { buildingIn, cellAt } from "@simplecity/engine/classic/state";
import type { Command } from "../converse/commands.ts";
import { type ClassicRuleId, RULE_OF_COMMAND } from "../ids.ts";
import type { Scene } from "./scenes.ts";
import type { Trace } from "./steps.ts";

export interface Failure {
  trace: Trace;
  scene?: Scene;
  command: Command;
  rule: ClassicRuleId;
  /** Whether most runs of the same probe fail under that rule, as they would not by chance. */
  isRepeated: boolean;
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

export function failuresIn(traces: readonly Trace[], scenes: readonly Scene[]): Failure[] {
  const failures = traces.flatMap((trace) => {
    const { unfinished: command, run } = trace;
    if (!command || run.output.trim() === "") return [];
    const scene = scenes.findLast((each) => each.trace === trace);
    return { trace, scene, command, rule: RULE_OF_COMMAND[culprit(scenes, scene, command).kind] };
  });
  return failures.map((failure) => {
    const isAlike = ({ run }: Trace): boolean => run.name === failure.trace.run.name;
    const repeats = failures.filter(({ trace, rule }) => isAlike(trace) && rule === failure.rule);
    return { ...failure, isRepeated: 2 * repeats.length > traces.filter(isAlike).length };
  });
}
