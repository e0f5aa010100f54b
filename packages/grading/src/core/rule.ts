// How a rubric's rule is declared. `Model` is a game's rules as data: the handout's, or as mistakes have changed them.
import type { Evidence, ProbeRun } from "./evidence.ts";

/** A wrong rule that explains what a program did. */
export interface Cause<Id extends string = string> {
  id: Id;
  /** For the student: what is wrong and what is right, with no code. */
  sentence: string;
}

/** A change to the reference model. Where students get one thing wrong in two ways, two mistakes share an id. */
export interface Mistake<Model = unknown, Id extends string = string> extends Cause<Id> {
  /** The share of its points that a rule keeps when this is all that is wrong with it. */
  credit: number;
  /** Set if it concerns only this part of the rule. */
  part?: string;
  /** Other rules that it must show in too. It is not charged there, unless they list it. */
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
  /** It proves nothing if one of these earlier rules, or parts of one, has a fault that no mistake explains. */
  assumes?: readonly RulePart<RuleId>[];
  /** False if it would hold under the likely faults of its part too, so that it counts only as a breach. */
  isTelling?: boolean;
  /** Set if what was seen is that the run failed, so that a breach accounts for the failure. */
  isFailure?: boolean;
  /** Why it is a breach. Made on demand, since there may be thousands. */
  evidence(model: Model): Evidence;
}

/** What is told of a rule to staff and students. */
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
  /** Each part by a name that a student would recognize, with its weight within the rule. */
  parts: Readonly<Record<string, number>>;
  /** Set if fresh probes would show no more of its faults than the first ones. */
  isSettledAtOnce?: true;
  /** The mistakes that could explain a breach. One mistake is listed by two rules at most. */
  mistakes: readonly Mistake<Model, CauseId>[];
  observe(reading: Reading): Observation<Model, Id>[];
  /** Says what the program never prints, if that is proved: nothing left unread could be it. */
  missing?(reading: Reading): string | undefined;
}
