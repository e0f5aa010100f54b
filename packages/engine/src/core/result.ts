/** Failures are values. `error` is a sentence for the person whose input it was. */
export type Result<T> = { ok: true; value: T } | Failure;

export interface Failure {
  ok: false;
  error: string;
  /** Set if the input may be sound, and is only more than a limit allows. */
  pastLimit?: true;
}

/** Something read from a file, with what its author should know about how it was read. */
export interface Read<T> {
  content: T;
  warnings: string[];
}

/** Why a game did not take an action: a fixed `code` for programs, a `reason` for players. */
export interface Refusal<Code extends string = string> {
  code: Code;
  reason: string;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(error: string): Failure {
  return { ok: false, error };
}

export function pastLimit(error: string): Failure {
  return { ok: false, error, pastLimit: true };
}
