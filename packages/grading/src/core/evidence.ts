// What is shown to a student, or asked of the staff, about a program's runs.
import type { Point } from "@simplecity/engine";

/** A probe is an input that is built to show a rule. This is one run of a program on a probe. */
export interface ProbeRun {
  name: string;
  args: string[];
  stdin: string;
  files: Record<string, string>;
  /** What a terminal would have shown, typing included. */
  output: string;
  /** How it ended, if not well. */
  fault?: string;
}

/** How a run failed, as one sentence. Empty if it did not. */
export function failureOf({ fault }: Pick<ProbeRun, "fault">): string {
  return fault?.split("\n")[0]?.replace(/:$/, ".") ?? "";
}

/** Maps side by side, such as the one that a program printed and the right one. */
export interface Picture {
  panels: { title: string; rows: string[][] }[];
  /** The cells at fault. */
  marked: Point[];
}

/** Something that a student can check against their own output. It is true whatever the cause. */
export interface Evidence {
  text: string;
  picture?: Picture;
  /** Less to type than the run's own input, which shows the same. */
  shortInput?: string;
  /** How many turns or steps the game had played, where that is known. */
  step?: number;
  /** The line of the run's output that shows it, from 0, where that is known. */
  line?: number;
}

/** One concrete thing to ask the staff about a held mark. */
export interface Question {
  /** Why the mark is in doubt. */
  reason: string;
  text: string;
  /** The column of the staff's sheet that takes the answer. */
  column:
    | "answer"
    | "input"
    | "form"
    | "award"
    | "accept"
    | "score"
    | "build"
    | "run"
    | "timeout"
    | "handed_in"
    | "earlier";
  /** The rules that it asks points for. */
  rules?: string[];
  /** What could go in that cell, each with what it means, such as the lines that it stands for. */
  choices: { answer: string; meaning: string }[];
}

/** Something about a program that the grader did not understand. */
export interface Doubt<RuleId extends string = string> {
  question: Question;
  /** It holds the mark if one of these rules loses points. With none given, it always does. */
  rules?: readonly RuleId[];
}

/** A doubt that only the staff's own look at the program can settle. */
export function doubtOfTheMark(reason: string): Doubt {
  return {
    question: {
      reason,
      text: "Is the mark that it would get fair, given that?",
      column: "accept",
      choices: [{ answer: "yes", meaning: "It is. Otherwise give a score." }],
    },
  };
}
