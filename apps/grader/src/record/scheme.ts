import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import { hashOf } from "./hash.ts";

/** A rubric's rules, or else a suite's cases. */
interface Items {
  rules?: readonly { component: string; max: number }[];
  cases?: readonly { name: string }[];
}

/** The components that the grader gives points for. */
export function markedComponents({ rules = [] }: Items): string[] {
  return [
    ...new Set(
      rules.flatMap(({ component, max }) => (max > 0 && component !== HAND_MARKED ? component : [])),
    ),
  ];
}

/** Computes `MarkingTerms.scheme`. Weights are left out, since a score means the same under new weights. */
export function schemeOf(game: string, max: number, items: Items): string {
  const parts = items.rules ? markedComponents(items) : items.cases?.map(({ name }) => name);
  return hashOf(JSON.stringify([game, max, parts])).slice(0, 8);
}
