// The entry point for grading: known mistakes, rubrics, case generators, shrinking and facts.

export { CasePool } from "./grading/case-pool.ts";
export { generateSuite, mistakesToCatch } from "./grading/generate.ts";
export type { FactVerdict, Gradable, Mistake } from "./grading/gradable.ts";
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
export { findGradable, GRADABLE } from "./grading/registry.ts";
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
