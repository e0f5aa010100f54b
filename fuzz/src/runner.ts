// Runs on a thread with a capped heap, and tries inputs until it is stopped.
import { parentPort, workerData } from "node:worker_threads";
import { Rng } from "../../packages/grading/src/core/rng.ts";
import { mutated } from "./mutate.ts";
import { TARGETS, type Target } from "./targets.ts";

const MOST_KEPT = 3000;
/** Longer inputs are tried, but would slow every one that was made from them. */
const LONGEST_KEPT = 6000;

export interface Job {
  name: string;
  seed: number;
  scratch: string;
  /** The inputs tried, the outcomes seen, and the length of the input in hand. */
  counts: Int32Array;
  /** The input in hand, so that it outlives a hang or a full heap. */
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
    // Past its room, a new input replaces an old one.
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
