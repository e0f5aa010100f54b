// Finds the command of the reference run at which a rule's fault shows.
import { region } from "@simplecity/engine";
import type { TranscriptRun } from "@simplecity/engine/dialogues";
import type { RuleResult } from "../verdicts.ts";

/** Region's rules that are about one part of the output, with the label of the command that prints it. */
const PRINTED_BY: Readonly<Record<string, string>> = {
  "initial-map": "Initial state",
  "final-map": "Final state",
  "pollution-map": "Pollution map",
  "pollution-total": "Region totals",
  "zone-totals": "Region totals",
  "area-totals": "Area totals",
  "area-bounds": "Area totals",
};

/** The index of the reference's command. Undefined if the evidence does not say. */
export function commandOfRule(
  game: string,
  { commands }: TranscriptRun,
  { id, step }: Pick<RuleResult, "id" | "step">,
): number | undefined {
  if (game !== region.id) return step !== undefined && commands[step] ? step : undefined;
  const indexOf = (label?: string): number | undefined => {
    const index = commands.findIndex((command) => command.label === label);
    return index < 0 ? undefined : index;
  };
  if (id in PRINTED_BY) return indexOf(PRINTED_BY[id]);
  // A program may go on after the reference has stopped.
  return step === undefined
    ? undefined
    : (indexOf(`Time step ${step}`) ?? indexOf(step > 0 ? "Final state" : "Initial state"));
}
