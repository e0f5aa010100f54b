// Finds the commands after which the menu never came back, and the rule to blame for each.
import { buildingIn, cellAt } from "@simplecity/engine/classic/state";
import type { ProbeCommand } from "../converse/commands.ts";
import { type ClassicRuleId, RULE_OF_COMMAND } from "../ids.ts";
import type { Checkpoint } from "./checkpoints.ts";
import type { ClassicTrace } from "./steps.ts";

export interface FailedCommand {
  trace: ClassicTrace;
  checkpoint?: Checkpoint;
  command: ProbeCommand;
  rule: ClassicRuleId;
  /** Whether most runs of the same probe fail under that rule, which shows that it was no accident. */
  isRepeated: boolean;
}

/**
 * Chooses the command to blame. If a report works elsewhere but fails just after building or demolishing, that
 * change is blamed.
 */
function failingCommand(
  checkpoints: readonly Checkpoint[],
  checkpoint: Checkpoint | undefined,
  command: ProbeCommand,
): ProbeCommand {
  const change = checkpoint?.changes.at(-1);
  const isAfterEdit = change?.kind === "build" || change?.kind === "demolish";
  if (!checkpoint || !isAfterEdit || command.kind === "build" || command.kind === "demolish") return command;
  const subjectOf = ({ city }: Checkpoint, { kind, at }: ProbeCommand): string =>
    `${kind} ${at && buildingIn(city, cellAt(city, at))}`;
  const works = checkpoints.some((other) =>
    [...other.changes, ...other.reports].some(
      (step) => subjectOf(other, step) === subjectOf(checkpoint, command),
    ),
  );
  return works ? change : command;
}

export function failuresIn(
  traces: readonly ClassicTrace[],
  checkpoints: readonly Checkpoint[],
): FailedCommand[] {
  const failures = traces.flatMap((trace) => {
    const { unfinished: command, run } = trace;
    if (!command || run.output.trim() === "") return [];
    const checkpoint = checkpoints.findLast((each) => each.trace === trace);
    return {
      trace,
      checkpoint,
      command,
      rule: RULE_OF_COMMAND[failingCommand(checkpoints, checkpoint, command).kind],
    };
  });
  return failures.map((failure) => {
    const isAlike = ({ run }: ClassicTrace): boolean => run.name === failure.trace.run.name;
    const repeats = failures.filter(({ trace, rule }) => isAlike(trace) && rule === failure.rule);
    return { ...failure, isRepeated: 2 * repeats.length > traces.filter(isAlike).length };
  });
}
