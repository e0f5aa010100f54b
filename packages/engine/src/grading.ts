// The entry point for grading: known mistakes, rubrics, case generators, shrinking and facts.
import { classicGrading } from "./classic/grading/gradable.ts";
import type { Gradable } from "./grading/gradable.ts";
import { regionGrading } from "./region/grading/gradable.ts";

export { generateSuite, mistakesToCatch } from "./grading/generate.ts";
export type { FactVerdict, Gradable, Mistake } from "./grading/gradable.ts";
export { Pool } from "./grading/pool.ts";
export {
  dialogueProgram,
  type Fault,
  type Outcome,
  type Program,
  type RunRequest,
  type Simulated,
  simulate,
  type TestInput,
  type Verdict,
} from "./grading/program.ts";
export type {
  Cause,
  Evidence,
  NotUnderstood,
  Picture,
  ProbeRun,
  Rubric,
  RubricOptions,
  RubricRule,
  RuleCheck,
  RuleChecks,
  Session,
} from "./grading/rubric.ts";
export { Simulator } from "./grading/simulator.ts";

/** The games that were set as console assignments. */
export const GRADABLE: readonly Gradable[] = [classicGrading, regionGrading];

export function findGradable(id: string): Gradable | undefined {
  return GRADABLE.find((gradable) => gradable.id === id);
}
