// The entry point for other people's programs. The project's own apps import the modules themselves.

import type { ClassicCauseId, ClassicRuleId } from "./classic/ids.ts";
import type { RegionCauseId, RegionRuleId } from "./region/ids.ts";
import type { StructureRuleId } from "./structure/rules.ts";

export type { Evidence, Picture, ProbeRun, Question, Slot } from "./core/evidence.ts";
export type { FactVerdict, Gradable, PlayableMistake as Mistake } from "./core/gradable.ts";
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
} from "./core/program.ts";
export type { ProgramHints } from "./core/rubric.ts";
export type { Cause } from "./core/rule.ts";
export { findGradable, GRADABLE } from "./games.ts";
export { type Marking, markOutput, markProgram } from "./mark.ts";
export { type PreparedRubric, prepareRubric, type RubricChoices } from "./rubric-file.ts";
export { CasePool } from "./suite/case-pool.ts";
export { generateSuite, mistakesToCatch } from "./suite/generate.ts";
export { Simulator } from "./suite/simulator.ts";
export type { RuleResult } from "./verdicts.ts";

export type RuleId = ClassicRuleId | RegionRuleId | StructureRuleId;
export type CauseId = ClassicCauseId | RegionCauseId | "standard-rules";
