// Works out the share of its points that a wrong rule keeps.
import { shareOf } from "./hiding.ts";
import type { Finding } from "./judge.ts";
import type { Rule } from "./rule.ts";

/** The staff's choices about part marks. */
export interface CreditChoices {
  /** The share that a wrong rule keeps, by the id of the rule or of a cause. */
  credit: Readonly<Record<string, number>>;
  /** If false, a wrong rule keeps nothing but what `credit` gives it. */
  partMarks: boolean;
}

/** A rule that is wrong costs at least a tenth, however small its broken part. */
const MAX_KEPT = 0.9;

/** A part that is broken in at least this share of its runs earns nothing. */
const FULL_LOSS_FREQUENCY = 0.4;

/**
 * What a wrong rule's points are worked out from. It is stored, so that staff can change a credit without a new
 * run.
 */
export interface PartMarkBasis {
  /** Its confirmed mistakes, each with its usual credit. */
  mistakes: { id: string; credit: number; isNamed: boolean }[];
  /** The share of the rule that holds. */
  holding: number;
  /** The share that is still broken once those mistakes are allowed for, if any part is. */
  unexplained?: number;
}

/**
 * A part that is seldom broken, for no known reason, loses points in proportion. This keeps the mark nearly the
 * same whether or not a seed's probes happen to meet a rare fault.
 */
export function partMarkBasisOf(rule: Pick<Rule, "parts">, finding: Finding): PartMarkBasis {
  const { parts, confirmed, named, explained, unexplained } = finding;
  const severity = (part: string): number => Math.min(1, (unexplained.get(part) ?? 0) / FULL_LOSS_FREQUENCY);
  const isUnseen = (part: string): boolean => parts.get(part) === "unseen";
  return {
    mistakes: confirmed.map(({ id, credit }) => ({
      id,
      credit,
      isNamed: named.some((each) => each.id === id),
    })),
    holding: shareOf(rule, (part) =>
      isUnseen(part) || explained.some((seen) => seen.part === part) ? 0 : 1 - severity(part),
    ),
    // Unseen parts count as lost only beside an unknown fault. A known mistake's credit already allows for
    // them.
    ...(unexplained.size > 0 && {
      unexplained: shareOf(rule, (part) => (isUnseen(part) ? 1 : severity(part))),
    }),
  };
}

/**
 * A wrong rule keeps the share of its parts that hold. If known mistakes explain its breaches, it keeps their
 * credit where that is more, since one slip can break every part.
 */
export function shareKept(
  rule: string,
  { mistakes, holding, unexplained }: PartMarkBasis,
  { credit, partMarks }: CreditChoices,
): number {
  const given = (id: string): number | undefined => (Object.hasOwn(credit, id) ? credit[id] : undefined);
  // Several mistakes can share a cause's id. The staff's credit for that id is applied once.
  const chosen = new Map(
    mistakes.flatMap(({ id, isNamed }) =>
      isNamed && given(id) !== undefined ? [[id, given(id) as number]] : [],
    ),
  );
  const credits = [
    ...chosen.values(),
    ...mistakes.flatMap(({ id, credit: own }) => (chosen.has(id) ? [] : partMarks ? own : 0)),
  ];
  const lost = credits.reduce((sum, each) => sum + 1 - each, 0);
  const stillBroken = unexplained === undefined ? 0 : partMarks ? unexplained : 1;
  const byCauses = mistakes.length > 0 ? Math.max(0, 1 - lost - stillBroken) : 0;
  if (chosen.size > 0) return byCauses;
  return given(rule) ?? (partMarks ? Math.min(MAX_KEPT, Math.max(holding, byCauses)) : 0);
}
