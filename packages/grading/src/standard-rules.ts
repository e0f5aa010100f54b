import { findGame } from "@simplecity/engine";
import type { Mistake, Simulator, TestInput } from "@simplecity/engine/grading";

/** The mistake of a program that was written for the course's own numbers, when the suite is a variant's. */
export function standardRules({ gradable }: Simulator): Mistake {
  return {
    id: "standard-rules",
    rule: "the-variant",
    sentence: "It follows the game's standard numbers and names, and not those of this assignment.",
    apply: () => gradable.rules(findGame(gradable.id)?.standard),
  };
}

/** A case that the standard rules cannot even play says nothing of who follows them. */
export function showsStandardRules(simulator: Simulator, input: TestInput): boolean {
  const standard = [standardRules(simulator)];
  return simulator.run(input, standard).ending.status === "finished" && simulator.separates(input, standard);
}
