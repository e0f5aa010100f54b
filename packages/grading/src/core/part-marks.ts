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

/**
 * A rule earns by the parts that hold. A part that is seldom broken, for no known reason, loses in proportion: so
 * rare a fault is a slip, and whether a seed's probes meet it must matter little. Where mistakes explain a rule's
 * breaches it keeps their credit if that is more, since one slip can break every part.
 */
export function shareKept(
  rule: Pick<Rule, "id" | "parts">,
  finding: Finding,
  { credit, partMarks }: Credit,
): number {
  const given = (id: string): number | undefined => (Object.hasOwn(credit, id) ? credit[id] : undefined);
  const { parts, confirmed, named, explained, unexplained } = finding;
  const severity = (part: string): number => Math.min(1, (unexplained.get(part) ?? 0) / USUAL);
  // The staff's credit is for a cause, however many forms of it a program has.
  const chosen = new Map(
    named.flatMap(({ id }) => (given(id) === undefined ? [] : [[id, given(id) as number]])),
  );
  const credits = [
    ...chosen.values(),
    ...confirmed.flatMap(({ id, credit: own }) => (chosen.has(id) ? [] : partMarks ? own : 0)),
  ];
  const lost = credits.reduce((sum, each) => sum + 1 - each, 0);
  // What a mistake hides is in its credit, but what an unknown fault may hide is not.
  const lossOf = (part: string): number =>
    unexplained.size > 0 && parts.get(part) === "unseen" ? 1 : severity(part);
  const stillBroken = partMarks ? shareOf(rule, lossOf) : unexplained.size;
  const byCauses = confirmed.length > 0 ? Math.max(0, 1 - lost - stillBroken) : 0;
  if (chosen.size > 0) return byCauses;

  const byParts = shareOf(rule, (part) =>
    parts.get(part) === "unseen" || explained.some((seen) => seen.part === part) ? 0 : 1 - severity(part),
  );
  return given(rule.id) ?? (partMarks ? Math.min(MOST_KEPT, Math.max(byParts, byCauses)) : 0);
}
