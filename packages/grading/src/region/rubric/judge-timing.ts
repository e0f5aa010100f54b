// When a program prints, and when it stops. A run is held against the same town printed at every step, so that
// wrong growth cannot matter.

import { counted, listed } from "@simplecity/common/phrases";
import type { RegionRules } from "@simplecity/engine/region/land";
import { missing, type RuleCheck, unjudged, type Violation } from "../../core/old-rubric.ts";
import { causes } from "./causes.ts";
import { atCell, inRun } from "./evidence.ts";
import type { CellMove } from "./moves.ts";
import { changesIn, isSameState, type State, sawTheEnd, type Trace } from "./trace.ts";

const HIDDEN_BY = ["residential-power", "refresh", "final-map"];

/** The state after each step, for as long as each differs from the last. */
export function courseOf(traces: readonly Trace[], { probe }: Trace): State[] {
  const states = traces.find((trace) => trace.probe === probe.twin)?.states ?? [];
  const end = states.findIndex(
    (state, i) => i > 0 && (!state.isNext || state.region === states[i - 1]?.region),
  );
  return states.slice(0, end < 0 ? undefined : end);
}

/** A map that bears a later step's number than the step that gives it at a rate of 1: the rate has changed what is played. */
export function outOfStepWith(
  course: readonly State[],
  { states }: Trace,
): { step: number; played: number } | undefined {
  return states
    .map((state) => ({
      step: state.step ?? 0,
      played: course.findIndex((other) => isSameState(other, state)),
    }))
    .find(({ step, played }) => played > 0 && played < course.length - 1 && step > played + 1);
}

/** The steps whose maps a run printed, and the last step that can be told from the next. */
function stepsShown(traces: readonly Trace[], trace: Trace): { shown: number[]; last: number } | undefined {
  const { reading, probe, states } = trace;
  const course = courseOf(traces, trace);
  const byContent = reading.along.map((map) => course.findIndex((state) => isSameState(state, map)));
  const last = Math.min(probe.plan.timeLimit, course.length - 1);
  if (last > probe.plan.refreshRate + 1 && !byContent.slice(0, 1).includes(-1))
    return { shown: byContent.filter((step) => step > 0), last };
  const numbers = states.flatMap(({ step }) => step || []);
  return numbers.length > 0
    ? { shown: numbers, last: Math.min(probe.plan.timeLimit, Math.max(...numbers) + 1) }
    : undefined;
}

function stepList(steps: readonly number[]): string {
  return steps.length === 0
    ? "no step"
    : `${steps.length === 1 ? "step" : "steps"} ${listed(steps.map(String), "and")}`;
}

export function judgeRefresh({ showsMap }: RegionRules, traces: readonly Trace[]): RuleCheck {
  if (traces.every(({ reading }) => reading.along.length === 0)) {
    const hasSteps =
      traces.some(({ reading }) => reading.workers.length > 1) ||
      traces.some((trace) => changesIn(trace) > 0);
    return {
      violations: [],
      gap: hasSteps
        ? missing("It never prints the map between the first and the last.")
        : missing("It never prints a step."),
    };
  }
  const runs = traces.flatMap((trace) => {
    const { refreshRate: rate } = trace.probe.plan;
    const found = rate > 1 ? stepsShown(traces, trace) : undefined;
    if (!found || found.last < 3) return [];
    // The last map may be printed for being the last.
    const steps = Array.from({ length: found.last - 1 }, (_, i) => i + 1);
    const shown = steps.filter((step) => found.shown.includes(step));
    const follows = (prints: (step: number, rate: number) => boolean): boolean =>
      String(steps.filter((step) => prints(step, rate))) === String(shown);
    return [{ trace, rate, steps, shown, follows }];
  });
  const readings: [string, (step: number, rate: number) => boolean][] = [
    ["refresh-on-multiples", (step, rate) => step % rate === 0],
    ["refresh-rate-ignored", () => true],
    ["refresh-one-late", (step, rate) => step > 1 && (step - 2) % rate === 0],
  ];
  const id = readings.find(([, prints]) => runs.every(({ follows }) => follows(prints)))?.[0];
  const violations = runs
    .filter(({ follows }) => !follows(showsMap))
    .sort((a, b) => b.steps.length - a.steps.length)
    .map(({ trace, rate, steps, shown }) => {
      const skipped = outOfStepWith(courseOf(traces, trace), trace);
      if (skipped)
        return inRun(
          trace,
          `With a refresh rate of ${rate}, the map of step ${skipped.step} is the one that it prints for step ${skipped.played} at a rate of 1. The rate says only when to print.`,
        );
      return inRun(
        trace,
        `With a refresh rate of ${rate}, of the first ${steps.length} steps it printed the map after ${stepList(shown)}. It should be ${stepList(steps.filter((step) => showsMap(step, rate)))}.`,
        id ? causes(id) : undefined,
      );
    });
  return {
    violations,
    gap:
      runs.length > 0
        ? undefined
        : unjudged("No run with a refresh rate above 1 lasted long enough.", ...HIDDEN_BY),
  };
}

export function judgeEveryStep(traces: readonly Trace[]): RuleCheck {
  const figuresIn = ({ reading }: Trace): number => Math.max(reading.workers.length, reading.goods.length);
  if (traces.every((trace) => figuresIn(trace) === 0))
    return { violations: [], gap: missing("It never prints the workers and goods of a step.") };
  const runs = traces.flatMap((trace) => {
    const last =
      trace.probe.plan.refreshRate > 1 || traces.length === 1 ? stepsShown(traces, trace)?.last : undefined;
    return last !== undefined && last > 3 && sawTheEnd(trace) ? [{ trace, last }] : [];
  });
  // One step may be lost to a wrong time limit, which is another rule's fault.
  const short = runs.filter(({ trace, last }) => figuresIn(trace) < last - 1).sort((a, b) => b.last - a.last);
  const isWithMaps = short.every(
    ({ trace }) => Math.abs(figuresIn(trace) - trace.reading.along.length) <= 2 && figuresIn(trace) > 0,
  );
  const fromZero = traces.filter(({ reading }) => reading.along[0]?.step === 0);
  const violations = [
    ...short.map(({ trace, last }) =>
      inRun(
        trace,
        `With a refresh rate of ${trace.probe.plan.refreshRate}, it printed the workers and goods ${counted(figuresIn(trace), "time")} in ${last} steps.`,
        isWithMaps ? causes("figures-only-with-maps") : undefined,
      ),
    ),
    ...fromZero.map((trace) => ({
      ...inRun(trace, "The map after the first step is printed as step 0.", causes("steps-numbered-from-0")),
      isMinor: true,
    })),
  ];
  return {
    violations,
    gap: runs.length > 0 ? undefined : unjudged("No run lasted long enough to tell.", ...HIDDEN_BY),
  };
}

/** How many steps a run played, going by its last map, or else by its last step's number. */
function stepsPlayed(traces: readonly Trace[], trace: Trace): number | undefined {
  const { states, probe, reading } = trace;
  const course = courseOf(traces, trace);
  const last = states.at(-1);
  if (!last || !sawTheEnd(trace) || (probe.plan.refreshRate > 1 && !reading.isFinalAnnounced))
    return undefined;
  const played = course.findIndex((state) => isSameState(state, last));
  if (course.length > probe.plan.timeLimit + 1 && played >= 0) return played;
  return !probe.twin && (last.step ?? 0) > probe.plan.timeLimit ? last.step : undefined;
}

function limitViolations(traces: readonly Trace[]): { violations: Violation[]; isShown: boolean } {
  const runs = traces.flatMap((trace) => {
    const { timeLimit, refreshRate } = trace.probe.plan;
    // A final map that is out of date is the final map's fault.
    const played =
      trace.probe.purpose !== "shape" && refreshRate === 1 ? stepsPlayed(traces, trace) : undefined;
    return played === undefined ? [] : [{ trace, timeLimit, over: played - timeLimit }];
  });
  const by = (over: number): boolean =>
    runs.every((run) => run.over === over || run.timeLimit === 0) &&
    runs.some(({ timeLimit }) => timeLimit > 0);
  const named = by(-1) ? causes("time-limit-one-short") : by(1) ? causes("time-limit-one-over") : undefined;
  const violations = runs
    .filter(({ over }) => over !== 0)
    .map(({ trace, timeLimit, over }) => ({
      ...inRun(
        trace,
        `With a time limit of ${timeLimit}, its last map is the one that it reaches after ${counted(timeLimit + over, "step")}.`,
        named,
      ),
      isMinor: timeLimit === 0,
    }));
  return { violations, isShown: runs.length > 0 };
}

/** `cutOff` are cells that were about to grow when the program stopped. */
export function judgeStopping(traces: readonly Trace[], cutOff: readonly CellMove[]): RuleCheck {
  const long = traces.flatMap((trace) => {
    const { states, probe } = trace;
    const settled = states.findLastIndex((state, i) => i === 0 || state.region !== states[i - 1]?.region);
    const step = states[settled]?.step;
    const hasRoom = step !== undefined && step + 4 < probe.plan.timeLimit && probe.plan.refreshRate === 1;
    return hasRoom && settled > 0 && sawTheEnd(trace)
      ? [{ trace, step, extra: states.slice(settled + 1) }]
      : [];
  });
  const endless = long.filter(({ extra }) => extra.length > 1);
  const reachesLimit = endless.every(
    ({ trace, step, extra }) => step + extra.length >= trace.probe.plan.timeLimit - 1,
  );
  // With no step numbers, one more map may be the final one.
  const oneMore = long.filter(({ extra }) => extra.length === 1 && extra[0]?.map?.step !== undefined);
  const limit = limitViolations(traces);
  const violations = [
    ...endless.map(({ trace, step, extra }) =>
      inRun(
        trace,
        `Nothing changed after step ${step}, but it printed ${counted(extra.length, "more step")}.`,
        reachesLimit ? causes("never-stops") : undefined,
      ),
    ),
    ...limit.violations,
    ...cutOff.map((cell) =>
      atCell(cell, () => `was ready to grow, and the time limit is ${cell.move.trace.probe.plan.timeLimit}.`),
    ),
    ...(endless.length > 0 ? [] : oneMore).map(({ trace, step }) => ({
      ...inRun(
        trace,
        `Nothing grew in step ${step + 1}, but that step was printed.`,
        causes("empty-step-printed"),
      ),
      isMinor: true,
    })),
  ];
  return {
    violations,
    gap:
      limit.isShown || long.length > 0
        ? undefined
        : unjudged("No run was seen to grow and then stop.", ...HIDDEN_BY),
  };
}
