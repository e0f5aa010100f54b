// The entry point for other people's programs. It exports only what docs/library.md shows. The project's own
// apps import the modules themselves.

import type { ClassicCauseId, ClassicRuleId } from "./classic/ids.ts";
import type { RegionCauseId, RegionRuleId } from "./region/ids.ts";
import type { StructureRuleId } from "./structure/rules.ts";

export type { PlayableMistake } from "./core/gradable.ts";
export { dialogueProgram, type Program, type RunOutcome, type RunRequest, simulate } from "./core/program.ts";
export { findGradable, GRADABLE } from "./games.ts";
export { type Marking, markOutput, markProgram } from "./mark.ts";
export { type PreparedRubric, prepareRubric } from "./rubric-file.ts";
export { CasePool } from "./suite/case-pool.ts";
export { generateSuite, mistakesToCatch } from "./suite/generate.ts";
export { Simulator } from "./suite/simulator.ts";
export type { RuleResult } from "./verdicts.ts";

export type RuleId = ClassicRuleId | RegionRuleId | StructureRuleId;
export type CauseId = ClassicCauseId | RegionCauseId | "standard-rules";
