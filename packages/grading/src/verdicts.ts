// Turns what was found about each rule into its result: a verdict, points and evidence.
import { listed } from "@simplecity/common/phrases";
import type { Evidence, ProbeRun } from "./core/evidence.ts";
import { decideVerdicts, type RuleVerdict, type VerdictResult } from "./core/hiding.ts";
import type { Finding, PartVerdict } from "./core/judge.ts";
import { type CreditChoices, type PartMarkBasis, partMarkBasisOf, shareKept } from "./core/part-marks.ts";
import type { Observation, Rule } from "./core/rule.ts";
import { HAND_MARKED, type PreparedRubric, type WeightedRule } from "./rubric-file.ts";

export interface RuleResult extends Omit<Evidence, "text"> {
  id: string;
  component: string;
  verdict: RuleVerdict;
  score: number;
  max: number;
  /** What the output shows, or why it shows nothing. Empty for a rule that is right. */
  evidence: string;
  handout: string;
  /** The verdict on each part. It is left out if the rule is missing, or if every part holds. */
  parts?: { name: string; verdict: PartVerdict }[];
  /** The input that shows it. `index` is its place among the runs that were made. */
  run?: Omit<ProbeRun, "output" | "fault"> & { index: number };
  /** The ids of its confirmed causes. */
  causes?: string[];
  /** The rule whose fault hides this one, or some of its parts. */
  hiddenBy?: string;
  /** What a wrong rule's score was worked out from. */
  faults?: PartMarkBasis;
  /** Set if the staff gave the score. */
  byStaff?: true;
}

/** Rounds points to four decimals, which keeps their sum right to two. */
export function points(value: number): number {
  return Number(value.toFixed(4));
}

/** Scores a result again under other credits. */
export function credited(rule: RuleResult, credit: CreditChoices): RuleResult {
  return rule.faults ? { ...rule, score: points(shareKept(rule.id, rule.faults, credit) * rule.max) } : rule;
}

export function resultOf(
  rule: WeightedRule,
  verdict: RuleVerdict,
  share: number,
  evidence: string,
): RuleResult {
  const { id, component, handout, max } = rule;
  return { id, component, verdict, score: points(share * max), max: points(max), evidence, handout };
}

/** The results of a program that was never judged. */
export function unjudgedResults(rubric: PreparedRubric, why: string): RuleResult[] {
  return rubric.rules.map((rule) => resultOf(rule, "unjudged", 0, why));
}

function inputSize({ stdin, files }: ProbeRun): number {
  return Object.values(files).reduce((sum, text) => sum + text.length, stdin.length);
}

/**
 * Chooses the breach to show a student. It prefers one that a named cause explains, then the rule's first
 * broken part, then the smallest input.
 */
function clearestOf({ parts, breaches, named, explained }: Finding): Observation {
  const candidates = named.length > 0 ? explained : breaches;
  const first = [...parts.keys()].find((part) => candidates.some((seen) => seen.part === part));
  const ofPart = candidates.filter(({ part }) => part === first);
  const [run] = [...new Set(ofPart.map((seen) => seen.run))].sort((a, b) => inputSize(a) - inputSize(b));
  return ofPart.find((seen) => seen.run === run) as Observation;
}

function whyUnjudged({ parts }: Finding, { hiddenBy }: VerdictResult): string {
  const unseen = [...parts].flatMap(([part, verdict]) => (verdict === "unseen" ? `"${part}"` : []));
  const what = unseen.length === parts.size ? "it" : listed(unseen, "or");
  return `Nothing that was read shows ${what}.${hiddenBy ? ` The fault in ${hiddenBy} hides this rule.` : ""}`;
}

/** Returns the result of every rule except the structure rules, which are judged from the files. */
export function ruleResults(
  rubric: PreparedRubric,
  declared: readonly Rule[],
  findings: ReadonlyMap<string, Finding>,
  runs: readonly ProbeRun[],
  mostHidden?: number,
): RuleResult[] {
  const verdicts = decideVerdicts(declared, findings, mostHidden);
  const behaviors = rubric.rules.filter(({ id }) => !rubric.structure.some((rule) => rule.id === id));
  return behaviors.map((weighted): RuleResult => {
    if (weighted.component === HAND_MARKED) return resultOf(weighted, "unjudged", 0, "Not marked yet.");
    const rule = declared.find(({ id }) => id === weighted.id) as Rule;
    const finding = findings.get(rule.id) as Finding;
    const result = verdicts.get(rule.id) as VerdictResult;
    const { verdict, hiddenBy } = result;

    if (verdict === "missing") return resultOf(weighted, verdict, 0, finding.missing ?? "");
    const parts = [...finding.parts].map(([name, each]) => ({ name, verdict: each }));
    if (verdict === "right")
      return { ...resultOf(weighted, verdict, 1, ""), ...(hiddenBy && { parts, hiddenBy }) };
    if (verdict === "unjudged")
      return {
        ...resultOf(weighted, verdict, 0, whyUnjudged(finding, result)),
        parts,
        ...(hiddenBy && { hiddenBy }),
      };
    const shown = clearestOf(finding);
    const { text, ...details } = shown.evidence(finding.model);
    const { name, args, stdin, files } = shown.run;
    const causes = [...new Set(finding.named.map(({ id }) => id))];
    const faults = partMarkBasisOf(rule, finding);
    return {
      ...resultOf(weighted, verdict, shareKept(rule.id, faults, rubric), text),
      ...details,
      faults,
      parts,
      run: { name, args, stdin, files, index: runs.indexOf(shown.run) },
      ...(causes.length > 0 && { causes }),
    };
  });
}
