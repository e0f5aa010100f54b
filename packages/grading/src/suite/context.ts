// The simulator and the random cases that `--explain` needs. They are made once for a suite, and shared by a
// class.

import { memoizedByObject } from "../core/memoized.ts";
import { findGradable } from "../games.ts";
import { CasePool } from "./case-pool.ts";
import { Simulator } from "./simulator.ts";
import type { AssignedGame } from "./suite.ts";

/** Any seed that a suite is unlikely to have been generated with. */
const FRESH_SEED = 0x5eed_c17e;

export interface DiagnosisContext {
  simulator: Simulator;
  /** Random cases. Those in `strict` may depend on unsettled rules, and those in `settled` do not. */
  settled: CasePool;
  strict: CasePool;
}

/** Returns undefined for a game with no known mistakes. */
export const contextFor = memoizedByObject((suite: AssignedGame): DiagnosisContext | undefined => {
  const gradable = findGradable(suite.game);
  if (!gradable) return undefined;
  const simulator = new Simulator(gradable, suite.settings);
  return {
    simulator,
    settled: new CasePool(simulator, FRESH_SEED, false),
    strict: new CasePool(simulator, FRESH_SEED, true),
  };
});
