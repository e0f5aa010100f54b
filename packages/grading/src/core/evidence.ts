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
  /** If its choices name slots: the run to look at, as an index in the runs that were made. */
  run?: number;
  /** If it asks what to type: the lines, as a template, that got the program as far as that prompt. */
  typed?: string[];
}

/** Where a slot was printed. Lines count from 0, in `run.output.split("\n")`. */
export interface SlotPlace {
  /** An index in the runs that were made. */
  run: number;
  line: number;
  /** For a map: how many lines it has. */
  lines?: number;
  /** For a figure: its offsets in the line, terminal codes included. */
  start?: number;
  end?: number;
}

/** A figure or a map that is in the same place in every run. Staff can point at it and say what it is. */
export interface Slot {
  /** What goes after "=" in an answer. */
  name: string;
  kind: "figure" | "map";
  /** The answer names that it could be given as, the likelier first. */
  canBe: string[];
  /** What the grader read it as. */
  takenAs?: string;
  /** In a few runs only. */
  places: SlotPlace[];
}

/** What came of typing some lines to a program. */
export interface Typed {
  /** As a terminal shows it, typing included. */
  output: string;
  /** Whether it wants another line. Where the machine cannot tell, it is taken to. */
  isWaiting: boolean;
  fault?: string;
  /** The value in this run of each field, such as `config`. */
  fields: Record<string, string>;
  files: Record<string, string>;
  /** The lines, joined, as the sheet's `input`. An empty one is written `{enter}`, or the sheet would trim it away. */
  input: string;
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
