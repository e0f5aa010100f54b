// Runs on a thread with a capped heap, and tries inputs until it is stopped.
import { parentPort, workerData } from "node:worker_threads";
import { Rng } from "../../packages/grading/src/core/rng.ts";
import { mutated } from "./mutate.ts";
import { TARGETS, type Target } from "./targets.ts";

const MOST_KEPT = 3000;
/** Longer inputs are tried but not kept, since every mutation of them would be slow. */
const LONGEST_KEPT = 6000;

export interface Job {
  name: string;
  seed: number;
  scratch: string;
  /** Shared counters: inputs tried, distinct outcomes, and the length of the current input. */
  counts: Int32Array;
  /** The current input, in shared memory so that the main thread can save it after a hang or a full heap. */
  current: Uint8Array;
}

export interface Finding {
  fault: string;
  input: Uint8Array;
}

const { name, seed, scratch, counts, current } = workerData as Job;
const target = TARGETS[name] as Target;
const rng = new Rng(seed);
const seeds: Buffer[] = target.seeds().map((input) => Buffer.from(input));
const kept = [...seeds];
const outcomes = new Set<string>();

function attempt(input: Buffer): void {
  current.set(input);
  counts[2] = input.length;
  Atomics.add(counts, 0, 1);
  try {
    const outcome = target
      .run(input, scratch)
      .replace(/".*"|is .*, but|\d+/g, "")
      .slice(0, 300);
    if (outcomes.has(outcome) || input.length > LONGEST_KEPT) return;
    counts[1] = outcomes.add(outcome).size;
    // Once the corpus is full, a new input replaces a random old one.
    kept[kept.length < MOST_KEPT ? kept.length : rng.between(0, MOST_KEPT - 1)] = input;
  } catch (error) {
    const fault =
      error instanceof Error ? (error.stack ?? "").split("\n").slice(0, 3).join("\n") : String(error);
    parentPort?.postMessage({ fault, input: new Uint8Array(input) } satisfies Finding);
  }
}

const parent = (): Buffer => rng.pick(rng.chance(50) ? seeds : kept);
for (const input of seeds) attempt(input);
for (;;) attempt(mutated(rng, parent(), parent()));
