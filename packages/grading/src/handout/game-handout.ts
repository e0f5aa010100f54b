// What a game gives its handout. It is apart from `Gradable`, so that the site does not download the text.
import type { TestInput } from "../core/program.ts";

export interface Sample extends TestInput {
  /** Its folder's name. */
  name: string;
  /** What it shows, as Markdown. */
  about: string;
}

export interface Section {
  title: string;
  /** Markdown, whose own headings start at the third level. */
  body: string;
}

export interface GameHandout<Settings = unknown> {
  title: string;
  /** What the student is to write, in a paragraph. */
  task: string;
  /** The rules in full, and all that a program must read and print. */
  sections(settings: Settings): Section[];
  /** How much of the program will do, if only these rules are marked and that can be said simply. */
  enoughFor?(ruleIds: readonly string[]): string | undefined;
  /** They are the same for every class, and tell nothing of its probes. */
  samples(settings: Settings): Sample[];
}
