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
  /** How the run failed, if it did. */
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
  /** A shorter input than the run's own that shows the same fault. */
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
  /** The rules that the question asks the staff to give points for. */
  rules?: string[];
  /** Suggested answers, each with its meaning, such as the output lines that it stands for. */
  choices: { answer: string; meaning: string }[];
  /** If the choices name slots, this is the index of the run to look at. */
  run?: number;
  /** If the question asks what to type, these are the template lines that got the program as far as that prompt. */
  typed?: string[];
}

/** Where a slot was printed. Lines count from 0, in `run.output.split("\n")`. */
export interface SlotPlace {
  /** An index in the runs that were made. */
  run: number;
  line: number;
  /** The number of lines of a map. */
  lines?: number;
  /** The offsets of a figure in its line, counting terminal codes. */
  start?: number;
  end?: number;
}

/** A figure or a map that is in the same place in every run. Staff can point at it and say what it is. */
export interface Slot {
  /** What goes after "=" in an answer. */
  name: string;
  kind: "figure" | "map";
  /** What staff may say that it is, such as `workers`, the likeliest first. */
  canBe: string[];
  /** What the grader read it as. */
  takenAs?: string;
  /** Where it was printed, in a few of the runs. */
  places: SlotPlace[];
}

/** The result of typing some lines to a program. */
export interface Typed {
  /** The output as a terminal shows it, including what was typed. */
  output: string;
  /** Whether the program wants another line. It is true if the machine cannot tell. */
  isWaiting: boolean;
  fault?: string;
  /** The value in this run of each field, such as `config`. */
  fields: Record<string, string>;
  files: Record<string, string>;
  /**
   * The lines joined for the sheet's `input` column. An empty line is written `{enter}`, so that it is not
   * trimmed.
   */
  input: string;
}

/** Something about a program that the grader did not understand. */
export interface Doubt<RuleId extends string = string> {
  question: Question;
  /**
   * The doubt holds the mark only if one of these rules loses points. If this is undefined, it always holds the
   * mark.
   */
  rules?: readonly RuleId[];
}

/** Makes a doubt that asks the staff to look at the program and confirm its mark. */
export function doubtAboutMark(reason: string): Doubt {
  return {
    question: {
      reason,
      text: "Is the mark that it would get fair, given that?",
      column: "accept",
      choices: [{ answer: "yes", meaning: "It is. Otherwise give a score." }],
    },
  };
}
