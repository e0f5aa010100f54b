import type { CaseResult } from "./judge.ts";

/** One program's results on a suite. */
export interface Report {
  game: string;
  score: number;
  max: number;
  cases: CaseResult[];
}

/** To six places, so that 0.1 + 0.2 is 0.3. */
export function total(values: readonly number[]): number {
  return Number(values.reduce((sum, value) => sum + value, 0).toFixed(6));
}

export function reportOf(game: string, cases: CaseResult[]): Report {
  return {
    game,
    score: total(cases.map(({ score }) => score)),
    max: total(cases.map(({ max }) => max)),
    cases,
  };
}
