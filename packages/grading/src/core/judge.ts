// Judges a rubric's rules in order. Each is judged as if the handout had the mistakes that were found before it,
// so that one mistake costs once.
import type { ProbeRun } from "./evidence.ts";
import { fit, withMistakes } from "./fit.ts";
import type { Mistake, Observation, Rule, RulePart } from "./rule.ts";

/** A part is `unseen` if no probe would have shown it wrong. */
export type PartVerdict = "holds" | "broken" | "unseen";

/** What the runs show of one rule. */
export interface Finding<Model = unknown> {
  parts: Map<string, PartVerdict>;
  breaches: Observation<Model>[];
  /** The model that the breaches were judged against. */
  model: Model;
  /**
   * The mistakes that explain breaches in both sets of probes. `named` are those certain enough to tell the
   * student.
   */
  confirmed: Mistake<Model>[];
  named: Mistake<Model>[];
  /** The breaches that those mistakes explain. */
  explained: Observation<Model>[];
  /** The parts that are still broken once those mistakes are allowed for, each with the share of its runs that break it. */
  unexplained: Map<string, number>;
  missing?: string;
}

export interface JudgeRequest<Model, Reading> {
  rules: readonly Rule<Model, Reading>[];
  handout: Model;
  reading: Reading;
  /** The runs of the fresh probes, which are a second set that is used to confirm causes. */
  fresh: ReadonlySet<ProbeRun>;
  /** The causes that staff take as a fair reading of the handout. */
  accept: readonly string[];
  /** The parts that not even a right program would show. They count as holding unless a breach is seen. */
  unreachable?: readonly RulePart[];
}

/** Whether a mistake is needed to explain something in the first probes, and something in the fresh ones. */
function isConfirmed<Model>(
  breaches: readonly Observation<Model>[],
  fresh: ReadonlySet<ProbeRun>,
  changed: Model,
  without: Model,
): boolean {
  return [false, true].every((isFresh) =>
    breaches.some(
      (seen) => fresh.has(seen.run) === isFresh && seen.holds(changed) && seen.holds(without) === false,
    ),
  );
}

/** Returns, for each broken part, the share of the relevant runs that break it. */
function frequencies<Model>(
  breaches: readonly Observation<Model>[],
  observations: readonly Observation<Model>[],
  model: Model,
): Map<string, number> {
  const runsOf = (some: readonly Observation<Model>[], part: string): Set<ProbeRun> =>
    new Set(some.flatMap((seen) => (seen.part === part && seen.holds(model) !== undefined ? seen.run : [])));
  const parts = new Set(breaches.map(({ part }) => part));
  return new Map(
    [...parts].map((part) => [part, runsOf(breaches, part).size / runsOf(observations, part).size]),
  );
}

export function judgeRules<Model, Reading>(
  request: JudgeRequest<Model, Reading>,
): Map<string, Finding<Model>> {
  const { rules, handout, reading, fresh, accept, unreachable = [] } = request;
  const observed = new Map(rules.map((rule) => [rule.id, rule.observe(reading)]));
  const findings = new Map<string, Finding<Model>>();
  const found = new Set<Mistake<Model>>();

  const isSound = ([rule, part]: RulePart): boolean => {
    const unexplained = findings.get(rule)?.unexplained;
    return part === undefined ? !unexplained?.size : !unexplained?.has(part);
  };
  const observationsOf = (rule: string): Observation<Model>[] =>
    observed.get(rule)?.filter(({ assumes = [] }) => assumes.every(isSound)) ?? [];

  for (const rule of rules) {
    const observations = observationsOf(rule.id);
    // Behavior that follows the handout is never a breach, even if an earlier mistake predicts something else.
    const breachesOf = (model: Model): Observation<Model>[] =>
      observations.filter(
        (seen) => seen.holds(model) === false && (model === handout || !seen.holds(handout)),
      );
    const earlier = withMistakes(
      handout,
      [...found].filter((mistake) => !rule.mistakes.includes(mistake)),
    );
    const all = breachesOf(earlier);
    const { mistakes, certain } = fit(
      { model: earlier, candidates: rule.mistakes, observations, observationsOf },
      all,
    );
    const changed = withMistakes(earlier, mistakes);
    const confirmed = mistakes.filter((mistake) =>
      isConfirmed(
        all,
        fresh,
        changed,
        withMistakes(
          earlier,
          mistakes.filter((each) => each !== mistake),
        ),
      ),
    );
    const accepted = mistakes.filter(({ id }) => accept.includes(id));
    const charged = confirmed.filter((mistake) => !accepted.includes(mistake));
    const model = withMistakes(earlier, accepted);
    const breaches = accepted.length > 0 ? breachesOf(model) : all;
    const explained = withMistakes(model, charged);
    const unexplained = breaches.filter((seen) => seen.holds(explained) === false);
    const verdictOf = (part: string): PartVerdict => {
      if (breaches.some((seen) => seen.part === part)) return "broken";
      if (unreachable.some(([id, each]) => id === rule.id && each === part)) return "holds";
      return observations.some(
        (seen) => seen.part === part && seen.isConclusive !== false && seen.holds(explained) !== undefined,
      )
        ? "holds"
        : "unseen";
    };
    // Without fresh runs nothing can be confirmed, so later rules allow for every mistake that fits.
    for (const mistake of fresh.size > 0 ? [...confirmed, ...accepted] : mistakes) found.add(mistake);
    findings.set(rule.id, {
      parts: new Map(Object.keys(rule.parts).map((part) => [part, verdictOf(part)])),
      breaches,
      model,
      confirmed: charged,
      // A mistake in one part is not named while other breaches are unexplained, since one unknown fault may
      // cause both.
      named: charged.filter(
        (mistake) => certain.includes(mistake) && (mistake.part === undefined || unexplained.length === 0),
      ),
      explained: breaches.filter((seen) => seen.holds(explained) !== false),
      unexplained: frequencies(unexplained, observations, explained),
      missing: rule.missing?.(reading),
    });
  }
  return findings;
}
