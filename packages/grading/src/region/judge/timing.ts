import type { RegionReading, Trace } from "../read/read.ts";
import { isSameMap, type TimedMap } from "../read/steps.ts";
import { baselineOf, sawTheEnd } from "./rule.ts";

/** A run in which it is known which step each map shows. */
export interface TimedRun {
  trace: Trace;
  baseline?: Trace;
  /** The last step that the run surely played, and that cannot be confused with its final state. */
  horizon: number;
}

/** The last step in which a run's maps change, or its last step if they never do. */
export function lastStepOf({ states, labels }: Trace): number {
  return (states.length > 1 ? states.findLast(({ step }) => step)?.step : labels.at(-1)?.value) ?? 0;
}

export function timedRuns(reading: RegionReading): TimedRun[] {
  const isOneRun = reading.traces.length === 1;
  return reading.traces.flatMap((trace) => {
    const baseline = trace.probe.purpose === "timing" ? baselineOf(reading, trace) : undefined;
    if (!(baseline || isOneRun) || !sawTheEnd(trace)) return [];
    const lasts = baseline ? lastStepOf(baseline) : (trace.labels.at(-1)?.value ?? 0);
    return { trace, baseline, horizon: Math.min(trace.probe.plan.timeLimit - 2, lasts - 1) };
  });
}

/**
 * Returns the step that a map shows, by finding it in the baseline run. Its number decides between identical
 * maps.
 */
export function stepOf({ baseline }: TimedRun, { people, label, step }: TimedMap): number | undefined {
  if (!baseline) return step;
  const alike = baseline.maps.filter((map) => isSameMap(map.people, people));
  return (alike.find((map) => label && map.label?.value === label.value) ?? alike[0])?.step ?? label?.value;
}

/** How many steps a run played past its time limit, or short of it. Undefined if that does not show. */
export function stepsPastLimit(run: TimedRun): number | undefined {
  const { trace, baseline } = run;
  const { timeLimit, refreshRate } = trace.probe.plan;
  const lastLabel = trace.labels.at(-1)?.value;
  // With no baseline run to compare, an early end may only mean that growth stopped.
  if (!baseline) return lastLabel !== undefined && lastLabel >= timeLimit ? lastLabel - timeLimit : undefined;
  const played = baseline.states.length > 1 ? stepOf(run, trace.maps.at(-1) as TimedMap) : lastLabel;
  return played !== undefined && refreshRate === 1 && lastStepOf(baseline) > timeLimit
    ? played - timeLimit
    : undefined;
}
