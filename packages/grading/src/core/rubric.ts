// What a game provides so that programs can be marked rule by rule: how to talk to a program (converse), how to
// read its output, and the rules to judge.
import type { Result } from "@simplecity/common/result";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Doubt, ProbeRun, Question, Typed } from "./evidence.ts";
import type { Program, TestInput } from "./program.ts";
import type { Rule } from "./rule.ts";
import type { FoundSlot } from "./slots.ts";

/** What is known of one program beyond its behavior. */
export interface ProgramHints {
  /** The student's files. They suggest which names and forms of input to try. */
  submission?: Folder;
  /** The files as they were handed in, from which its structure is judged. */
  sources?: Folder;
  /** The form of input to use, in place of searching for one. */
  form?: string;
  /** What to type, a line for each question, with fields such as `{config}`. */
  template?: string;
  /** The staff's answers to questions about the output, such as which line is `workers`. */
  answers?: Readonly<Record<string, string>>;
}

export interface RubricOptions<Settings> extends ProgramHints {
  settings: Settings;
  sanitize: boolean;
}

/** A run as its game records it. */
export interface RecordedRun {
  run: ProbeRun;
}

/** A program that the grader has worked out how to talk to. */
export interface ProgramSession<Run extends RecordedRun = RecordedRun> {
  /** How it takes its input, in words that `ProgramHints.form` accepts. */
  form?: string;
  /** What was typed to it, as a template. */
  template?: string;
  /** The runs that were made to learn how to talk to the program. They are shown to staff, but not judged. */
  firstRuns: ProbeRun[];
  /** Runs the probes of a seed. `isFresh` chooses the second set, which is used to confirm causes. */
  probe(seed: number, isFresh: boolean): Promise<Run[]>;
  /** Finds the program's mistakes in rules that the assignment left open. No mark depends on them. */
  unsettledMistakes?(seed: number): Promise<string[]>;
}

/** A program that could not be understood, with the runs that were tried. */
export interface NotUnderstood {
  question: Question;
  runs: ProbeRun[];
}

export interface Reading {
  /** A question's `run` is an index in the runs that were read. */
  doubts: readonly Doubt[];
  slots(): FoundSlot[];
}

/** Runs a program afresh, and types these lines of a template, one at each wait. */
export type TypeLines = (lines: readonly string[]) => Promise<Typed>;

export interface Rubric<
  Settings = unknown,
  Model = unknown,
  Run extends RecordedRun = RecordedRun,
  Read extends Reading = Reading,
> {
  /** Returns the rules in the order in which they are judged, the most basic first. */
  rules(settings: Settings): Rule<Model, Read>[];
  /** Set if the handout also says how the program's files are to be laid out. */
  hasStructure?: true;
  /** Returns the model of a right program. */
  model(settings: Settings): Model;
  /** Ready-made choices of rules, by name. */
  presets?: Readonly<Record<string, readonly string[]>>;
  checkForm?(form: string): Result<void>;
  /** The fields that a template may use. */
  templateFields?: readonly string[];
  /** The names that an answer may be given for. */
  answerNames?: readonly string[];
  converse(program: Program, options: RubricOptions<Settings>): Promise<ProgramSession<Run> | NotUnderstood>;
  /** Lets staff try out what to type. Only a game whose programs may have prompts of their own needs it. */
  startTyping?(program: Program, options: RubricOptions<Settings>): TypeLines;
  /**
   * Whether these runs have words that the reference dialogue lacks. Only a game whose programs may choose
   * their own wording needs it.
   */
  hasOwnWords?(runs: readonly Run[], settings: Settings): boolean;
  read(runs: readonly Run[], options: RubricOptions<Settings>): Read;
  /** Turns output that was printed elsewhere into a run. Returns undefined if it is not of this game and input. */
  runOf(settings: Settings, input: TestInput, output: string): Run | undefined;
}
