// The API between the review page and its server. Every path is under the secret one that `review` prints.
//
//   GET  (the path itself)    the page
//   GET  class?version=V      an `Update`. The page asks again every second, to see what other tabs and runs did
//   GET  work/ID              a submission's `Work`
//   GET  feedback/KEY         a student's feedback, as their own page
//   POST change?version=V     a `Change`. The answer, an `Update`, comes once it is on the disk
//   POST type                 a `Typing`. The answer is a `Typed`
//
// Any answer but 200 is an `ErrorResponse`.
import type { Assessment, RunDetails } from "../marks/assessment.ts";
import type { ClassState, Decision } from "../marks/class-state.ts";

/** The class, as the page gets it. Its assessments have no evidence, which comes with each submission's `Work`. */
export interface ClassView extends ClassState {
  /** Changes with anything but the decisions. */
  version: string;
  isolated: boolean;
  /** What the handout asks, by rule. */
  handouts: Record<string, string>;
  /** Each cause's sentence. */
  causes: Record<string, string>;
  /** What the last run said of the class: the marks that changed, and the decisions that did not apply. */
  remarks: string[];
  /** Submissions that print the same on every probe, by their ids. */
  alike: string[][];
  /** Whether staff can type to a program of this assignment. */
  takesTyping: boolean;
}

export interface Update {
  revision: number;
  decisions: Decision[];
  /** Given unless the page's `version` is still the class's. */
  view?: ClassView;
  /** The submissions whose programs are being run, or are waiting their turn. */
  running: string[];
  /** Messages about gradebook.csv, if there is one. */
  gradebook: string[];
  /** Why a program could not be run, or the results could not be written. */
  problem?: string;
}

/** All that staff see of one submission. */
export interface Work extends RunDetails {
  assessment: Assessment;
  sources: { path: string; text: string }[];
}

/** What to type to a submission's program, a line for each time that it waits. */
export interface Typing {
  submission: string;
  lines: string[];
}

export interface ErrorResponse {
  error: string;
}
