/** The return type of anything that can fail on bad input. */
export type Result<T> = { ok: true; value: T } | Failure;

/** What a program may need to tell apart. */
export type FailureCode =
  /** Bad input of no other kind. */
  | "invalid"
  /** The input may be valid, but it exceeds a limit. */
  | "past-limit"
  | "not-a-save"
  /** A rules file was given where a city was wanted. */
  | "rules-file"
  /** A later release wrote it. */
  | "too-new"
  | "damaged";

export interface Failure {
  ok: false;
  /** For the person whose input it was. Its words may change. */
  error: string;
  /** For programs. Only a failure that a caller made by hand lacks one. */
  code?: FailureCode;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(error: string, code: FailureCode = "invalid"): Failure {
  return { ok: false, error, code };
}

export function pastLimit(error: string): Failure {
  return fail(error, "past-limit");
}
