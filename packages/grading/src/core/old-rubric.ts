// What a game gives the grader so that a program can be marked rule by rule.

import type { Result } from "@simplecity/common/result";
import type { Point } from "@simplecity/engine/core/grid";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Program, TestInput } from "./program.ts";

export interface RubricRule {
  id: string;
  component: string;
  weight: number;
  /** What the handout asks, in a sentence. */
  handout: string;
  /** It counts only when programs are built with the sanitizers. */
  needsSanitizer?: true;
}

/** Maps side by side, such as the one that a program printed and the right one. */
export interface Picture {
  panels: { title: string; rows: string[][] }[];
  /** The cells at fault. */
  marked: Point[];
}

/** A probe is an input that is built to show one rule. This is one run of a program on a probe. */
export interface ProbeRun {
  name: string;
  args: string[];
  stdin: string;
  files: Record<string, string>;
  output: string;
  /** How it ended, if not well. */
  fault?: string;
}

/** Something that a student can check against their own output. It is true whatever the cause. */
export interface Evidence {
  text: string;
  picture?: Picture;
  run?: ProbeRun;
  /** Less to type than the run's own input, which shows the same. */
  shortInput?: string;
  /** How many turns or steps the game had played, where that is known. */
  step?: number;
}

/** A wrong rule that explains violations. It is named only once fresh probes have shown it too. */
export interface Cause {
  id: string;
  sentence: string;
}

/** One place where a program's output breaks a rule. */
export interface Violation {
  /** It is only at an edge or a corner of the map, or at the far end of a range. */
  isMinor?: boolean;
  /** Together they account for it. */
  causes?: readonly Cause[];
  /** Made on demand, since there may be thousands. */
  evidence(): Evidence;
}

/** Why nothing can be said of a rule. */
export interface Gap {
  verdict: "missing" | "unjudged";
  text: string;
  /** The rules whose faults could hide this one, the likeliest first. */
  hiddenBy?: readonly string[];
}

/** A rule with no violation and no gap is right. */
export interface RuleCheck {
  violations: readonly Violation[];
  gap?: Gap;
}

export type RuleChecks = Record<string, RuleCheck>;

export interface RubricOptions<Settings> {
  settings: Settings;
  sanitize: boolean;
  /** The student's files. They suggest which names and forms of input to try. */
  submission?: Folder;
  /** The form of input to use, in place of searching for one. */
  form?: string;
  /** What to type, a line for each question, with fields such as `{config}`. */
  template?: string;
}

/** A program that the grader has worked out how to talk to. `Trace` is what was read from one run. */
export interface Session<Trace> {
  /** How it takes its input, in words that `RubricOptions.form` accepts. */
  form?: string;
  /** What was typed to it, as a template. */
  template?: string;
  /** The run in which it was understood, and any on the handout's input that it did not take. */
  firstRuns?: ProbeRun[];
  /** The same seed gives the same probes. */
  probe(seed: number): Promise<Trace[]>;
  judge(traces: readonly Trace[]): RuleChecks;
  /** The mistakes that it has in rules that the assignment never settled, which no mark depends on. */
  unsettledMistakes?(seed: number): Promise<string[]>;
}

/** A program that could not be understood, with the runs that were tried. */
export interface NotUnderstood {
  reason: string;
  runs: ProbeRun[];
}

export interface Rubric<Settings = unknown, Trace extends { run: ProbeRun } = { run: ProbeRun }> {
  /** The most basic first. */
  rules(settings: Settings): RubricRule[];
  /** The ids of all the causes that it can name. */
  causes: readonly string[];
  /** Ready-made choices of rules, by name. */
  presets?: Readonly<Record<string, readonly string[]>>;
  checkForm?(form: string): Result<void>;
  /** The fields that a template may use. */
  templateFields?: readonly string[];
  open(program: Program, options: RubricOptions<Settings>): Promise<Session<Trace> | NotUnderstood>;
  /** Judges what a program printed for any one input, as far as one run can show. */
  judgeOutput(settings: Settings, input: TestInput, output: string): RuleChecks | undefined;
}

export function missing(text: string): Gap {
  return { verdict: "missing", text };
}

export function unjudged(text: string, ...hiddenBy: string[]): Gap {
  return { verdict: "unjudged", text, hiddenBy };
}

/** The violations, each put down to these causes. */
export function causedBy(
  violations: readonly Violation[],
  causes: readonly Cause[] | undefined,
): Violation[] {
  return violations.map((violation) => (causes?.length ? { ...violation, causes } : violation));
}
