// What the page asks its worker, and what comes back.
import type { Folder } from "@simplecity/engine/dialogues";

export interface ReadingRequest {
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

export interface Finding {
  id: string;
  component: string;
  evidence: string;
  handout: string;
  closeup?: Closeup;
  /** The index of the reference's command at which it shows. */
  command?: number;
}

/** The first line that is not the reference's. */
export interface Mismatch {
  /** In the pasted text, from 1. */
  line: number;
  command?: number;
  /** Null where that text has ended. */
  expected: string | null;
  actual: string | null;
}

export interface Reading {
  mismatch?: Mismatch;
  /** Whether the lines match only once blank lines and spaces at their ends are set aside. */
  differsInSpacing: boolean;
  showsTyping: boolean;
  hasRubric: boolean;
  /** Left out if the game has no rubric, or nothing in the output was understood. */
  rules?: { wrong: Finding[]; missing: Finding[]; right: Finding[]; unjudged: Finding[] };
  /** The index of the command at which it first goes wrong. */
  firstWrong?: number;
}
