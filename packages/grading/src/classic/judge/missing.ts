// Decides whether a program never prints what a rule asks for. That is not claimed if any unread output could
// be it.
import type { Building } from "@simplecity/engine/classic/settings";
import { buildingIn } from "@simplecity/engine/classic/state";
import type { CommandKind } from "../converse/commands.ts";
import type { Panel } from "../read/checkpoints.ts";
import { type FigureName, LABELS } from "../read/figures.ts";
import type { ClassicReading } from "../read/read.ts";
import type { Step } from "../read/steps.ts";

type Proof = (reading: ClassicReading) => string | undefined;

const isSilent = ({ body }: Step): boolean => body.trim() === "";

/** Whether a command was given, and every answer to it was read and passes the test. */
function always({ traces }: ClassicReading, kind: CommandKind, test: (step: Step) => boolean): boolean {
  const steps = traces.flatMap((trace) => trace.steps.filter((step) => step.kind === kind));
  const isUnread = traces.some(({ outOfStep, unfinished }) => outOfStep || unfinished?.kind === kind);
  return steps.length > 0 && !isUnread && steps.every(test);
}

/** Returns the panels of the buildings that the program's own reports show to be there. */
function panelsOf({ checkpoints }: ClassicReading, test: (building: Building) => boolean): Panel[] {
  return checkpoints.flatMap(({ city, panels, seenCells }) =>
    [...panels].flatMap(([cell, own]) => {
      const building = buildingIn(city, cell);
      return building && seenCells.has(cell) && test(building) ? own : [];
    }),
  );
}

export function noReport(kind: "map" | "status"): Proof {
  return (reading) => (always(reading, kind, isSilent) ? `It never prints a ${kind}.` : undefined);
}

export function noPanel(kind: "short" | "long"): Proof {
  return (reading) =>
    always(reading, kind, isSilent) && panelsOf(reading, () => true).some(({ step }) => step.kind === kind)
      ? `It never prints a ${kind} panel.`
      : undefined;
}

/**
 * A figure is missing only if the status lacks its sum too. A sum shows that the program does work the figure
 * out.
 */
export function noFigure(figure: FigureName, sum: FigureName, test: (building: Building) => boolean): Proof {
  return (reading) => {
    const panels = panelsOf(reading, test);
    const statuses = reading.checkpoints.flatMap(({ status }) => status ?? []);
    const isAbsent =
      (["short", "long", "status"] as const).every((kind) => always(reading, kind, () => true)) &&
      panels.length > 0 &&
      panels.every(({ step, absent }) => absent.includes(figure) || isSilent(step)) &&
      statuses.every(({ absent }) => absent.includes(sum));
    return isAbsent
      ? `No panel of such a building gives "${LABELS[figure]}", and the status has no "${LABELS[sum]}".`
      : undefined;
  };
}

export const noSave: Proof = (reading) => {
  const isUntouched = reading.traces.every(({ steps, files, left }) =>
    steps.every(
      ({ kind, file = "" }) =>
        kind !== "save" || (left && (!left.has(file) || String(left.get(file)) === String(files.get(file)))),
    ),
  );
  return isUntouched && always(reading, "save", () => true)
    ? "It never writes the file that it is asked to save."
    : undefined;
};
