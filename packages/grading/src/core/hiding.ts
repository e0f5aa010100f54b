// Gives each rule its verdict, and decides which faults hide other rules from being judged.
import type { Finding, PartVerdict } from "./judge.ts";
import type { Rule } from "./rule.ts";

export type RuleVerdict = "right" | "wrong" | "missing" | "unjudged";

export interface VerdictResult {
  verdict: RuleVerdict;
  /** The rule whose fault keeps parts of this one from being seen. */
  hiddenBy?: string;
}

type Declared = Pick<Rule, "id" | "dependsOn" | "parts">;

/** The largest share of a rule that another fault may hide while the rule still counts as right. */
const MAX_HIDDEN = 0.5;

/**
 * Returns the weighted mean of `measure` over a rule's parts. `measure` gives a number from 0 to 1, or a
 * boolean.
 */
export function shareOf({ parts }: Pick<Rule, "parts">, measure: (part: string) => number | boolean): number {
  const all = Object.entries(parts);
  const weigh = (each: typeof measure): number =>
    all.reduce((sum, [part, weight]) => sum + weight * Number(each(part)), 0);
  return weigh(measure) / weigh(() => 1);
}

export function decideVerdicts(
  rules: readonly Declared[],
  findings: ReadonlyMap<string, Finding>,
  mostHidden = MAX_HIDDEN,
): Map<string, VerdictResult> {
  const share = (rule: Declared, verdict: PartVerdict): number =>
    shareOf(rule, (part) => findings.get(rule.id)?.parts.get(part) === verdict);
  const faultIn = (rule: Declared): RuleVerdict | undefined =>
    findings.get(rule.id)?.missing ? "missing" : share(rule, "broken") > 0 ? "wrong" : undefined;
  /** Finds the nearest faulty rule that this one depends on, directly or through rules that are partly unseen. */
  const hiderOf = (start: Declared): string | undefined => {
    const reached = new Set([start]);
    for (const rule of reached) {
      for (const [id, part] of rule.dependsOn.map((each) => (typeof each === "string" ? [each] : each))) {
        const above = rules.find((each) => each.id === id && each !== start);
        const fault = above && faultIn(above);
        const isOfPart = part === undefined || findings.get(id)?.parts.get(part) === "broken";
        if (fault === "missing" || (fault && isOfPart)) return id;
        if (above && part === undefined && share(above, "unseen") > 0) reached.add(above);
      }
    }
    return undefined;
  };
  return new Map(
    rules.map((rule): [string, VerdictResult] => {
      const unseen = share(rule, "unseen");
      const fault = faultIn(rule);
      const hiddenBy = unseen > 0 && fault !== "missing" ? hiderOf(rule) : undefined;
      const isShown = unseen === 0 || (hiddenBy !== undefined && unseen <= mostHidden);
      return [rule.id, { verdict: fault ?? (isShown ? "right" : "unjudged"), hiddenBy }];
    }),
  );
}
