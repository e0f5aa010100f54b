// From what was found of each rule to its verdict and its points.
import type { Cause, Evidence, ProbeRun, RuleCheck, RuleChecks } from "./core/rubric.ts";
import { HAND_MARKED, type PreparedRubric } from "./rubric-file.ts";

export type RuleVerdict = "right" | "wrong" | "missing" | "unjudged";

export interface RuleResult extends Omit<Evidence, "text" | "run"> {
  id: string;
  component: string;
  verdict: RuleVerdict;
  score: number;
  max: number;
  /** What the output shows, or why it shows nothing. Empty for a rule that is right. */
  evidence: string;
  handout: string;
  /** The input that shows it. `index` is its place among the runs that were judged. */
  run?: Omit<ProbeRun, "output" | "fault"> & { index: number };
  /** The ids of its confirmed causes. */
  causes?: string[];
  /** The rule whose fault hides this one. */
  hiddenBy?: string;
  /** Set if the staff gave the score. */
  byStaff?: true;
}

/** To four places, which keeps a sum right to two. */
export function points(value: number): number {
  return Number(value.toFixed(4));
}

export function causesIn(checks: RuleChecks): Cause[] {
  const all = Object.values(checks).flatMap(({ violations }) =>
    violations.flatMap(({ causes = [] }) => causes),
  );
  return [...new Map(all.map((cause) => [cause.id, cause])).values()];
}

function withoutAccepted(check: RuleCheck | undefined, accept: readonly string[]): RuleCheck | undefined {
  return (
    check && {
      ...check,
      violations: check.violations.filter(({ causes }) => !causes?.every(({ id }) => accept.includes(id))),
    }
  );
}

/** `confirmed` are the causes that may be named. */
export function ruleResults(
  rubric: PreparedRubric,
  checks: RuleChecks,
  confirmed: ReadonlySet<string>,
  runs: readonly ProbeRun[] = [],
): RuleResult[] {
  const checkOf = (id: string): RuleCheck | undefined => withoutAccepted(checks[id], rubric.accept);
  const isFaulty = (id: string): boolean =>
    (checkOf(id)?.violations.length ?? 0) > 0 || checks[id]?.gap?.verdict === "missing";
  return rubric.rules.map(({ id, component, handout, max }): RuleResult => {
    const result = (verdict: RuleVerdict, share: number, evidence: string): RuleResult => ({
      id,
      component,
      verdict,
      score: points(share * max),
      max: points(max),
      evidence,
      handout,
    });
    const check = checkOf(id);
    if (!check)
      return result("unjudged", 0, component === HAND_MARKED ? "Not marked yet." : "Nothing here shows it.");
    const { violations, gap } = check;
    const shown = violations.find(({ isMinor }) => !isMinor) ?? violations[0];
    if (shown) {
      const { text, run, ...details } = shown.evidence();
      const input = run && {
        name: run.name,
        args: run.args,
        stdin: run.stdin,
        files: run.files,
        index: runs.indexOf(run),
      };
      const causes = causesIn({ [id]: check }).flatMap((cause) => (confirmed.has(cause.id) ? cause.id : []));
      return {
        ...result("wrong", shown.isMinor ? 0.5 : 0, text),
        ...details,
        run: input,
        ...(causes.length > 0 && { causes }),
      };
    }
    if (!gap) return result("right", 1, "");
    const hiddenBy = gap.hiddenBy?.find((other) => other !== id && isFaulty(other));
    return {
      ...result(
        gap.verdict,
        0,
        hiddenBy ? `${gap.text} The fault in ${hiddenBy} hides this rule.` : gap.text,
      ),
      ...(hiddenBy && { hiddenBy }),
    };
  });
}
