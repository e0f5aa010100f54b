// What explaining needs from the engine, made once for a suite and shared by a whole class.

import { findGradable } from "../games.ts";
import { CasePool } from "./case-pool.ts";
import { Simulator } from "./simulator.ts";
import type { Assignment } from "./suite.ts";

/** Any seed that a suite is unlikely to have been generated with. */
const FRESH_SEED = 0x5eed_c17e;

export interface DiagnosisContext {
  simulator: Simulator;
  /** Fresh cases that keep to the settled rules, and ones that do not. */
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
