// Finds how a program wants an area's corners written, by trying ways until it gives that area's totals.
import { countsFromOne, mentionsIn, patternsIn } from "./corner-words.ts";
import { settle } from "./learn.ts";
import type { Link } from "./link.ts";
import { HANDOUT_TRANSCRIPT } from "./run-probe.ts";
import type { CornerLine, Spelling } from "./script.ts";
import { CORNER_FIELDS, cornersIn } from "./template.ts";
import { better, type Trial, tookBothCorners } from "./trial.ts";

interface Way extends Spelling {
  /** Its word in a form. */
  habit?: string;
}

const GROUPINGS: readonly Way[] = [
  { perLine: 2 },
  { perLine: 4 },
  { perLine: 1 },
  { habit: "x,y", perLine: 2 },
  { habit: "x,y,x,y", perLine: 4 },
  { habit: "x,y", perLine: 4 },
  { habit: "(x,y)", perLine: 2 },
  { habit: "(x,y)", perLine: 4 },
];
const HABIT_OF_PATTERN: Readonly<Record<string, string>> = {
  "#,#": "x,y",
  "#,# #,#": "x,y",
  "#,#,#,#": "x,y,x,y",
  "(#,#)": "(x,y)",
  "(#,#) (#,#)": "(x,y)",
};

/** The usual ways to write the corners, each as the lines of a template. */
export const CORNER_TRANSCRIPTS: readonly (readonly string[])[] = [
  HANDOUT_TRANSCRIPT.slice(1),
  ["{x1} {y1}", "{x2} {y2}"],
  ["{x1} {y1} {x2} {y2}"],
  ["{x1},{y1}", "{x2},{y2}"],
  ["{x1},{y1},{x2},{y2}"],
];

export function roundOf({ typist }: Trial): readonly CornerLine[] {
  return typist?.corners.firstRound ?? [];
}

/** Whether the prompts say which number is which, so that the order is no guess. */
export function namesAxes(trial: Trial): boolean {
  const axes = roundOf(trial).flatMap(({ prompt }) => mentionsIn(prompt).map(({ axis }) => axis));
  return !trial.link.script.spelling.ignoresNames && new Set(axes).size === 2;
}

function linkWith(link: Link, { habit, ...spelling }: Way): Link {
  return {
    ...link,
    form: habit ? [...link.form, habit] : link.form,
    script: { ...link.script, spelling: { ...link.script.spelling, ...spelling } },
  };
}

function shownWays(round: readonly CornerLine[]): Way[] {
  return [...new Set(round.flatMap(({ prompt }) => patternsIn(prompt)))].map((pattern) => {
    const perLine = pattern.split("#").length - 1;
    const habit = HABIT_OF_PATTERN[pattern];
    return habit ? { habit, perLine } : { pattern, perLine };
  });
}

/** Whether it took four numbers without complaint, whatever it then made of them. */
export function hasTakenCorners(trial: Trial): boolean {
  const { area, typist, outcome } = trial;
  const isContent = !outcome.fault && typist?.leftAt?.reply.kind !== "corners";
  return tookBothCorners(trial) && (area !== "none" || isContent);
}

/** With `isFormFixed`, no way is tried that would add to the form. */
export async function findCorners(start: Trial, isFormFixed: boolean): Promise<Trial> {
  const round = roundOf(start);
  const [first] = round;
  if (
    !first ||
    start.hasEarlyCorners ||
    start.turns.some(({ corners, basis }) => corners > 0 && basis === "staff")
  )
    return start;
  let best = start;
  const attempt = async (from: Trial, way: Way): Promise<void> => {
    if (best.area === "right" || (isFormFixed && way.habit)) return;
    best = better(best, await settle(linkWith(from.link, way), start.probe));
  };

  const isOneByOne = namesAxes(start) && round.every(({ prompt }) => mentionsIn(prompt).length === 1);
  if (!isOneByOne) {
    for (const way of shownWays(round).slice(0, 3)) await attempt(start, way);
    const firstCount = cornersIn(first.template).length;
    for (const way of GROUPINGS.filter(({ habit, perLine }) => habit || perLine !== firstCount))
      if (!hasTakenCorners(best)) await attempt(start, way);
  }

  const grouped = best;
  const isFromOne = round.some(({ prompt }) => countsFromOne(prompt, start.probe.plan.grid.length));
  if (isFromOne) await attempt(grouped, { habit: "from-1" });
  // A program that calls its row x is wrong, not different. So an order is tried only where no axis is named.
  if (namesAxes(grouped) || (grouped.area === "none" && !grouped.conversation.isLeftWaiting)) return best;
  const perLine = cornersIn(roundOf(grouped)[0]?.template ?? "").length;
  const isMisled =
    String(roundOf(grouped).flatMap(({ template }) => cornersIn(template))) !== String(CORNER_FIELDS);
  const unnamed = isFromOne ? { ...grouped, link: linkWith(grouped.link, { habit: "from-1" }) } : grouped;
  for (const habit of [...(isMisled ? [undefined] : []), "yxyx", "xxyy"])
    await attempt(unnamed, { habit, perLine, ignoresNames: true });
  return best;
}
