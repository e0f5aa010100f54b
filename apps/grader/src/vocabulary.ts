// The names that scripts and other programs rely on.

export const COMPARE_MODES = ["exact", "loose", "facts"] as const;
export type CompareMode = (typeof COMPARE_MODES)[number];

export const FORMATS = ["text", "json", "junit", "gradescope"] as const;
export type Format = (typeof FORMATS)[number];

export type Verdict =
  | "pass"
  | "wrong-output"
  | "wrong-file"
  | "crash"
  | "timeout"
  | "output-limit"
  | "memory-limit"
  | "sanitizer"
  | "build-error"
  | "grader-error";

/** The flags that every command takes. */
export interface GameOptions {
  game?: string;
  rules?: string;
}

/** Those of every command that runs programs. */
export interface RunOptions extends GameOptions {
  compare?: CompareMode;
  explain?: boolean;
  timeout?: number;
  jobs?: number;
  isolation?: boolean;
}

/** Those of every command that builds them too. */
export interface BuildOptions extends RunOptions {
  build?: string;
  run?: string;
  skeleton?: string;
  sanitize?: boolean;
}
