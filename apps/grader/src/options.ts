// The types of the command-line options that several commands share.
import type { CompareMode } from "@simplecity/grading/suite/compare";

export const FORMATS = ["text", "json", "junit", "gradescope"] as const;
export type Format = (typeof FORMATS)[number];

/** The flags that every command takes. */
export interface GameOptions {
  game?: string;
  rules?: string;
}

/** The flags of every command that runs programs. */
export interface RunOptions extends GameOptions {
  compare?: CompareMode;
  explain?: boolean;
  timeout?: number;
  jobs?: number;
  isolation?: boolean;
}

/** The flags of every command that also builds programs. */
export interface BuildOptions extends RunOptions {
  rubric?: string;
  build?: string;
  run?: string;
  skeleton?: string;
  sanitize?: boolean;
}
