// The figures of a program's reports that the staff can point at, and where each was printed.
import type { SlotPlace } from "../../core/evidence.ts";
import { type FoundSlot, spanIn } from "../../core/slots.ts";
import { TERMINAL_CODE } from "../../core/terminal.ts";
import type { PrintedFigure } from "./figures.ts";
import type { ClassicTrace } from "./steps.ts";

function placeOf(output: string, { step, row, start, end }: PrintedFigure): Omit<SlotPlace, "run"> {
  const above = output.slice(0, step.bodyOffset).split("\n");
  const prompt = (step.cellPrompt ?? "").split("\n");
  const line = above.length - 1 + prompt.length - 1 + row;
  // A report may begin on the line of a prompt.
  const before = row > 0 ? "" : `${prompt.length > 1 ? "" : above.at(-1)}${prompt.at(-1)}`;
  const lead = before.replace(TERMINAL_CODE, "").length;
  return {
    line,
    ...spanIn(output.split("\n", line + 1)[line] ?? "", [TERMINAL_CODE], lead + start, lead + end),
  };
}

/** An answer applies to every kind of report, so numbers with the same key share one slot. */
export function slotsOf(traces: readonly ClassicTrace[], figures: readonly PrintedFigure[]): FoundSlot[] {
  const runOf = new Map(traces.flatMap(({ steps }, run) => steps.map((step) => [step, run] as const)));
  return [...new Set(figures.map(({ key }) => key))].map((name) => {
    const own = figures.filter(({ key }) => key === name);
    const [takenAs, ...others] = new Set(own.flatMap((figure) => figure.takenAs ?? []));
    return {
      name,
      kind: "figure",
      canBe: [...new Set(own.flatMap(({ canBe }) => canBe))],
      takenAs: others.length === 0 ? takenAs : undefined,
      places: own.map((figure) => {
        const run = runOf.get(figure.step) as number;
        return { run, locate: () => placeOf((traces[run] as ClassicTrace).run.output, figure) };
      }),
    };
  });
}
