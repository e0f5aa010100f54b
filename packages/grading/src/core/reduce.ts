// General steps for shrinking a failing input.
import type { Shrinking } from "./gradable.ts";
import type { TestInput } from "./program.ts";

/** Builds the input for a candidate. Returns undefined if the candidate is not worth trying. */
type Make<T> = (candidate: T) => TestInput | undefined;

export function* stillFails<T>(candidate: T, make: Make<T>): Shrinking<boolean> {
  const input = make(candidate);
  return input !== undefined && (yield input);
}

/** Removes chunks of items while the input still fails, halving the chunk's length down to one item. */
export function* fewestItems<T>(items: readonly T[], make: Make<T[]>): Shrinking<T[]> {
  let kept = [...items];
  for (let run = kept.length; run >= 1; run = run === 1 ? 0 : Math.ceil(run / 2)) {
    for (let end = kept.length; end > 0; end -= run) {
      const rest = kept.toSpliced(Math.max(0, end - run), Math.min(run, end));
      if (yield* stillFails(rest, make)) kept = rest;
    }
  }
  return kept;
}

/** Finds by bisection the least number from `low` up at which the input fails, given that it fails at `high`. */
export function* leastNumber(low: number, high: number, make: Make<number>): Shrinking<number> {
  let passes = low - 1;
  let fails = high;
  while (fails - passes > 1) {
    const middle = Math.floor((passes + fails) / 2);
    if (yield* stillFails(middle, make)) fails = middle;
    else passes = middle;
  }
  return fails;
}
