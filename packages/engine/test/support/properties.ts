import fc from "fast-check";

/** Seeded, so that a failure is the same on every machine. */
export function holds(property, numRuns = 200) {
  fc.assert(property, { seed: 20120, numRuns });
}
