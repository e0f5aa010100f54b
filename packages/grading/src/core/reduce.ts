// The steps that shrinking is made of.
import type { Shrinking } from "./gradable.ts";
import type { TestInput } from "./program.ts";

/** Makes the input to try. Undefined is a candidate that is not worth trying. */
type Make<T> = (candidate: T) => TestInput | undefined;

export function* stillFails<T>(candidate: T, make: Make<T>): Shrinking<boolean> {
  const input = make(candidate);
  return input !== undefined && (yield input);
}

/** Drops runs of items, halving the run's length until no single one can go. */
export function* fewest<T>(items: readonly T[], make: Make<T[]>): Shrinking<T[]> {
  let kept = [...items];
  for (let run = kept.length; run >= 1; run = run === 1 ? 0 : Math.ceil(run / 2)) {
    for (let end = kept.length; end > 0; end -= run) {
      const rest = kept.toSpliced(Math.max(0, end - run), Math.min(run, end));
      if (yield* stillFails(rest, make)) kept = rest;
    }
  }
  return kept;
}

/** The least number from `low` up at which it fails, given that it fails at `high`. */
export function* least(low: number, high: number, make: Make<number>): Shrinking<number> {
  let passes = low - 1;
  let fails = high;
  while (fails - passes > 1) {
    const middle = Math.floor((passes + fails) / 2);
    if (yield* stillFails(middle, make)) fails = middle;
    else passes = middle;
  }
  return fails;
}
