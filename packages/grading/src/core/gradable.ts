// What a game gives the grader, beyond its dialogue.
import type { Dialogue, TranscriptRun } from "@simplecity/engine/dialogues";
import type { TestInput } from "./program.ts";
import type { Rng } from "./rng.ts";
import type { Rubric } from "./rubric.ts";
import type { Mistake } from "./rule.ts";

export interface NamedInput extends TestInput {
  name: string;
}

/** A mistake that the engine can play, so that a suite can be made to catch it. */
export interface PlayableMistake<Rules = unknown, Id extends string = string> extends Mistake<Rules, Id> {
  /** The rule that it breaks. A generated case that shows the mistake gets this name. */
  rule: string;
  /** True if it breaks only an unsettled rule, which is one that the course's assignment left open. */
  unsettled?: boolean;
}

/** A generator that yields simpler inputs, is told whether each still fails, and returns the simplest that did. */
export type Shrinking<T = TestInput> = Generator<TestInput, T, boolean>;

export type FactVerdict = "right" | "wrong" | "missing";

export interface FactResult {
  verdict: FactVerdict;
  /** If the fact is wrong, this says what was expected and what was read. */
  why?: string;
}

/** The options for generating a case. Unless `strict` is set, the case must not depend on an unsettled rule. */
export interface CaseOptions<Settings> {
  settings: Settings;
  rng: Rng;
  strict: boolean;
}

export interface Gradable<Settings = unknown, Rules = unknown> {
  id: string;
  rules(settings: Settings): Rules;
  dialogue(rules: Rules): Dialogue;
  mistakes: readonly PlayableMistake<Rules>[];

  /** Small cases that between them reach every command, building, edge and limit. */
  basicCases(options: CaseOptions<Settings>): NamedInput[];
  smallCase(options: CaseOptions<Settings>): TestInput;
  /** `index` counts from 0, so that successive cases can differ in shape. */
  longCase(options: CaseOptions<Settings>, index: number): TestInput;

  /** Unless `strict` is set, shrinking must not make a case depend on an unsettled rule. */
  shrink(settings: Settings, input: TestInput, strict: boolean): Shrinking;
  /** Whether a student could work through it by hand. */
  isSmall(settings: Settings, input: TestInput): boolean;

  rubric?: Rubric<Settings>;

  facts?: {
    names: readonly string[];
    /** The fact that every case has, and that shows whether the output was understood at all. */
    first?: string;
    /** Only the facts that `expected` has are judged. */
    judge(settings: Settings, input: TestInput, expected: string, actual: string): Record<string, FactResult>;
  };
  /** The parts of a case's input, by name, for a program that asks for them in its own way. */
  inputFields?(input: TestInput, replay: TranscriptRun): Record<string, string>;
  /** Why a program's output suggests that it never understood its input, if it does. */
  missedInput?(settings: Settings, input: TestInput, output: string): string | undefined;
}
