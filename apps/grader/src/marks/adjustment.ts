// Combines a student's decisions into an `Adjustment` to the mark and an `Override` for running the program.
import type { Column, DecisionCell } from "./columns.ts";

/** How to build and run one student's program, where the class's way will not do. */
export interface Override {
  build?: string;
  run?: string;
  timeout?: number;
  /** What to type instead of the case's input, with fields such as `{config}`. */
  input?: string;
  /** How the program takes its input, in place of what the rubric would find out. */
  form?: string;
  /** Answers to the grader's questions about the program's output, by name. */
  answer?: Record<string, string>;
}

export interface Adjustment {
  handedIn?: number;
  /** Added to the score. */
  points?: number;
  /** Replaces the score, and settles any hold. */
  score?: number;
  /** The points for single rules and hand-marked items, by id. */
  award?: Record<string, number | "all">;
  /** The reasons to hold the mark that the staff have waived, as `reasonsOf` gives them. */
  accepted?: readonly string[];
  comment?: string;
}

function cellTexts(cells: readonly DecisionCell[], wanted: Column): string[] {
  return cells.flatMap(({ column, text }) => (column === wanted ? text : []));
}

/** Returns the `name=value` pairs in a column's cells, sorted by name, with the latest value for each. */
export function pairsIn(cells: readonly DecisionCell[], column: Column): [string, string | undefined][] {
  const pairs = cellTexts(cells, column).map((text) => text.split("=") as [string, string | undefined]);
  return [...new Map(pairs)].sort(([a], [b]) => (a < b ? -1 : 1));
}

export function overrideOf(cells: readonly DecisionCell[]): Override {
  const last = (column: Column): string | undefined => cellTexts(cells, column).at(-1);
  const answers = pairsIn(cells, "answer").map(([name, value = ""]) => [name, value]);
  return {
    build: last("build"),
    run: last("run"),
    timeout: Number(last("timeout")) || undefined,
    input: last("input")?.replaceAll("\\n", "\n"),
    form: last("form"),
    answer: answers.length > 0 ? Object.fromEntries(answers) : undefined,
  };
}

/** `decisions` are those in force, the earliest first. */
export function adjustmentOf(
  decisions: readonly (DecisionCell & { reasons?: readonly string[] })[],
): Adjustment {
  const handedIn = cellTexts(decisions, "handed_in").at(-1);
  const score = cellTexts(decisions, "score").at(-1);
  const accept = decisions.findLast(({ column }) => column === "accept");
  return {
    handedIn: handedIn === undefined ? undefined : Date.parse(handedIn),
    points: cellTexts(decisions, "points").reduce((sum, text) => sum + Number(text), 0),
    score: score === undefined ? undefined : Number(score),
    award: Object.fromEntries(
      pairsIn(decisions, "award").map(([id, points]) => [id, points === undefined ? "all" : Number(points)]),
    ),
    accepted: accept?.text === "yes" ? accept.reasons : undefined,
    comment: cellTexts(decisions, "comment").join(" "),
  };
}
