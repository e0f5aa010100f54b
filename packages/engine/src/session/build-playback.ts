// Plays a round's Build out as a list of moments: the growth step by step, and then the count zone by zone.
import { clamp } from "@simplecity/common/numbers";
import type { BuildReport, Pass } from "../core/rounds.ts";

export interface BuildMoment {
  phase: "growing" | "counting" | "done";
  /** Each cell's people, in reading order. */
  people: readonly number[];
  /** The passes of the count that have begun. The last is the one being counted. */
  passes: readonly Pass[];
  /** The zone that this moment counts. A pass begins with a moment that has none. */
  gain?: Pass["gains"][number];
  /** The score counted so far. */
  total: number;
  /** Milliseconds until the next moment. */
  pace: number;
}

/** However large the city, the growth and the count each take about this many milliseconds at most. */
const GROWTH_MS = 1800;
const COUNT_MS = 3200;
const PASS_PAUSE_MS = 420;
const END_PAUSE_MS = 1000;

export function momentsOf({ frames, passes }: BuildReport): BuildMoment[] {
  const stepPace = clamp(GROWTH_MS / frames.length, 70, 280);
  const gainPace = clamp(COUNT_MS / passes.flatMap(({ gains }) => gains).length, 35, 170);
  const moments = frames.map(
    (people): BuildMoment => ({ phase: "growing", people, passes: [], total: 0, pace: stepPace }),
  );
  const people = frames.at(-1) ?? [];
  let total = 0;
  for (const [i, pass] of passes.entries()) {
    const counting = { phase: "counting", people, passes: passes.slice(0, i + 1) } as const;
    moments.push({ ...counting, total, pace: PASS_PAUSE_MS });
    for (const gain of pass.gains) {
      total += gain.added;
      moments.push({ ...counting, gain, total, pace: gainPace });
    }
  }
  return [...moments, { phase: "done", people, passes, total, pace: END_PAUSE_MS }];
}
