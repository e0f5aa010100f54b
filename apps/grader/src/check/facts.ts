import { listed, quote } from "@simplecity/engine";
import { type FactVerdict, findGradable, GRADABLE } from "@simplecity/engine/grading";
import { BadInput } from "@simplecity/engine/node";
import type { CaseInput, Suite } from "../suite/suite.ts";

export type Facts = Record<string, FactVerdict>;

/** Refuses a suite that cannot be judged by facts. Gives the weight of each that counts. */
export function factWeights({ game, manifest }: Suite): Map<string, number> {
  const names = findGradable(game)?.facts?.names;
  if (!names)
    throw new BadInput(
      `--compare facts is for ${listed(
        GRADABLE.filter(({ facts }) => facts).map(({ id }) => id),
        "and",
      )}, not ${game}.`,
    );
  const chosen = manifest.facts ?? names;
  const weights: [string, number][] = Array.isArray(chosen)
    ? chosen.map((name) => [name, 1])
    : Object.entries(chosen);
  const unknown = weights.find(([name]) => !names.includes(name));
  if (unknown)
    throw new BadInput(
      `suite.json names the fact ${quote(unknown[0])}. The facts are ${listed(names, "and")}.`,
    );
  const counting = new Map(weights.filter(([, weight]) => weight > 0));
  if (counting.size === 0) throw new BadInput("suite.json gives no fact any weight.");
  return counting;
}

/** The facts that count, and the share of them that is right. */
export function judgeFacts(
  suite: Suite,
  input: CaseInput,
  expected: string,
  actual: string,
): { facts: Facts; share: number; message?: string } {
  const weights = factWeights(suite);
  const { facts } = findGradable(suite.game) ?? {};
  const all = facts?.judge(suite.settings, input, expected, actual) ?? {};
  const judged = Object.entries(all).filter(([name]) => weights.has(name));
  const weigh = (some: typeof judged): number =>
    some.reduce((sum, [name]) => sum + (weights.get(name) ?? 0), 0);
  // A case that has none of the chosen facts, such as steps, asks only that the output be understood.
  const share =
    judged.length > 0
      ? weigh(judged.filter(([, { verdict }]) => verdict === "right")) / weigh(judged)
      : Number(all[facts?.first ?? ""]?.verdict === "right");
  const message =
    judged.flatMap(([name, { why }]) => (why ? `Wrong ${name}: ${why}.` : [])).join("\n") || undefined;
  return { facts: Object.fromEntries(judged.map(([name, { verdict }]) => [name, verdict])), share, message };
}
