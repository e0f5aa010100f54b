// The simulator and the random cases that `--explain` needs. They are made once for a suite, and shared by a
// class.

import { findGradable } from "../games.ts";
import { CasePool } from "./case-pool.ts";
import { Simulator } from "./simulator.ts";
import type { Assignment } from "./suite.ts";

/** Any seed that a suite is unlikely to have been generated with. */
const FRESH_SEED = 0x5eed_c17e;

export interface DiagnosisContext {
  simulator: Simulator;
  /** Random cases. Those in `strict` may depend on unsettled rules, and those in `settled` do not. */
  settled: CasePool;
  strict: CasePool;
}

const contexts = new WeakMap<Assignment, DiagnosisContext>();

/** Undefined for a game with no known mistakes. */
export function contextFor(suite: Assignment): DiagnosisContext | undefined {
  const gradable = findGradable(suite.game);
  if (gradable && !contexts.has(suite)) {
    const simulator = new Simulator(gradable, suite.settings);
    contexts.set(suite, {
      simulator,
      settled: new CasePool(simulator, FRESH_SEED, false),
      strict: new CasePool(simulator, FRESH_SEED, true),
    });
  }
  return contexts.get(suite);
}
