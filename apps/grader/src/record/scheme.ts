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

/** A `Terms.scheme`. New weights leave it as it is, since a score still means the same. */
export function schemeOf(game: string, max: number, items: Items): string {
  const parts = items.rules ? markedComponents(items) : items.cases?.map(({ name }) => name);
  return hashOf(JSON.stringify([game, max, parts])).slice(0, 8);
}
