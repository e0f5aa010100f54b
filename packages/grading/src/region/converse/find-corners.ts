// Finds how a program wants an area's corners written, by trying ways until it gives that area's totals.

import { betterAttempt, type ConversationAttempt, tookBothCorners } from "./attempt.ts";
import { countsFromOne, mentionsIn, patternsIn } from "./corner-words.ts";
import { tryAndCorrect } from "./learn.ts";
import { HANDOUT_TRANSCRIPT } from "./run-probe.ts";
import type { CornerFormat, CornerLine } from "./script.ts";
import type { ConversationSetup } from "./setup.ts";
import { CORNER_FIELDS, cornersIn } from "./template.ts";

interface CornerGuess extends CornerFormat {
  /** The quirk that this way adds to the form of input. */
  quirk?: string;
}

const GROUPINGS: readonly CornerGuess[] = [
  { perLine: 2 },
  { perLine: 4 },
  { perLine: 1 },
  { quirk: "x,y", perLine: 2 },
  { quirk: "x,y,x,y", perLine: 4 },
  { quirk: "x,y", perLine: 4 },
  { quirk: "(x,y)", perLine: 2 },
  { quirk: "(x,y)", perLine: 4 },
];
const QUIRK_OF_PATTERN: Readonly<Record<string, string>> = {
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

export function roundOf({ responder }: ConversationAttempt): readonly CornerLine[] {
  return responder?.corners.firstRound ?? [];
}

/** Whether the prompts say which number is which, so that the order is no guess. */
export function namesAxes(attempt: ConversationAttempt): boolean {
  const axes = roundOf(attempt).flatMap(({ prompt }) => mentionsIn(prompt).map(({ axis }) => axis));
  return !attempt.setup.script.cornerFormat.ignoresNames && new Set(axes).size === 2;
}

function setupWith(setup: ConversationSetup, { quirk, ...cornerFormat }: CornerGuess): ConversationSetup {
  return {
    ...setup,
    form: quirk ? [...setup.form, quirk] : setup.form,
    script: { ...setup.script, cornerFormat: { ...setup.script.cornerFormat, ...cornerFormat } },
  };
}

function shownWays(round: readonly CornerLine[]): CornerGuess[] {
  return [...new Set(round.flatMap(({ prompt }) => patternsIn(prompt)))].map((pattern) => {
    const perLine = pattern.split("#").length - 1;
    const quirk = QUIRK_OF_PATTERN[pattern];
    return quirk ? { quirk, perLine } : { pattern, perLine };
  });
}

/** Whether the program accepted four numbers, even if its totals were then wrong. */
export function hasTakenCorners(attempt: ConversationAttempt): boolean {
  const { area, responder, outcome } = attempt;
  const isContent = !outcome.fault && responder?.stoppedAt?.reply.kind !== "corners";
  return tookBothCorners(attempt) && (area !== "none" || isContent);
}

/** With `isFormFixed`, only ways that add no quirk to the form are tried. */
export async function findCorners(
  start: ConversationAttempt,
  isFormFixed: boolean,
): Promise<ConversationAttempt> {
  const round = roundOf(start);
  const [first] = round;
  if (
    !first ||
    start.hasEarlyCorners ||
    start.turns.some(({ corners, basis }) => corners > 0 && basis === "staff")
  )
    return start;
  let best = start;
  const attempt = async (from: ConversationAttempt, way: CornerGuess): Promise<void> => {
    if (best.area === "right" || (isFormFixed && way.quirk)) return;
    best = betterAttempt(best, await tryAndCorrect(setupWith(from.setup, way), start.probe));
  };

  const isOneByOne = namesAxes(start) && round.every(({ prompt }) => mentionsIn(prompt).length === 1);
  if (!isOneByOne) {
    for (const way of shownWays(round).slice(0, 3)) await attempt(start, way);
    const firstCount = cornersIn(first.template).length;
    for (const way of GROUPINGS.filter(({ quirk, perLine }) => quirk || perLine !== firstCount))
      if (!hasTakenCorners(best)) await attempt(start, way);
  }

  const grouped = best;
  const isFromOne = round.some(({ prompt }) => countsFromOne(prompt, start.probe.plan.grid.length));
  if (isFromOne) await attempt(grouped, { quirk: "from-1" });
  // Other orders are tried only if the prompts name no axis. A program that calls its row x has a fault, not
  // another form of input.
  if (namesAxes(grouped) || (grouped.area === "none" && !grouped.conversation.isLeftWaiting)) return best;
  const perLine = cornersIn(roundOf(grouped)[0]?.template ?? "").length;
  const isMisled =
    String(roundOf(grouped).flatMap(({ template }) => cornersIn(template))) !== String(CORNER_FIELDS);
  const unnamed = isFromOne ? { ...grouped, setup: setupWith(grouped.setup, { quirk: "from-1" }) } : grouped;
  for (const quirk of [...(isMisled ? [undefined] : []), "yxyx", "xxyy"])
    await attempt(unnamed, { quirk, perLine, ignoresNames: true });
  return best;
}
