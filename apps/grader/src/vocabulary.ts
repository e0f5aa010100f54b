// The names that scripts and other programs rely on.

export const COMPARE_MODES = ["exact", "loose"] as const;
export type CompareMode = (typeof COMPARE_MODES)[number];

export const FORMATS = ["text", "json"] as const;
export type Format = (typeof FORMATS)[number];

export type Verdict = "pass" | "wrong-output" | "wrong-file" | "crash";

/** The flags that every command takes. */
export interface GameOptions {
  game?: string;
  rules?: string;
}
