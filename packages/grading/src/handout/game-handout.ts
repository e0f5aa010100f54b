// What a game provides for its handout. It is separate from `Gradable` so that the site does not download the
// text.
import type { TestInput } from "../core/program.ts";

export interface SampleRun extends TestInput {
  /** Its folder's name. */
  name: string;
  /** What it shows, as Markdown. */
  about: string;
}

export interface HandoutSection {
  title: string;
  /** Markdown, whose own headings start at the third level. */
  body: string;
}

export interface GameHandout<Settings = unknown> {
  title: string;
  /** What the student is to write, in a paragraph. */
  task: string;
  /** The rules in full, and all that a program must read and print. */
  sections(settings: Settings): HandoutSection[];
  /**
   * Says how much of the program is needed if only these rules are marked, where there is a simple way to say
   * it.
   */
  enoughFor?(ruleIds: readonly string[]): string | undefined;
  /** The samples are the same for every class, so they reveal nothing about a class's probes. */
  samples(settings: Settings): SampleRun[];
}
