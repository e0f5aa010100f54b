// Finds how a program wants an area's corners written, by trying ways until it gives that area's totals.

import { type Attempt, better, tookBothCorners } from "./attempt.ts";
import { countsFromOne, mentionsIn, patternsIn } from "./corner-words.ts";
import { settle } from "./learn.ts";
import { HANDOUT_TRANSCRIPT } from "./run-probe.ts";
import type { CornerLine, Spelling } from "./script.ts";
import type { Setup } from "./setup.ts";
import { CORNER_FIELDS, cornersIn } from "./template.ts";

interface Way extends Spelling {
  /** The quirk that this way adds to the form of input. */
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

export function roundOf({ typist }: Attempt): readonly CornerLine[] {
  return typist?.corners.firstRound ?? [];
}

/** Whether the prompts say which number is which, so that the order is no guess. */
export function namesAxes(attempt: Attempt): boolean {
  const axes = roundOf(attempt).flatMap(({ prompt }) => mentionsIn(prompt).map(({ axis }) => axis));
  return !attempt.setup.script.spelling.ignoresNames && new Set(axes).size === 2;
}

function setupWith(setup: Setup, { habit, ...spelling }: Way): Setup {
  return {
    ...setup,
    form: habit ? [...setup.form, habit] : setup.form,
    script: { ...setup.script, spelling: { ...setup.script.spelling, ...spelling } },
  };
}

function shownWays(round: readonly CornerLine[]): Way[] {
  return [...new Set(round.flatMap(({ prompt }) => patternsIn(prompt)))].map((pattern) => {
    const perLine = pattern.split("#").length - 1;
    const habit = HABIT_OF_PATTERN[pattern];
    return habit ? { habit, perLine } : { pattern, perLine };
  });
}

/** Whether the program accepted four numbers, even if its totals were then wrong. */
export function hasTakenCorners(attempt: Attempt): boolean {
  const { area, typist, outcome } = attempt;
  const isContent = !outcome.fault && typist?.leftAt?.reply.kind !== "corners";
  return tookBothCorners(attempt) && (area !== "none" || isContent);
}

/** With `isFormFixed`, only ways that add no quirk to the form are tried. */
export async function findCorners(start: Attempt, isFormFixed: boolean): Promise<Attempt> {
  const round = roundOf(start);
  const [first] = round;
  if (
    !first ||
    start.hasEarlyCorners ||
    start.turns.some(({ corners, basis }) => corners > 0 && basis === "staff")
  )
    return start;
  let best = start;
  const attempt = async (from: Attempt, way: Way): Promise<void> => {
    if (best.area === "right" || (isFormFixed && way.habit)) return;
    best = better(best, await settle(setupWith(from.setup, way), start.probe));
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
  // Other orders are tried only if the prompts name no axis. A program that calls its row x has a fault, not
  // another form of input.
  if (namesAxes(grouped) || (grouped.area === "none" && !grouped.conversation.isLeftWaiting)) return best;
  const perLine = cornersIn(roundOf(grouped)[0]?.template ?? "").length;
  const isMisled =
    String(roundOf(grouped).flatMap(({ template }) => cornersIn(template))) !== String(CORNER_FIELDS);
  const unnamed = isFromOne ? { ...grouped, setup: setupWith(grouped.setup, { habit: "from-1" }) } : grouped;
  for (const habit of [...(isMisled ? [undefined] : []), "yxyx", "xxyy"])
    await attempt(unnamed, { habit, perLine, ignoresNames: true });
  return best;
}
