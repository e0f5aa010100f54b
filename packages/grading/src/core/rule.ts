// The types for declaring a rubric rule. A `Model` describes how a program plays a game: either as the handout
// says, or with some mistakes applied.
import type { Evidence, ProbeRun } from "./evidence.ts";

/** A wrong rule that explains what a program did. */
export interface Cause<Id extends string = string> {
  id: Id;
  /** For the student: what is wrong and what is right, with no code. */
  sentence: string;
}

/** A known way to get a rule wrong. Two mistakes share an id if they are two forms of the same error. */
export interface Mistake<Model = unknown, Id extends string = string> extends Cause<Id> {
  /** The share of its points that a rule keeps when this is all that is wrong with it. */
  credit: number;
  /** Set if it concerns only this part of the rule. */
  part?: string;
  /** Other rules in which this mistake must show too. It costs no points there, unless they also list it. */
  alsoShowsIn?: readonly string[];
  apply(model: Model): Model;
}

/** A rule, or one part of it. */
export type RulePart<Id extends string = string> = readonly [rule: Id, part?: string];

/** One thing that a program was seen to do, which bears on one part of a rule. */
export interface Observation<Model = unknown, RuleId extends string = string> {
  part: string;
  run: ProbeRun;
  /** Whether a program that follows this model would have done it. Undefined if the model leaves it open. */
  holds(model: Model): boolean | undefined;
  /** The observation is ignored if one of these earlier rules, or parts, has a fault that no mistake explains. */
  assumes?: readonly RulePart<RuleId>[];
  /**
   * False if a faulty program would probably do the same. The observation can then break its part, but not
   * prove it.
   */
  isConclusive?: boolean;
  /** True if this observes that the run failed. If it is a breach, the failure counts as explained. */
  isFailure?: boolean;
  /** Explains a breach to the student. It is a function because there may be thousands, and few are shown. */
  evidence(model: Model): Evidence;
}

/** The description of a rule that staff and students see. */
export interface RuleText<Id extends string = string> {
  id: Id;
  component: string;
  weight: number;
  /** What the handout asks, in a sentence. */
  handout: string;
  /** It counts only when programs are built with the sanitizers. */
  needsSanitizer?: true;
}

/** `Reading` is what was read from all of one program's runs. */
export interface Rule<
  Model = unknown,
  Reading = unknown,
  Id extends string = string,
  CauseId extends string = string,
> extends RuleText<Id> {
  /** The rules, or parts of rules, whose faults could hide this one, the likeliest first. */
  dependsOn: readonly (Id | RulePart<Id>)[];
  /** The weight of each part, under a name that a student would recognize. */
  parts: Readonly<Record<string, number>>;
  /** Set if a fault in this rule is no reason to run the fresh probes, because they would show nothing new. */
  needsNoFreshProbes?: true;
  /** The mistakes that could explain a breach. One mistake is listed by two rules at most. */
  mistakes: readonly Mistake<Model, CauseId>[];
  observe(reading: Reading): Observation<Model, Id>[];
  /**
   * Says what the program never prints. Returns undefined unless it is certain that no unread output could be
   * it.
   */
  missing?(reading: Reading): string | undefined;
}
