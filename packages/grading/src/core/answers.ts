// The staff's answers about a program's output, such as which of its lines is `workers`.
import { printable } from "@simplecity/common/escaping";
import type { Doubt } from "./evidence.ts";

/** The answer for something that is not printed. */
export const NONE = "none";

/**
 * Makes a doubt for each answer that names nothing in the output. It was mistyped, or was given for an earlier
 * submission.
 */
export function strayAnswers(
  answers: Readonly<Record<string, string>>,
  namesFor: (item: string) => readonly string[],
): Doubt<never>[] {
  return Object.entries(answers).flatMap(([item, name]) => {
    const question = {
      reason: `The sheet's answer ${item}=${printable(name)} names nothing that this program prints, and that could be ${item}.`,
      text: "What should it be? Correct it, or take it out.",
      column: "answer" as const,
      choices: [],
    };
    return name === NONE || namesFor(item).includes(name) ? [] : { question };
  });
}
