// Judges the end of a run: the final map and the zones' totals.
import { ZONES } from "@simplecity/engine/region/settings";
import { mistake } from "../mistakes.ts";
import type { RegionReading, Trace } from "../read/read.ts";
import { shareThat, sumOfKnown } from "../read/slots.ts";
import type { PrintedState, TimedMap } from "../read/steps.ts";
import {
  fixedObservation,
  plainTraces,
  quotedLine,
  type RegionObservation,
  type RegionRule,
  SHOWS_POPULATIONS,
  sawTheEnd,
  showsPeople,
  WITH_POPULATIONS,
  WITH_STEP_MAPS,
} from "./rule.ts";
import { lastStepOf, stepOf, stepsPastLimit, timedRuns } from "./timing.ts";
import { isAtRest, transitionsOf, withEndShown } from "./transitions.ts";

const AT_THE_LIMIT = "when the time limit ends the run";
const AT_REST = "when the region settles";

function endingOf(trace: Trace): string {
  const last = transitionsOf(trace).at(-1);
  return last && isAtRest(last) ? AT_REST : AT_THE_LIMIT;
}

/** When some steps have no map, the last map counts as the final one only if it shows the town as it ended. */
function observeEndings(reading: RegionReading): RegionObservation[] {
  const runs = timedRuns(reading);
  // Allow for a program that stops a step early, since the `stopping` rule charges for that.
  const short = Math.min(0, ...runs.map((run) => stepsPastLimit(run) ?? 0));
  const timed = runs.flatMap((run): RegionObservation[] => {
    const { trace, baseline } = run;
    const { timeLimit, refreshRate } = trace.probe.plan;
    const last = trace.maps.at(-1) as TimedMap;
    const shown = stepOf(run, last);
    const isAllRead = !trace.parsed.unread.some(
      ({ start }) => start >= last.end && !trace.parsed.cornersTyped?.[start],
    );
    if (!isAllRead || refreshRate <= 2 || !baseline || baseline.states.length === 1 || shown === undefined)
      return [];
    const end = Math.min(timeLimit + short, lastStepOf(baseline));
    const text = `With a limit of ${timeLimit} and a refresh rate of ${refreshRate}, the town grows until step ${end}, but ${shown > 0 ? `the last map of its people is that of step ${shown}` : "no map of its people is printed"}.`;
    return [
      fixedObservation(
        end < timeLimit + short ? AT_REST : AT_THE_LIMIT,
        trace,
        shown < end && !last.isFinal && { text, line: last.start },
      ),
    ];
  });
  const announced = plainTraces(reading).filter(
    ({ maps, states }) => maps.at(-1)?.isFinal && states.length > 1,
  );
  return [...timed, ...announced.map((trace) => fixedObservation(endingOf(trace), trace))];
}

function observeFinalMap(reading: RegionReading): RegionObservation[] {
  const traces = plainTraces(reading).filter(({ maps }) => maps.length > 1);
  const saysSome = ({ totals, supplies }: Trace): boolean =>
    [totals.residential, totals.population, ...supplies.workers].some((figure) => figure?.value);
  const populations = showsPeople(reading)
    ? traces.flatMap((trace) => (trace.states.length > 1 ? fixedObservation(SHOWS_POPULATIONS, trace) : []))
    : traces.map((trace) =>
        fixedObservation(SHOWS_POPULATIONS, trace, "No map shows a population in any zone.", {
          holds: (model) =>
            model.showsPopulations || !saysSome(trace) ? (model.showsPopulations ? false : undefined) : true,
        }),
      );
  const unchanged = showsPeople(reading) ? [] : traces.filter(({ maps }) => maps.at(-1)?.isFinal).slice(0, 1);
  return [
    ...populations,
    ...observeEndings(reading),
    ...unchanged.flatMap((trace) => [
      fixedObservation(AT_REST, trace),
      fixedObservation(AT_THE_LIMIT, trace),
    ]),
  ];
}

const FINAL_MAP: RegionRule = {
  id: "final-map",
  component: "analysis",
  weight: 3,
  handout: "At the end print the region, with each zone's population in place of its letter.",
  dependsOn: ["stopping", WITH_STEP_MAPS, "residential-power", "residential-neighbors"],
  parts: { [SHOWS_POPULATIONS]: 3, [AT_THE_LIMIT]: 3.5, [AT_REST]: 3.5 },
  mistakes: [
    mistake(
      "map-hides-populations",
      0.5,
      "The map always shows the zones' letters. A zone with people should show its population.",
      () => ({
        showsPopulations: false,
      }),
    ),
  ],
  observe: observeFinalMap,
  missing(reading) {
    const traces = plainTraces(reading);
    const isAlone =
      traces.length > 0 &&
      traces.every(
        ({ maps, parsed }) => maps.length === 1 && parsed.unread.length === 0 && parsed.grids.length === 1,
      );
    return isAlone ? "It prints no map after the first." : undefined;
  },
};

const PEOPLE = "it adds up the people on the map";
const EITHER_END = "however the run ends";

function observeTotals(reading: RegionReading): RegionObservation[] {
  const traces = showsPeople(reading) ? plainTraces(reading).filter(sawTheEnd) : [];
  const figures = [...ZONES, "population" as const].map((name) =>
    withEndShown(traces, ({ totals }) => totals[name]).flatMap((trace): RegionObservation[] => {
      const figure = trace.totals[name];
      const { totals } = trace.states.at(-1) as PrintedState;
      const right = name === "population" ? sumOfKnown(Object.values(totals)) : totals[name];
      if (!figure)
        return reading.absent.has(name)
          ? [
              fixedObservation(
                name,
                trace,
                `It never prints the ${name} total${trace.totals.population ? ", only that of all zones together" : ""}.`,
              ),
            ]
          : [];
      const text = `It printed ${quotedLine(trace, figure.line)}. On its own last map that adds up to ${right}.`;
      return [
        fixedObservation(name, trace, figure.value !== right && { text, line: figure.line }, {
          isConclusive: right > 0,
        }),
      ];
    }),
  );
  const isSound = (seen: readonly RegionObservation[]): boolean =>
    shareThat(
      seen.filter(({ isConclusive }) => isConclusive),
      ({ holds }) => holds(reading.handout),
    ) > 0.5;
  const printed =
    figures.find(isSound)?.filter(({ holds }) => holds(reading.handout)) ??
    figures.find(
      (seen, i) =>
        seen.length > 0 && !reading.absent.has([...ZONES, "population" as const][i] ?? "population"),
    );
  const hasTotals = ({ totals }: Trace): boolean =>
    ZONES.some((zone) => totals[zone]) || totals.population !== undefined;
  // Only a run that reached the area's question is sure to have printed all of its totals.
  const whole = traces.filter(({ probe }) => probe.wantsArea || reading.traces.length === 1);
  const endings = whole.some(hasTotals)
    ? whole.map((trace) =>
        fixedObservation(EITHER_END, trace, !hasTotals(trace) && `It prints no totals ${endingOf(trace)}.`),
      )
    : [];
  return [
    ...figures.slice(0, ZONES.length).flat(),
    ...(printed ?? []).map((seen) => ({ ...seen, part: PEOPLE })),
    ...endings,
  ];
}

const ZONE_TOTALS: RegionRule = {
  id: "zone-totals",
  component: "analysis",
  weight: 3,
  handout: "At the end print the total population of each of the three zones.",
  dependsOn: [
    WITH_POPULATIONS,
    "residential-power",
    "industrial-power",
    "commercial-power",
    "workers",
    "goods",
  ],
  parts: { residential: 1.5, industrial: 1.5, commercial: 1.5, [PEOPLE]: 3, [EITHER_END]: 2.5 },
  mistakes: [],
  observe: observeTotals,
  missing: ({ absent }) =>
    [...ZONES, "population" as const].every((name) => absent.has(name))
      ? "It never prints the zones' total populations."
      : undefined,
};

export const TOTAL_RULES = [FINAL_MAP, ZONE_TOTALS];
