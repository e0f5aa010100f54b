// A rubric's rules and a suite's cases, in one shape.
import type { StudentMark } from "../../marks/class-marks.ts";

export const KINDS = {
  right: { label: "right", sign: "\u2713" },
  part: { label: "partly right", sign: "\u00bd" },
  wrong: { label: "wrong", sign: "\u2717" },
  missing: { label: "not in the output", sign: "\u2013" },
  unjudged: { label: "not judged", sign: "?" },
  staff: { label: "given by staff", sign: "\u270e" },
} as const;

export type Kind = keyof typeof KINDS;

export interface Item {
  id: string;
  component: string;
  kind: Kind;
  /** Whether the program was seen to get it wrong, whatever the staff then gave. */
  isFaulty: boolean;
  score: number;
  max: number;
}

export function itemsOf({ report: { rules, cases }, wasMarked }: StudentMark): Item[] {
  if (rules)
    return rules.map(({ id, component, verdict, score, max, byStaff }) => {
      const kind = byStaff ? "staff" : verdict === "wrong" && score > 0 ? "part" : verdict;
      return { id, component, kind, isFaulty: verdict === "wrong" || verdict === "missing", score, max };
    });
  return cases.map(({ name, verdict, score, max, hidden }) => {
    const kind = verdict === "pass" ? "right" : score > 0 ? "part" : wasMarked ? "wrong" : "unjudged";
    const isFaulty = kind === "part" || kind === "wrong";
    return { id: name, component: hidden ? "hidden cases" : "cases", kind, isFaulty, score, max };
  });
}

/** A group's program counts once. */
export function programsOf(marks: readonly StudentMark[]): StudentMark[] {
  const ran = marks.filter(({ wasMarked, isWithdrawn }) => wasMarked && !isWithdrawn);
  return [...new Map(ran.map((mark) => [mark.submission, mark])).values()];
}

/** The ids of a program's confirmed causes. */
export function causesIn({ report: { rules, mistakes = [] } }: StudentMark): string[] {
  const named = rules?.flatMap(({ causes = [] }) => causes) ?? [];
  return [...new Set([...named, ...mistakes])];
}
