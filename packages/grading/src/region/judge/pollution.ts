// Judges the pollution map against the program's own populations, and the total against its own pollution map.

import { CODE, zoneOf } from "@simplecity/engine/region/settings";
import type { Evidence } from "../../core/evidence.ts";
import { memoizedByObject } from "../../core/memoized.ts";
import {
  ERROR_CREDIT,
  MINIMAL_CREDIT,
  mistake,
  PLAYABLE,
  type RegionMistake,
  SLIP_CREDIT,
} from "../mistakes.ts";
import { pollutionUnder, type RegionModel } from "../model.ts";
import { codesOf } from "../plan.ts";
import type { RegionReading, Trace } from "../read/read.ts";
import { sumOfKnown } from "../read/slots.ts";
import type { PrintedState } from "../read/steps.ts";
import {
  fixedObservation,
  pictureRows,
  quotedLine,
  type RegionObservation,
  type RegionRule,
  showsPeople,
  WITH_POPULATIONS,
} from "./rule.ts";
import { withEndShown } from "./transitions.ts";

function spreading(
  id: RegionMistake["id"],
  credit: number,
  sentence: string,
  change: Partial<RegionModel["spread"]>,
): RegionMistake {
  return mistake(id, credit, sentence, ({ spread }) => ({ spread: { ...spread, ...change } }));
}

const MISTAKES: readonly RegionMistake[] = [
  PLAYABLE.pollutionAddsUp,
  mistake(
    "pollution-last-source-wins",
    ERROR_CREDIT + 0.1,
    "A later source overwrites the pollution that an earlier one left. A cell should take the largest.",
    () => ({ pollute: (_, now) => now }),
  ),
  spreading(
    "pollution-by-manhattan",
    ERROR_CREDIT + 0.1,
    "A diagonal step counts as two when pollution spreads. It should count as one.",
    { distance: (dx, dy) => dx + dy },
  ),
  spreading(
    "pollution-reaches-one-cell",
    SLIP_CREDIT,
    "Pollution reaches only the cells beside its source. It should go on, 1 less at each step, until it is 0.",
    { reach: 1 },
  ),
  spreading(
    "pollution-does-not-spread",
    MINIMAL_CREDIT,
    "Pollution stays on the cell that makes it. It should spread, 1 less at each step.",
    { reach: 0 },
  ),
  spreading("pollution-skips-blanks", SLIP_CREDIT, "Blank cells take no pollution. Every cell does.", {
    reaches: (code) => code !== CODE.empty,
  }),
  spreading(
    "pollution-only-on-zones",
    ERROR_CREDIT,
    "Only zones take pollution. Roads, lines and blank cells should too.",
    {
      reaches: (code) => zoneOf(code) !== undefined,
    },
  ),
];

/** Returns a function that gives a run's pollution under a model, and caches the result for each model. */
function predictor({ probe }: Trace, { people }: PrintedState): (model: RegionModel) => number[] {
  return memoizedByObject((model) => pollutionUnder(model, probe.plan.grid, people));
}

/**
 * Returns the runs to judge. Those with blank cells count only if `initial-map` holds, since a program that
 * drops blanks has the later cells out of place.
 */
function pollutedRuns(
  reading: RegionReading,
  hasFigure: (trace: Trace) => unknown,
): { trace: Trace; assumes: RegionObservation["assumes"] }[] {
  const traces = reading.traces.filter(
    ({ probe, states }) => (probe.purpose ?? "blanks") === "blanks" && states.length > 0,
  );
  const runs = showsPeople(reading) ? withEndShown(traces, hasFigure).filter(hasFigure) : [];
  return runs.map((trace) => ({ trace, assumes: trace.probe.purpose ? [["initial-map"]] : [] }));
}

const FROM_INDUSTRY = "industry pollutes";
const CLEAN = "far from industry there is none";
const SPREADS = "it spreads to other cells";
const AT_SOURCE = "industry's own cell has its population";
const LEVELS = "each cell has the largest that reaches it";

function observeMap(reading: RegionReading): RegionObservation[] {
  const { handout } = reading;
  const runs = pollutedRuns(reading, ({ pollution }) => pollution);
  const isEverPolluted = runs.some(({ trace }) => trace.pollution?.levels.some(Boolean));
  return runs.flatMap(({ trace, assumes }): RegionObservation[] => {
    const { pollution, probe, maps } = trace;
    const { grid } = probe.plan;
    const last = trace.states.at(-1) as PrintedState;
    // A pollution map that is printed at each step may come before or after that step's map of people.
    const isOfLast =
      pollution &&
      (pollution.start >= (last.map?.start ?? 0) ||
        (!maps.some(({ start }) => start > pollution.start && start < (last.map?.start ?? 0)) &&
          maps.at(-1)?.isFinal !== true));
    if (!pollution || !isOfLast) return [];
    const { levels, start } = pollution;
    const width = grid[0]?.length ?? 0;
    const codes = codesOf(grid);
    const under = predictor(trace, last);
    const right = under(handout);
    const known = [...levels.keys()].filter((i) => levels[i] !== undefined);
    const isSource = (i: number): boolean => codes[i] === CODE.industrial && Boolean(last.people[i]);
    const evidence = (): Evidence => {
      const wrong = known.filter((i) => levels[i] !== right[i]);
      const at = wrong[0] as number;
      const rows = (values: readonly (number | undefined)[]): string[][] =>
        grid.map((row, y) => row.map((_, x) => String(values[y * width + x] ?? ".")));
      return {
        text: `Its pollution at ${at % width},${Math.floor(at / width)} is ${levels[at]}. From the industry on its own last map, it should be ${right[at]}.`,
        picture: {
          panels: [
            { title: "Your region", rows: pictureRows(handout.settings, grid, last.people) },
            { title: "Yours", rows: rows(levels) },
            { title: "Right", rows: rows(right) },
          ],
          marked: wrong.map((i) => ({ x: i % width, y: Math.floor(i / width) })),
        },
        line: start,
      };
    };
    /** Observes whether these cells agree with a model: exactly, or only about whether any of them is polluted. */
    const seen = (
      part: string,
      cells: readonly number[],
      isExact: boolean,
      isConclusive = true,
    ): RegionObservation[] => {
      const holds: RegionObservation["holds"] = (model) =>
        isExact
          ? cells.every((i) => levels[i] === under(model)[i])
          : cells.some((i) => levels[i]) === cells.some((i) => under(model)[i]);
      return cells.length > 0 ? [{ part, run: trace.run, holds, assumes, isConclusive, evidence }] : [];
    };
    const reached = known.filter((i) => right[i]);
    const others = reached.filter((i) => !isSource(i));
    const hidesSources = reached.length > 0 && others.length === reached.length;
    return [
      ...seen(FROM_INDUSTRY, reached, false),
      ...seen(
        CLEAN,
        known.filter((i) => !right[i]),
        true,
        isEverPolluted && reached.length > 0,
      ),
      ...seen(SPREADS, others, false),
      ...seen(AT_SOURCE, hidesSources ? others : reached.filter(isSource), true),
      ...seen(LEVELS, others, true, right.filter((level) => level > 1).length > 1),
    ];
  });
}

const WITH_INDUSTRY = "there is some with industry, and none without";
const THE_SUM = "it is the sum over all cells";

function observeTotal(reading: RegionReading): RegionObservation[] {
  const hasMaps = reading.traces.some(({ pollution }) => pollution);
  const runs = pollutedRuns(
    reading,
    ({ totals, pollution }) => totals.pollution && (pollution || !hasMaps || totals.pollution.value === 0),
  );
  const isEverPolluted = runs.some(({ trace }) => trace.totals.pollution?.value);
  const isMapRight = runs.every(({ trace }) => {
    const right = predictor(trace, trace.states.at(-1) as PrintedState)(reading.handout);
    return trace.pollution?.levels.every((level, i) => (level ?? right[i]) === right[i]) ?? true;
  });
  return runs.flatMap(({ trace, assumes }): RegionObservation[] => {
    const { value, line } = trace.totals.pollution as NonNullable<Trace["totals"]["pollution"]>;
    const last = trace.states.at(-1) as PrintedState;
    const under = predictor(trace, last);
    const right = under(reading.handout);
    const levels = trace.pollution?.levels;
    const own = levels && sumOfKnown(levels.map((level, i) => level ?? right[i]));

    // If the map is wrong and hides some cells, its sum is not known, so any total that is large enough passes.
    const isOpen = levels?.includes(undefined) && !isMapRight && value >= sumOfKnown(levels);
    const text = `It printed ${quotedLine(trace, line)}. ${levels ? `Its own map of pollution adds up to ${own}.` : `The industry on its own last map makes ${sumOfKnown(right)}.`}`;
    const holds: RegionObservation["holds"] = (model) =>
      value === sumOfKnown(right) ||
      (levels ? value === own || isOpen === true : value === sumOfKnown(under(model)));
    const isAsDue = value > 0 === (own ?? sumOfKnown(right)) > 0 || value === sumOfKnown(right);
    return [
      fixedObservation(WITH_INDUSTRY, trace, !isAsDue && { text, line }, {
        assumes,
        isConclusive: last.totals.industrial > 0 && (isEverPolluted || levels !== undefined) && value > 0,
      }),
      {
        part: THE_SUM,
        run: trace.run,
        holds,
        assumes,
        isConclusive: value > 0,
        evidence: () => ({ text, line }),
      },
    ];
  });
}

const DEPENDS_ON = [
  WITH_POPULATIONS,
  "industrial-power",
  "industrial-neighbors",
  "residential-power",
  "workers",
  "industrial-supplies",
] as const;

export const POLLUTION_RULES: readonly RegionRule[] = [
  {
    id: "pollution-map",
    component: "pollution",
    weight: 8,
    handout:
      "Industry of population p gives p − d to a cell d steps away, diagonals included. A cell takes the largest that it is given.",
    dependsOn: DEPENDS_ON,
    parts: { [FROM_INDUSTRY]: 2, [CLEAN]: 1, [SPREADS]: 1.5, [AT_SOURCE]: 1.5, [LEVELS]: 4 },
    mistakes: MISTAKES,
    observe: observeMap,
    missing: ({ absent }) =>
      absent.has("pollution-map") ? "It never prints a map of the pollution." : undefined,
  },
  {
    id: "pollution-total",
    component: "pollution",
    weight: 4,
    handout: "Print the total pollution: the sum over all cells.",
    dependsOn: [...DEPENDS_ON, "pollution-map"],
    parts: { [WITH_INDUSTRY]: 1, [THE_SUM]: 1 },
    // If no map is printed, only the total shows how pollution spreads, so the same mistakes are tried here.
    mistakes: MISTAKES,
    observe: observeTotal,
    missing: ({ absent }) => (absent.has("pollution") ? "It never prints the total pollution." : undefined),
  },
];
