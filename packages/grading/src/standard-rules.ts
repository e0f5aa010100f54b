import { findGame } from "@simplecity/engine";
import type { PlayableMistake } from "./core/gradable.ts";
import type { Cause } from "./core/rule.ts";
import type { Simulator } from "./suite/simulator.ts";

export const STANDARD_RULES: Cause = {
  id: "standard-rules",
  sentence: "It follows the game's standard numbers and names, and not those of this assignment.",
};

/** The mistake of a program that was written for the course's own numbers, when the suite is a variant's. */
export function standardRules({ gradable }: Simulator): PlayableMistake {
  return {
    ...STANDARD_RULES,
    rule: "the-variant",
    credit: 0,
    apply: () => gradable.rules(findGame(gradable.id)?.standard),
  };
}
