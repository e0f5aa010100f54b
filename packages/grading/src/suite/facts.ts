import { quote } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { FactVerdict } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { findGradable, GRADABLE } from "../games.ts";
import type { PreparedSuite } from "./suite.ts";

export type Facts = Record<string, FactVerdict>;

/** The weight of each fact that counts. `wanted` lists the facts, or weighs each. */
export function factWeights(
  game: string,
  wanted?: string[] | Record<string, number>,
): Result<Map<string, number>> {
  const names = findGradable(game)?.facts?.names;
  if (!names)
    return fail(
      `--compare facts is for ${listed(
        GRADABLE.filter(({ facts }) => facts).map(({ id }) => id),
        "and",
      )}, not ${game}.`,
    );
  const chosen = wanted ?? names;
  const weights: [string, number][] = Array.isArray(chosen)
    ? chosen.map((name) => [name, 1])
    : Object.entries(chosen);
  const unknown = weights.find(([name]) => !names.includes(name));
  if (unknown)
    return fail(`suite.json names the fact ${quote(unknown[0])}. The facts are ${listed(names, "and")}.`);
  const counting = new Map(weights.filter(([, weight]) => weight > 0));
  if (counting.size === 0) return fail("suite.json gives no fact any weight.");
  return ok(counting);
}

/** The facts that count, and the share of them that is right. */
export function judgeFacts(
  suite: PreparedSuite,
  input: TestInput,
  expected: string,
  actual: string,
): { facts: Facts; share: number; message?: string } {
  const weights = suite.factWeights ?? new Map<string, number>();
  const { facts } = findGradable(suite.game) ?? {};
  const all = facts?.judge(suite.settings, input, expected, actual) ?? {};
  const judged = Object.entries(all).filter(([name]) => weights.has(name));
  const weigh = (some: typeof judged): number =>
    some.reduce((sum, [name]) => sum + (weights.get(name) ?? 0), 0);
  // If a case has none of the chosen facts, it passes as long as its output was understood.
  const share =
    judged.length > 0
      ? weigh(judged.filter(([, { verdict }]) => verdict === "right")) / weigh(judged)
      : Number(all[facts?.first ?? ""]?.verdict === "right");
  const message =
    judged.flatMap(([name, { why }]) => (why ? `Wrong ${name}: ${why}.` : [])).join("\n") || undefined;
  return { facts: Object.fromEntries(judged.map(([name, { verdict }]) => [name, verdict])), share, message };
}
