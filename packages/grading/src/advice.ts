// Arranges a program's results in the order that a student needs. Every form of feedback is made from this.
import type { Picture } from "./core/evidence.ts";
import type { PartVerdict } from "./core/judge.ts";
import { causesOf, type Report, total } from "./report.ts";
import { HAND_MARKED } from "./rubric-file.ts";
import type { RuleResult } from "./verdicts.ts";

/** How many cells a cropped picture shows on each side of its centre. */
const PICTURE_REACH = 2;

export interface ComponentMark {
  name: string;
  score: number;
  max: number;
}

/** One thing to put right. Rules that are wrong for the same cause are one fix. */
export interface Fix {
  rules: [RuleResult, ...RuleResult[]];
  /** The confirmed causes' sentences. */
  causes: string[];
}

export interface Advice {
  components: ComponentMark[];
  right: RuleResult[];
  /** Whether every rule that earns points is right, but for the items that are marked by hand. */
  isAllRight: boolean;
  /** The rules that are reported though they earn no points. They are in none of the other lists. */
  unweighted: RuleResult[];
  /** The things to fix, the most basic first. */
  fixes: Fix[];
  missing: RuleResult[];
  unjudged: RuleResult[];
  /** The items that the staff have yet to mark. */
  toMarkByHand: RuleResult[];
  /** The rules and items whose points the staff gave. */
  byStaff: RuleResult[];
  /** The sentences of the causes that concern the whole program and no one rule. */
  general: string[];
}

/** Formats a score with at most two decimals. */
export function scoreText(score: number): string {
  return String(Number(score.toFixed(2)));
}

export function componentMarks(rules: readonly RuleResult[]): ComponentMark[] {
  return [...new Set(rules.flatMap(({ component, max }) => (max > 0 ? component : [])))].map((name) => {
    const own = rules.filter(({ component }) => component === name);
    return { name, score: total(own.map(({ score }) => score)), max: total(own.map(({ max }) => max)) };
  });
}

export function adviceFor({ rules: all = [], diagnosis = [] }: Pick<Report, "rules" | "diagnosis">): Advice {
  const rules = all.filter(({ max }) => max !== 0);
  const judged = (verdict: RuleResult["verdict"]): RuleResult[] =>
    rules.filter(
      (rule) => rule.verdict === verdict && (!rule.byStaff || (verdict === "wrong" && rule.score < rule.max)),
    );
  // A fault that hides an earlier rule is sorted at that rule's position, since it must be fixed first.
  const placeOf = ({ id }: RuleResult): number =>
    rules.findIndex((rule) => rule.id === id || rule.hiddenBy === id);
  const fixes = new Map<string, Fix>();
  for (const rule of judged("wrong").sort((a, b) => placeOf(a) - placeOf(b))) {
    const key = rule.causes?.join() ?? rule.id;
    const fix = fixes.get(key);
    if (fix) fix.rules.push(rule);
    else fixes.set(key, { rules: [rule], causes: causesOf({ diagnosis }, rule) });
  }
  return {
    components: componentMarks(rules),
    right: judged("right"),
    isAllRight: rules.every(
      ({ verdict, component, byStaff }) => !byStaff && (verdict === "right" || component === HAND_MARKED),
    ),
    unweighted: all.filter(({ max }) => max === 0),
    fixes: [...fixes.values()],
    missing: judged("missing"),
    unjudged: judged("unjudged").filter(({ component }) => component !== HAND_MARKED),
    toMarkByHand: judged("unjudged").filter(({ component }) => component === HAND_MARKED),
    byStaff: rules.filter(({ byStaff }) => byStaff),
    general: diagnosis
      .filter(({ id }) => !rules.some(({ causes }) => causes?.includes(id)))
      .map(({ sentence }) => sentence),
  };
}

/** Describes the rules that earn no points: one sentence about them all, then one for each broken rule. */
export function unweightedSentences(unweighted: readonly RuleResult[]): string[] {
  const right = unweighted.flatMap(({ id, verdict }) => (verdict === "right" ? id : []));
  const broken = unweighted.filter(({ verdict }) => verdict !== "right");
  if (unweighted.length === 0) return [];
  return [
    `The handout's structure earns no points here.${right.length > 0 ? ` Right: ${right.join(", ")}.` : ""}`,
    ...broken.map(({ id, evidence, handout }) => `${id}: ${evidence} ${handout}`),
  ];
}

/**
 * Chooses the columns and rows to show around a picture's marked cells, or around the first if they are far
 * apart.
 */
export function windowOf({ panels, marked }: Picture): { columns: number[]; rows: number[] } {
  const all = panels[0]?.rows ?? [];
  const around = (length: number, axis: "x" | "y"): number[] => {
    const size = Math.min(length, 2 * PICTURE_REACH + 1);
    const places = marked.map((cell) => cell[axis]);
    const least = places.reduce((a, b) => Math.min(a, b), length);
    const most = places.reduce((a, b) => Math.max(a, b), 0);
    const centre = places.length > 0 && most - least < size ? (least + most) >> 1 : (places[0] ?? 0);
    const first = Math.max(0, Math.min(length - size, centre - PICTURE_REACH));
    return Array.from({ length: size }, (_, i) => first + i);
  };
  return { columns: around(all[0]?.length ?? 0, "x"), rows: around(all.length, "y") };
}

/**
 * Chooses the part of a picture to show. It is cropped only if a side is longer than `widest` and a cell is
 * marked.
 */
export function shownPartOf(
  picture: Picture,
  widest: number,
): { columns: number[]; rows: number[]; isWhole: boolean } {
  const height = Math.max(0, ...picture.panels.map(({ rows }) => rows.length));
  const width = Math.max(0, ...picture.panels.map(({ rows }) => rows[0]?.length ?? 0));
  const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);
  const isWhole = Math.max(width, height) <= widest || picture.marked.length === 0;
  return { ...(isWhole ? { columns: upTo(width), rows: upTo(height) } : windowOf(picture)), isWhole };
}

/** Groups a wrong rule's parts by verdict, those that hold first. Returns nothing for a rule with only one part. */
export function partsByVerdict({ verdict, parts = [] }: RuleResult): [PartVerdict, string[]][] {
  if (verdict !== "wrong" || parts.length < 2) return [];
  return (["holds", "broken", "unseen"] as const).flatMap((wanted) => {
    const names = parts.flatMap((part) => (part.verdict === wanted ? part.name : []));
    return names.length > 0 ? [[wanted, names]] : [];
  });
}

/**
 * A note's lines after the first quote the program, such as a sanitizer's report. If a rule's evidence has the
 * same quotation, the note refers to that rule instead.
 */
export function withoutRepeatedQuote(note: string, rules: readonly RuleResult[]): string {
  const [sentence = "", quoted] = note.split("\n");
  const quoting = rules.find(({ evidence }) => {
    const [own = "", ownQuoted] = evidence.split("\n");
    return ownQuoted !== undefined && (ownQuoted === quoted || (own !== "" && sentence.endsWith(own)));
  });
  return quoting && quoted !== undefined ? `${sentence.replace(/:$/, ".")} See ${quoting.id}.` : note;
}
