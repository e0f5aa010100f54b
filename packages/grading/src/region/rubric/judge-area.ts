// The area's totals and bounds, judged from the program's own maps.

import { listed } from "@simplecity/common/phrases";
import { covers, type Rect, rectBetween } from "@simplecity/engine/core/grid";
import { ZONES } from "@simplecity/engine/region/settings";
import { causedBy, missing, type RuleCheck, unjudged, type Violation } from "../../core/old-rubric.ts";
import type { Figure } from "../find-figures.ts";
import { causes } from "./causes.ts";
import { inRun, lineOf, rowsOf } from "./evidence.ts";
import { printedLevels, rightLevels } from "./judge-pollution.ts";
import { absentFrom, firstWrong, NOTHING_GREW, type Sums, sumsOf } from "./sums.ts";
import { changesIn, endedWell, type Trace } from "./trace.ts";

function areaOf({ probe }: Trace): Rect {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = probe.plan.corners;
  return rectBetween({ x: x1, y: y1 }, { x: x2, y: y2 });
}

/** The area's pollution is held against the program's own map. With none, it is judged only if the total is right. */
function areaMismatch(trace: Trace, within: Rect): { figure: Figure; right: number } | undefined {
  if (!trace.area) return undefined;
  const { state, figures } = trace.area;
  const handout = rightLevels(state.region);
  const printed =
    state === trace.states.at(-1) ? printedLevels(trace)?.map((level, i) => level ?? handout[i]) : undefined;
  const sums: Sums = sumsOf(trace, state, within, printed ?? handout);
  const byHandout = sumsOf(trace, state, within, handout).pollution;
  const total = handout.reduce((sum, level) => sum + level, 0);
  const isTrusted =
    printed || trace.reading.totals.some(({ label, value }) => label === "pollution" && value === total);
  const isTotalOff =
    printed &&
    trace.reading.totals.some(({ label }) => label === "pollution") &&
    !trace.reading.totals.some(
      ({ label, value }) =>
        label === "pollution" && value === printed.reduce((sum: number, level) => sum + (level ?? 0), 0),
    );
  if (
    !isTrusted ||
    isTotalOff ||
    figures.some(({ label, value }) => label === "pollution" && value === byHandout)
  )
    sums.pollution = undefined;
  const figure = firstWrong(figures, sums);
  return figure && { figure, right: sums[figure.label] as number };
}

export function isAreaRight(trace: Trace): boolean {
  return trace.area !== undefined && trace.area.typed >= 4 && !areaMismatch(trace, areaOf(trace));
}

const AREA_FAULTS: readonly [string, (area: Rect) => Rect][] = [
  ["area-excludes-far-edge", (area) => ({ ...area, width: area.width - 1, height: area.height - 1 })],
  ["area-excludes-last-column", (area) => ({ ...area, width: area.width - 1 })],
  ["area-excludes-last-row", (area) => ({ ...area, height: area.height - 1 })],
];
const swapped = ({ x, y, width, height }: Rect): Rect => ({ x: y, y: x, width: height, height: width });
const AREA_MODELS: readonly [string[], (area: Rect) => Rect][] = [
  [["area-axes-swapped"], swapped],
  ...AREA_FAULTS.map(([id, change]): [string[], (area: Rect) => Rect] => [[id], change]),
  ...AREA_FAULTS.map(([id, change]): [string[], (area: Rect) => Rect] => [
    ["area-axes-swapped", id],
    (area) => swapped(change(area)),
  ]),
];

export function judgeAreaTotals(traces: readonly Trace[]): RuleCheck {
  const runs = traces.filter(
    ({ area, probe, reading }) =>
      area && !probe.outside && (probe.plan.refreshRate === 1 || reading.isFinalAnnounced),
  );
  const violations = runs.flatMap((trace): Violation[] => {
    const { state, typed, figures } = trace.area as NonNullable<Trace["area"]>;
    const within = areaOf(trace);
    const [x1, y1, x2, y2] = trace.probe.plan.corners;
    if (typed < 4)
      return [
        inRun(
          trace,
          `It took one cell, not two corners, and then printed ${lineOf(trace, figures[0] as Figure)}.`,
        ),
      ];
    const wrong = areaMismatch(trace, within);
    if (!wrong) return [];
    const marked = trace.probe.plan.grid.flatMap((row, y) =>
      row.flatMap((_, x) => (covers(within, x, y) ? { x, y } : [])),
    );
    const text = `For the area from ${x1},${y1} to ${x2},${y2} it printed ${lineOf(trace, wrong.figure)}. On its own map that adds up to ${wrong.right}.`;
    return [
      inRun(trace, text, undefined, () => ({
        panels: [{ title: "Yours", rows: rowsOf(state.region) }],
        marked,
      })),
    ];
  });
  const [best, next] =
    violations.length > 0
      ? AREA_MODELS.filter(([, change]) => runs.every((trace) => !areaMismatch(trace, change(areaOf(trace)))))
      : [];
  const named = best && best[0].length !== next?.[0].length ? causes(...best[0]) : undefined;
  const absent = absentFrom(
    runs.flatMap(({ area }) => area?.figures ?? []),
    [...ZONES, "pollution"],
  );
  const isAsked = traces.some(({ typist }) => typist?.corners);
  const none = isAsked
    ? "It asks for an area, but never prints its totals."
    : "It never prints the totals of an area.";
  const gap =
    absent.length > 0
      ? missing(runs.length === 0 ? none : `It never prints the area's ${listed(absent, "or")} total.`)
      : runs.some((trace) => changesIn(trace) > 0)
        ? undefined
        : NOTHING_GREW;
  return { violations: causedBy(violations, named), gap };
}

/** `isAreaSound` says that the axes are the right way round, so that a far corner must be accepted. */
export function judgeAreaBounds(traces: readonly Trace[], isAreaSound: boolean): RuleCheck {
  if (!traces.some(({ area, probe }) => area && area.typed >= 4 && !probe.outside)) {
    const isRun = traces.some(({ typist }) => typist);
    return {
      violations: [],
      gap: isRun
        ? missing("It never gives the totals between two corners.")
        : unjudged("No corner was outside the region."),
    };
  }
  const asked = traces.filter(({ typist }) => typist?.corners);
  const outside = asked.filter(({ probe }) => probe.outside);
  const accepted = outside.flatMap((trace) => {
    const { probe, area, typist } = trace;
    const [x1, y1, x2, y2] = probe.outside ?? [];
    const side = probe.plan.grid.length;
    const given = `Given the corners ${x1},${y1} and ${x2},${y2} in a region of ${side} by ${side}`;
    const isAskedAgain = (typist?.corners ?? 0) > 4 || !typist?.endsOnCorner || typist?.hasGivenUp;
    const isMinor = Math.max(x2 ?? 0, y2 ?? 0) === side;
    if (area && area.typed <= 4)
      return [
        { ...inRun(trace, `${given}, it printed ${lineOf(trace, area.figures[0] as Figure)}.`), isMinor },
      ];
    return isAskedAgain
      ? []
      : [
          {
            ...inRun(trace, `${given}, it ${endedWell(trace) ? "ended" : "failed"} without asking again.`),
            isMinor,
          },
        ];
  });
  const refused = asked
    .filter(
      (trace) =>
        isAreaSound &&
        trace.probe.purpose === "shape" &&
        !trace.area &&
        trace.states.length > 0 &&
        trace.typist?.hasGivenUp,
    )
    .map((trace) => {
      const { corners, grid } = trace.probe.plan;
      const text = `In a region ${grid[0]?.length} wide and ${grid.length} high, it did not accept the corners ${corners[0]},${corners[1]} and ${corners[2]},${corners[3]}.`;
      return inRun(trace, text);
    });
  return {
    violations: [...accepted, ...refused],
    gap: outside.length > 0 ? undefined : unjudged("No corner was outside the region.", "any-rectangle"),
  };
}
