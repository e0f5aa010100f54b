// The messages between the page and its worker.
import type { Folder } from "@simplecity/engine/dialogues";

export interface CheckRequest {
  game: string;
  settings: unknown;
  typed: string;
  files: Folder;
  output: string;
}

/** The cells around a fault, in maps side by side. */
export interface Closeup {
  columns: number[];
  panels: { title: string; rows: { y: number; cells: { x: number; text: string; isMarked: boolean }[] }[] }[];
}

export interface RuleSummary {
  id: string;
  component: string;
  evidence: string;
  handout: string;
  closeup?: Closeup;
  /** The index of the reference command at which the fault shows. */
  command?: number;
  /** The line of the pasted text that shows it, from 1. */
  line?: number;
}

/** The first line that differs from the reference output. */
export interface Mismatch {
  /** The line's number in the pasted text, from 1. */
  line: number;
  command?: number;
  /** `expected` or `actual` is null if that text has already ended. */
  expected: string | null;
  actual: string | null;
  /**
   * True if the line may only be worded differently. False if the output has ended, or the words match and the
   * numbers do not.
   */
  isWording: boolean;
}

export interface OutputCheck {
  mismatch?: Mismatch;
  /** Whether the input ends before the run does, so that the rest of the output cannot be compared. */
  isPartial: boolean;
  /** Whether the reference ran on a configuration that the page made up. */
  isGuessed: boolean;
  /** Notes on what could not be checked because input is missing. */
  caveats: string[];
  /** If the text differs, this says how its maps and figures compare with the reference's. */
  factComparison?: { isSame: boolean; differences: { fact: string; why: string }[] };
  /** Whether the lines match only once blank lines and spaces at their ends are set aside. */
  differsInSpacing: boolean;
  showsTyping: boolean;
  hasRubric: boolean;
  /** Left out if the game has no rubric, or nothing in the output was understood. */
  rules?: { wrong: RuleSummary[]; missing: RuleSummary[]; right: RuleSummary[]; unjudged: RuleSummary[] };
  /** Where the earliest fault shows: the index of the reference command, and the line of the pasted text. */
  firstWrong?: number;
  firstWrongLine?: number;
}
