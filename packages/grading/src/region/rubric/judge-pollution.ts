// Pollution, judged from the program's own final map.

import { rowOf } from "@simplecity/engine/region/land";
import { pollutionOf } from "@simplecity/engine/region/pollution";
import { CODE, zoneOf } from "@simplecity/engine/region/settings";
import type { Region } from "@simplecity/engine/region/state";
import {
  type Cause,
  causedBy,
  missing,
  type RuleChecks,
  unjudged,
  type Violation,
} from "../../core/old-rubric.ts";
import { causes } from "./causes.ts";
import { gridRows, inRun, lineOf, rowsOf } from "./evidence.ts";
import { movesOf } from "./moves.ts";
import { sawTheEnd, type Trace } from "./trace.ts";

const NO_INDUSTRY = unjudged(
  "No final map has any industry.",
  "industrial-power",
  "residential-power",
  "workers",
  "final-map",
);

/** One way to spread pollution. */
interface Model {
  ids: string[];
  combine(old: number, given: number): number;
  distance(dx: number, dy: number): number;
  reach: number;
  settlesOn(code: number): boolean;
}

const HANDOUT: Model = {
  ids: [],
  combine: Math.max,
  distance: Math.max,
  reach: Number.POSITIVE_INFINITY,
  settlesOn: () => true,
};

/** A program may have one fault from each list. */
const FAULTS: readonly Record<string, Partial<Model>>[] = [
  {
    "pollution-adds-up": { combine: (old, given) => old + given },
    "pollution-last-source-wins": { combine: (_, given) => given },
  },
  { "pollution-by-manhattan": { distance: (dx, dy) => dx + dy } },
  { "pollution-reaches-one-cell": { reach: 1 }, "pollution-does-not-spread": { reach: 0 } },
  {
    "pollution-skips-blanks": { settlesOn: (code) => code !== CODE.empty },
    "pollution-only-on-zones": { settlesOn: (code) => zoneOf(code) !== undefined },
  },
];

const MODELS = FAULTS.reduce(
  (models, faults) =>
    models.flatMap((model) => [
      model,
      ...Object.entries(faults).map(([id, change]) => ({ ...model, ...change, ids: [...model.ids, id] })),
    ]),
  [HANDOUT],
).sort((a, b) => a.ids.length - b.ids.length);

function levelsUnder({ combine, distance, reach, settlesOn }: Model, { probe, states }: Trace): number[] {
  const codes = probe.plan.grid.flat();
  const width = probe.plan.grid[0]?.length ?? 1;
  const levels = codes.map(() => 0);
  for (const [source, people] of (states.at(-1)?.people ?? []).entries()) {
    if (codes[source] !== CODE.industrial || people === 0) continue;
    for (const [cell, code] of codes.entries()) {
      const dx = Math.abs((cell % width) - (source % width));
      const dy = Math.abs(Math.floor(cell / width) - Math.floor(source / width));
      const given = people - distance(dx, dy);
      if (given > 0 && Math.max(dx, dy) <= reach && settlesOn(code))
        levels[cell] = combine(levels[cell] as number, given);
    }
  }
  return levels;
}

function causesOf(
  traces: readonly Trace[],
  fits: (levels: number[], trace: Trace) => boolean,
): Cause[] | undefined {
  const [best, next] = MODELS.filter((model) =>
    traces.every((trace) => fits(levelsUnder(model, trace), trace)),
  );
  return best && best.ids.length !== next?.ids.length ? causes(...best.ids) : undefined;
}

export function rightLevels(region: Region): number[] {
  const { levels } = pollutionOf(region);
  return Array.from({ length: region.height }, (_, y) => [...rowOf(region, levels, y)]).flat();
}

export function printedLevels({ reading }: Trace): (number | undefined)[] | undefined {
  return reading.pollutionMaps.at(-1)?.levels;
}

function total(levels: readonly (number | undefined)[]): number {
  return levels.reduce((sum: number, level) => sum + (level ?? 0), 0);
}

function finalRegion({ states }: Trace): Region {
  return states.at(-1)?.region as Region;
}

function mapViolation(trace: Trace): Violation[] {
  const region = finalRegion(trace);
  const printed = printedLevels(trace) ?? [];
  const right = rightLevels(region);
  const marked = right.flatMap((level, i) =>
    (printed[i] ?? level) === level ? [] : { x: i % region.width, y: Math.floor(i / region.width), i },
  );
  const isAtEdge = ({ x, y }: (typeof marked)[number]): boolean =>
    Math.min(x, y, region.width - 1 - x, region.height - 1 - y) === 0;
  const first = marked.find((cell) => !isAtEdge(cell)) ?? marked[0];
  if (!first) return [];
  const text = `The pollution at ${first.x},${first.y} is printed as ${printed[first.i]}. The industry on its own final map gives that cell ${right[first.i]}.`;
  const violation = inRun(trace, text, undefined, () => ({
    panels: [
      { title: "Final map", rows: rowsOf(region) },
      { title: "Yours", rows: gridRows(printed, region.width) },
      { title: "Right", rows: gridRows(right, region.width) },
    ],
    marked: [first, ...marked.filter((cell) => cell !== first)].map(({ x, y }) => ({ x, y })),
  }));
  return [{ ...violation, isMinor: marked.every(isAtEdge) }];
}

/** The runs whose last map is certainly the state that the closing figures are of. */
export function finishedRuns(traces: readonly Trace[]): Trace[] {
  const ended = traces.filter(
    (trace) => sawTheEnd(trace) && (trace.probe.plan.refreshRate === 1 || trace.reading.isFinalAnnounced),
  );
  const settled = ended.filter((trace) => movesOf(trace).at(-1)?.isStill);
  return settled.some((trace) => finalRegion(trace).totals.industrial > 0) ? settled : ended;
}

export function judgePollution(traces: readonly Trace[]): RuleChecks {
  const runs = finishedRuns(traces);
  const hasIndustry = (trace: Trace): boolean => finalRegion(trace).totals.industrial > 0;
  const mapped = runs.filter(printedLevels);
  const wrongMaps = mapped.flatMap(mapViolation);
  const fitsMap = (levels: number[], trace: Trace): boolean =>
    (printedLevels(trace) ?? []).every((level, i) => (level ?? levels[i]) === levels[i]);

  const figuresOf = ({ reading }: Trace) => reading.totals.filter(({ label }) => label === "pollution");
  const totalled = runs.filter((trace) => figuresOf(trace).length > 0);
  const wrongTotals = totalled.flatMap((trace) => {
    const printed = printedLevels(trace);
    const right = pollutionOf(finalRegion(trace)).total;
    const figures = figuresOf(trace);
    const isPartlyHidden = printed?.includes(undefined) && wrongMaps.length > 0;
    if (
      isPartlyHidden ||
      (!printed && mapped.length > 0) ||
      figures.some(({ value }) => value === right || (printed && value === total(printed)))
    )
      return [];
    const source =
      printed && !printed.includes(undefined)
        ? `Its own pollution map adds up to ${total(printed)}`
        : `The industry on its own final map gives ${right}`;
    const rows = printed ? gridRows(printed, finalRegion(trace).width) : rowsOf(finalRegion(trace));
    return [
      inRun(
        trace,
        `It printed ${lineOf(trace, figures.at(-1) as (typeof figures)[number])}. ${source}.`,
        undefined,
        () => ({ panels: [{ title: "Yours", rows }], marked: [] }),
      ),
    ];
  });
  const fitsTotal = (levels: number[], trace: Trace): boolean =>
    figuresOf(trace).some(({ value }) => value === total(levels));
  const gapOf = (shown: readonly Trace[], thing: string) => {
    if (runs.length === 0) return unjudged("No run was seen to its end.", "final-map", "any-rectangle");
    return shown.length === 0
      ? missing(`It never prints ${thing}.`)
      : shown.some(hasIndustry)
        ? undefined
        : NO_INDUSTRY;
  };
  return {
    "pollution-map": {
      violations: causedBy(wrongMaps, wrongMaps.length > 0 ? causesOf(mapped, fitsMap) : undefined),
      gap: gapOf(mapped, "a map of the pollution"),
    },
    "pollution-total": {
      violations: causedBy(
        wrongTotals,
        wrongTotals.length > 0 && mapped.length === 0 ? causesOf(totalled, fitsTotal) : undefined,
      ),
      gap: gapOf(totalled, "the total pollution"),
    },
  };
}
