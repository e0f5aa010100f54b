// The ids of classic's rules and causes. Reports, sheets and rubric files use them, so they do not change.
import type { CommandKind } from "./converse/commands.ts";

export type ClassicRuleId =
  | "new-game"
  | "construct"
  | "demolish"
  | "map"
  | "load"
  | "save"
  | "neighbors"
  | "silver-revenue"
  | "gold-revenue"
  | "health"
  | "capacity"
  | "growth"
  | "turn-revenue"
  | "turn-growth"
  | "status"
  | "short-info"
  | "long-info"
  | "exact-text"
  | "memory";

export type ClassicCauseId =
  | "diagonal-neighbors"
  | "wrapping-edges"
  | "floor-division"
  | "divide-before-multiply"
  | "growth-not-batched"
  | "growth-before-revenue"
  | "no-population-floor"
  | "no-capacity-cap"
  | "gold-mines-ignored"
  | "health-not-shared"
  | "exact-budget-refused"
  | "demolish-refunds"
  | "rows-first-save"
  | "turn-starts-at-zero"
  | "capacity-ignores-neighbors"
  | "growth-rounded-to-nearest"
  | "gold-mines-attract"
  | "homes-never-shrink";

/** The rule that each command is judged under, unless a more specific rule is at fault. */
export const RULE_OF_COMMAND: Readonly<Record<CommandKind, ClassicRuleId>> = {
  new: "new-game",
  load: "load",
  build: "construct",
  demolish: "demolish",
  turn: "turn-growth",
  save: "save",
  short: "short-info",
  long: "long-info",
  status: "status",
  map: "map",
};
