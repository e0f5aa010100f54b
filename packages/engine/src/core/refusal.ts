/** Why a game did not take an action: a fixed `code` for programs, a `reason` for players. */
export interface Refusal<Code extends string = string> {
  code: Code;
  reason: string;
}
