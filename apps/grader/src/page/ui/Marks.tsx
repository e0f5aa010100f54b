// A mark and its state, wherever they are shown.
import { scoreText } from "@simplecity/grading/advice";
import type { ReactElement } from "react";
import type { StudentMark } from "../../marks/class-marks.ts";
import { KINDS, type Kind } from "../state/items.ts";
import { isHeld, shownScore } from "../state/session.ts";

const STATUSES: Readonly<Record<StudentMark["status"], string>> = {
  graded: "final",
  "build-error": "did not build",
  "grader-error": "machine's fault",
  "needs-review": "held",
  "late-no-time": "late, no time",
  "no-submission": "nothing handed in",
};

export function statusText(status: string): string {
  return STATUSES[status as StudentMark["status"]] ?? status;
}

export function Status({ mark }: { mark: StudentMark }): ReactElement {
  if (mark.isWithdrawn) return <span className="tag unjudged">withdrawn</span>;
  const tone = isHeld(mark) ? "part" : mark.status === "graded" ? "right" : "missing";
  return <span className={`tag ${tone}`}>{statusText(mark.status)}</span>;
}

/** A mark that is not final is in brackets. */
export function markText(mark: StudentMark): string {
  const score = shownScore(mark);
  if (score === undefined) return "\u2013";
  return isHeld(mark) ? `(${scoreText(score)})` : scoreText(score);
}

export function Sign({ kind }: { kind: Kind }): ReactElement {
  return (
    <span className={`sign ${kind}`} role="img" aria-label={KINDS[kind].label} title={KINDS[kind].label}>
      {KINDS[kind].sign}
    </span>
  );
}

/** Decorative: it repeats a figure that is written beside it. */
export function Bar({ share, tone = "" }: { share: number; tone?: string }): ReactElement {
  return (
    <span className={`bar ${tone}`} aria-hidden="true">
      <span style={{ width: `${100 * Math.min(1, share || 0)}%` }} />
    </span>
  );
}

export function NotSaved(): ReactElement {
  return <span className="tag part">not saved</span>;
}
