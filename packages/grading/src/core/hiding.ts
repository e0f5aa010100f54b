// The one pass that decides what hides what, and so gives each rule its verdict.
import type { Finding, PartVerdict } from "./judge.ts";
import type { Rule } from "./rule.ts";

export type RuleVerdict = "right" | "wrong" | "missing" | "unjudged";

export interface Ruling {
  verdict: RuleVerdict;
  /** The rule whose fault keeps parts of this one from being seen. */
  hiddenBy?: string;
}

type Declared = Pick<Rule, "id" | "dependsOn" | "parts">;

/** Another fault may leave this much of a rule with nothing to decide, and the rest still be judged. */
const MOST_HIDDEN = 0.5;

/** The share of a rule that is in the parts which pass a test. */
export function shareOf({ parts }: Pick<Rule, "parts">, test: (part: string) => boolean): number {
  const weigh = (some: [string, number][]): number => some.reduce((sum, [, weight]) => sum + weight, 0);
  const all = Object.entries(parts);
  return weigh(all.filter(([part]) => test(part))) / weigh(all);
}

export function rulings(
  rules: readonly Declared[],
  findings: ReadonlyMap<string, Finding>,
  mostHidden = MOST_HIDDEN,
): Map<string, Ruling> {
  const share = (rule: Declared, verdict: PartVerdict): number =>
    shareOf(rule, (part) => findings.get(rule.id)?.parts.get(part) === verdict);
  const faultIn = (rule: Declared): RuleVerdict | undefined =>
    findings.get(rule.id)?.missing ? "missing" : share(rule, "broken") > 0 ? "wrong" : undefined;
  /** The nearest fault that a rule depends on, directly or through rules that are themselves partly unseen. */
  const hiderOf = (start: Declared): string | undefined => {
    const reached = new Set([start]);
    for (const rule of reached) {
      const above = rule.dependsOn.flatMap((id) => rules.find((each) => each.id === id) ?? []);
      const faulty = above.find((each) => each !== start && faultIn(each));
      if (faulty) return faulty.id;
      for (const each of above) if (share(each, "unseen") > 0) reached.add(each);
    }
    return undefined;
  };
  return new Map(
    rules.map((rule): [string, Ruling] => {
      const unseen = share(rule, "unseen");
      const fault = faultIn(rule);
      const hiddenBy = unseen > 0 && fault !== "missing" ? hiderOf(rule) : undefined;
      const isShown = unseen === 0 || (hiddenBy !== undefined && unseen <= mostHidden);
      return [rule.id, { verdict: fault ?? (isShown ? "right" : "unjudged"), hiddenBy }];
    }),
  );
}
