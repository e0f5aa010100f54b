// Judges what is printed at each step, and which steps have a map.
import { counted, listed } from "@simplecity/common/phrases";
import { ERROR_CREDIT, mistake, PLAYABLE, SLIP_CREDIT } from "../mistakes.ts";
import type { RegionModel } from "../model.ts";
import type { RegionReading, Trace } from "../read/read.ts";
import { SUPPLY_NAMES } from "../read/step-figures.ts";
import { isSameMap, type TimedMap } from "../read/steps.ts";
import {
  fixedObservation,
  MAPS_ALONG_THE_WAY,
  plainTraces,
  quotedLine,
  type RegionObservation,
  type RegionRule,
  showsPeople,
  WITH_POPULATIONS,
  WITH_STEP_MAPS,
} from "./rule.ts";
import { stepOf, timedRuns } from "./timing.ts";

const upTo = (last: number): number[] => Array.from({ length: Math.max(0, last) }, (_, i) => i + 1);
const stepList = (steps: readonly number[]): string =>
  `${steps.length > 1 ? "steps" : "step"} ${listed(steps.map(String), "and")}`;

const SPACING = "one in every refresh rate steps";
const PHASE = "at steps 1, 1 + rate and so on";

function hasStepMaps({ maps }: Trace): boolean {
  return maps.slice(1).some(({ isFinal }) => !isFinal);
}

function observeRefresh(reading: RegionReading): RegionObservation[] {
  const along = plainTraces(reading)
    .filter(hasStepMaps)
    .map((trace) => fixedObservation(MAPS_ALONG_THE_WAY, trace));
  const timed = timedRuns(reading).flatMap((run): RegionObservation[] => {
    const { trace, horizon } = run;
    const { refreshRate: rate } = trace.probe.plan;
    const maps = trace.maps.filter(({ isFinal }) => !isFinal);
    const steps = maps.map((map, i) => (i === 0 && map.state.step === 0 ? 0 : stepOf(run, map)));
    if ((rate === 1 && run.baseline) || horizon < 2 || steps.includes(undefined)) return [];
    const within = (all: readonly (number | undefined)[]): number[] =>
      [...new Set(all)].flatMap((step) => (step && step <= horizon ? step : []));
    const shown = within(steps);
    // A program that numbers its steps wrongly may still follow the rule by its own numbers.
    const numbered = within(
      maps.map((map, i) =>
        run.baseline?.maps.some(
          (each) => each.label?.value === map.label?.value && isSameMap(each.people, map.people),
        )
          ? map.label?.value
          : steps[i],
      ),
    );
    const due = (model: RegionModel, shift = 0): number[] =>
      upTo(horizon).filter((step) => model.showsMap(step + shift, rate));
    const isSame = (one: readonly number[], other: readonly number[]): boolean =>
      String(one) === String(other);
    // What was taken for the final map may be the last step's own.
    const withLast = within([...steps, stepOf(run, trace.maps.at(-1) as TimedMap)]);
    const called = maps.flatMap(({ label }, i) =>
      label && shown.includes(steps[i] as number) ? label.value : [],
    );
    const calls =
      called.length > 0 && !isSame(called, shown)
        ? `, which it numbers ${listed(called.map(String), "and")}`
        : "";
    const text = `With a refresh rate of ${rate}, up to step ${horizon} it printed ${shown.length > 0 ? `the map of ${stepList(shown)}` : "no step's map"}${calls}. It should be ${stepList(due(reading.handout))}.`;
    const step = upTo(horizon).find((each) => shown.includes(each) !== due(reading.handout).includes(each));
    const seen = (part: string, holds: RegionObservation["holds"]): RegionObservation => ({
      part,
      run: trace.run,
      holds,
      isConclusive: rate > 1 && horizon > rate,
      evidence: () => ({ text, step }),
    });
    const later = (steps: readonly number[]): number[] => steps.filter((each) => each > 1);
    return [
      seen(SPACING, (model) =>
        upTo(rate).some((shift) =>
          [shown, withLast].some((own) => isSame(later(own), later(due(model, shift)))),
        ),
      ),
      seen(PHASE, (model) => [shown, numbered, withLast].some((own) => isSame(own, due(model)))),
    ];
  });
  return [...along, ...timed];
}

const REFRESH: RegionRule = {
  id: "refresh",
  component: "steps",
  weight: 3,
  handout:
    "Print the map after step 1, and then every refresh rate steps: 1, 1 + rate, 1 + 2 × rate and so on.",
  dependsOn: [WITH_POPULATIONS, "residential-power", "stopping", "every-step", "residential-neighbors"],
  parts: { [MAPS_ALONG_THE_WAY]: 3, [SPACING]: 4.5, [PHASE]: 2.5 },
  mistakes: [
    PLAYABLE.refreshOnMultiples,
    PLAYABLE.refreshRateIgnored,
    mistake(
      "refresh-one-late",
      SLIP_CREDIT,
      "The steps between maps are counted from step 2. The map should be printed on step 1, then every rate steps after that.",
      () => ({ showsMap: (step, rate) => step > 1 && (step - 2) % rate === 0 }),
    ),
  ],
  observe: observeRefresh,
  missing(reading) {
    const traces = plainTraces(reading);
    const isAllRead = traces.every(({ parsed }) => parsed.unread.length < 3);
    return reading.traces.length > 1 && isAllRead && !traces.some(hasStepMaps)
      ? "It never prints the map of a step."
      : undefined;
  },
};

const NUMBER = "each step has its number";
const FROM_ONE = "the first is step 1";
const FIGURES = "workers and goods come after every step";

function isWithin(part: readonly number[], whole: readonly number[]): boolean {
  let next = 0;
  for (const value of whole) if (value === part[next]) next++;
  return next >= part.length;
}

function observeEveryStep(reading: RegionReading): RegionObservation[] {
  const stepping = plainTraces(reading).filter((trace) => hasStepMaps(trace) || trace.labels.length > 0);
  const isNumbered = stepping.some(({ labels }) => labels.length > 0);
  const long = stepping.filter(({ maps }) => maps.length > 4);
  const numbers = (isNumbered ? stepping.slice(0, 1) : long).map((trace) =>
    fixedObservation(NUMBER, trace, !isNumbered && "No step has its number printed."),
  );
  const firsts = stepping.flatMap((trace): RegionObservation[] => {
    const first = showsPeople(reading)
      ? trace.maps.find(({ state }) => state === trace.states[1])
      : undefined;
    // Homes can grow in step 1, so the first map with residents is known to be that step's.
    if (!first?.label || !first.state.isNext || first.state.totals.residential === 0) return [];
    const { value, line } = first.label;
    const text = `The map of the first step is printed under ${quotedLine(trace, line)}.`;
    return [
      {
        part: FROM_ONE,
        run: trace.run,
        holds: (model) => value === model.firstStepNumber,
        evidence: () => ({ text, line, step: 1 }),
      },
    ];
  });
  const figures = timedRuns(reading).flatMap((run): RegionObservation[] => {
    const { trace, baseline } = run;
    // The last map shows that at least that many steps were played.
    const horizon = Math.min(run.horizon, (stepOf(run, trace.maps.at(-1) as TimedMap) ?? 0) - 1);
    const { refreshRate } = trace.probe.plan;
    const supply = SUPPLY_NAMES.find((each) => (baseline ?? trace).supplies[each].length > 0);
    if (!supply || refreshRate === 1 || horizon < 2) return [];
    const own = trace.supplies[supply].filter(({ step, state }) => step?.value !== 0 || state?.step !== 0);
    // A step with no map may be worded otherwise, so the figures themselves are looked for too.
    const values =
      baseline?.supplies[supply].flatMap(({ state, value }) =>
        state?.step && state.step <= horizon ? value : [],
      ) ?? [];
    const others = trace.parsed.numbers
      .filter((number) => !trace.labels.includes(number))
      .map(({ value }) => value);
    const isWhole =
      own.length > horizon ||
      (values.length > 0 && (horizon < 4 || new Set(values).size > 3) && isWithin(values, others));
    const text = `With a refresh rate of ${refreshRate}, it played more than ${horizon} steps, and printed the ${supply} ${counted(own.length, "time")}.`;
    const holds: RegionObservation["holds"] = (model) =>
      isWhole || (!model.printsFiguresWithoutMap && own.length <= trace.maps.length);
    return [{ part: FIGURES, run: trace.run, holds, evidence: () => ({ text }) }];
  });
  return [
    ...numbers,
    ...(isNumbered && !showsPeople(reading)
      ? stepping.slice(0, 1).map((trace) => fixedObservation(FROM_ONE, trace))
      : firsts),
    ...figures,
  ];
}

const EVERY_STEP: RegionRule = {
  id: "every-step",
  component: "steps",
  weight: 2,
  handout: "After every step, print its number, from 1, and the available workers and goods.",
  dependsOn: ["workers", "goods", WITH_STEP_MAPS, WITH_POPULATIONS, "residential-power", "all-at-once"],
  parts: { [NUMBER]: 3, [FROM_ONE]: 2, [FIGURES]: 5 },
  mistakes: [
    mistake(
      "figures-only-with-maps",
      ERROR_CREDIT,
      "Workers and goods are printed only when the map is. They should be printed after every step.",
      () => ({
        printsFiguresWithoutMap: false,
      }),
    ),
    mistake(
      "steps-numbered-from-0",
      SLIP_CREDIT,
      "The first step is called step 0. It should be step 1, since step 0 is the initial state.",
      () => ({
        firstStepNumber: 0,
      }),
    ),
  ],
  observe: observeEveryStep,
};

export const PRINTING_RULES = [EVERY_STEP, REFRESH];
