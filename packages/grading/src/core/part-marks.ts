// The share of its points that a wrong rule keeps.
import { shareOf } from "./hiding.ts";
import type { Finding } from "./judge.ts";
import type { Rule } from "./rule.ts";

/** The staff's choices. */
export interface Credit {
  /** By rule or by cause: the share that a rule keeps. */
  credit: Readonly<Record<string, number>>;
  /** If false, a wrong rule keeps nothing but what `credit` gives it. */
  partMarks: boolean;
}

/** A rule that is wrong costs at least a tenth, however small its broken part. */
const MOST_KEPT = 0.9;

/** A part that is broken in this share of its runs is lost whole. */
const USUAL = 0.4;

/** What a wrong rule's points are worked out from. It is kept, so that a new credit needs no new run. */
export interface Faults {
  /** Its confirmed mistakes, each with its usual credit. */
  mistakes: { id: string; credit: number; isNamed: boolean }[];
  /** The share of the rule that holds. */
  holding: number;
  /** The share that is still broken once those mistakes are allowed for, if any part is. */
  unexplained?: number;
}

/**
 * A part that is seldom broken, for no known reason, loses in proportion: so rare a fault is a slip, and whether a
 * seed's probes meet it must matter little.
 */
export function faultsOf(rule: Pick<Rule, "parts">, finding: Finding): Faults {
  const { parts, confirmed, named, explained, unexplained } = finding;
  const severity = (part: string): number => Math.min(1, (unexplained.get(part) ?? 0) / USUAL);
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
    // What a mistake hides is in its credit, but what an unknown fault may hide is not.
    ...(unexplained.size > 0 && {
      unexplained: shareOf(rule, (part) => (isUnseen(part) ? 1 : severity(part))),
    }),
  };
}

/**
 * A rule earns by the parts that hold. Where mistakes explain its breaches it keeps their credit if that is more,
 * since one slip can break every part.
 */
export function shareKept(
  rule: string,
  { mistakes, holding, unexplained }: Faults,
  { credit, partMarks }: Credit,
): number {
  const given = (id: string): number | undefined => (Object.hasOwn(credit, id) ? credit[id] : undefined);
  // The staff's credit is for a cause, however many forms of it a program has.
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
  return given(rule) ?? (partMarks ? Math.min(MOST_KEPT, Math.max(holding, byCauses)) : 0);
}
