// What the class page's script is told of the class: enough for the table, and for the sheet of adjustments.
import { printable } from "@simplecity/common/escaping";
import { adviceFor } from "@simplecity/grading/advice";
import { openQuestions } from "@simplecity/grading/holds";
import type { Report } from "@simplecity/grading/report";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import type { ClassResults } from "../class/class-results.ts";
import { handlesOf, type RosterEntry } from "../class/register.ts";
import { isFinal, type Mark } from "../marks/marks.ts";
import { type Adjustment, type AdjustmentRow, combined } from "../sheets/adjustments.ts";

export const KINDS = {
  right: "right",
  part: "partly right",
  wrong: "wrong",
  missing: "not in the output",
  unjudged: "not judged",
  staff: "given by staff",
} as const;

type Kind = keyof typeof KINDS;

/** A rule, or a case of a suite. */
export interface Item {
  id: string;
  component: string;
  handout: string;
  kind: Kind;
  score: number;
  max: number;
}

interface StudentData {
  name: string;
  /** What names them in the sheet. */
  handle: string;
  group?: string;
  status: Mark["status"];
  score?: number;
  provisional?: number;
  penalty: number;
  isHeld: boolean;
  /** Whether no awards are enough to settle it. */
  needsAccepting: boolean;
  /** The unjudged rules that hold it, until it is accepted or they are awarded. */
  toAward: string[];
  /** For each item, the place of its kind in `KINDS`, and its score, before the staff's awards. */
  kinds: string;
  scores: number[];
  /** The rows of the sheet that name this student alone. The page may change what these say. */
  rows: number[];
  /** What those rows say, by heading, and by `award:ID` for each award. */
  own: Record<string, string>;
  /** What the rows for their group say. */
  shared: Record<string, string>;
}

export interface PageData {
  kinds: [string, string][];
  items: (Pick<Item, "id" | "component" | "max"> & { isByHand: boolean })[];
  students: StudentData[];
  sheet: Record<string, string>[];
}

export function itemsOf({ rules, cases }: Report, wasMarked = true): Item[] {
  if (rules)
    return rules.map(({ id, component, handout, verdict, score, max }) => {
      const kind = verdict === "wrong" && score > 0 ? "part" : verdict;
      return { id, component, handout, kind, score, max };
    });
  return cases.map(({ name, verdict, score, max, hidden }) => {
    const kind = verdict === "pass" ? "right" : score > 0 ? "part" : wasMarked ? "wrong" : "unjudged";
    return {
      id: printable(name),
      component: hidden ? "hidden cases" : "cases",
      handout: "",
      kind,
      score,
      max,
    };
  });
}

function fieldsOf(rows: readonly AdjustmentRow[]): Record<string, string> {
  const { award = {}, answer = {}, comment, points, score, accept } = combined(rows);
  return {
    ...Object.assign({}, ...rows.map(({ cells }) => cells)),
    ...Object.fromEntries(Object.entries(award).map(([id, given]) => [`award:${id}`, String(given)])),
    student: undefined,
    award: undefined,
    answer:
      Object.entries(answer)
        .map((pair) => pair.join("="))
        .join(" ") || undefined,
    comment: comment || undefined,
    points: points ? String(points) : undefined,
    score: score?.toString(),
    accept: accept ? "yes" : undefined,
  };
}

function rulesToAward({ hold, wasMarked, report: { rules = [] } }: Mark): string[] {
  if (!hold || !wasMarked || openQuestions(rules, []).length === 0) return [];
  return adviceFor({ rules }).unjudged.map(({ id }) => id);
}

export function pageData(
  { marks, adjustments, works }: ClassResults,
  roster: readonly RosterEntry[],
): PageData {
  const handles = handlesOf(roster.map(({ person }) => person));
  const places = new Map(roster.map(({ person }, i) => [person, i]));
  const uses = new Map<Adjustment, number>();
  for (const row of roster.flatMap((entry) => entry.adjustments)) uses.set(row, (uses.get(row) ?? 0) + 1);
  const kinds = Object.keys(KINDS);
  const students = marks.map((mark): StudentData => {
    const { person, group, status, score, provisional, penalty, submission } = mark;
    const place = places.get(person) ?? -1;
    const rows = adjustments.filter((row) => roster[place]?.adjustments.includes(row));
    const own = rows.filter((row) => uses.get(row) === 1);
    const assessed = (submission && works.get(submission)?.assessment.report) ?? mark.report;
    const items = itemsOf(assessed, mark.wasMarked);
    return {
      name: printable(person.name),
      handle: handles[place] ?? person.name,
      group: group && printable(group),
      status,
      score,
      provisional,
      penalty,
      isHeld: !isFinal(mark),
      needsAccepting:
        status === "grader-error" || !!mark.hold?.questions.some(({ column }) => column !== "award"),
      toAward: rulesToAward(mark),
      kinds: items.map(({ kind }) => kinds.indexOf(kind)).join(""),
      scores: items.map((item) => item.score),
      rows: own.map((row) => adjustments.indexOf(row)),
      own: fieldsOf(own),
      shared: fieldsOf(rows.filter((row) => !own.includes(row))),
    };
  });
  const items = marks[0] ? itemsOf(marks[0].report) : [];
  return {
    kinds: Object.entries(KINDS),
    items: items.map(({ id, component, max }) => ({
      id,
      component,
      max,
      isByHand: component === HAND_MARKED,
    })),
    students,
    sheet: adjustments.map(({ cells }) => cells),
  };
}
