// The spread of marks, in tenths of the maximum.
import { counted } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import type { ReactElement } from "react";
import { isHeld, shownScore, useSession } from "../state/session.ts";

const BINS = 10;

export function Histogram(): ReactElement {
  const { marks: all, view } = useSession();
  const { max } = view.terms;
  const marks = all.filter(({ isWithdrawn }) => !isWithdrawn);
  const scores = marks.flatMap((mark) => (isHeld(mark) ? [] : (mark.score ?? 0))).sort((a, b) => a - b);
  const bins = Array.from({ length: BINS }, (_, i) => ({ from: (i * max) / BINS, final: 0, held: 0 }));
  for (const mark of marks) {
    const score = shownScore(mark);
    const bin = score === undefined ? undefined : bins[Math.min(BINS - 1, Math.floor((BINS * score) / max))];
    if (bin) bin[isHeld(mark) ? "held" : "final"]++;
  }
  const tallest = Math.max(1, ...bins.map(({ final, held }) => final + held));
  const mean = scores.reduce((a, b) => a + b, 0) / scores.length;
  const median = ((scores[(scores.length - 1) >> 1] ?? 0) + (scores[scores.length >> 1] ?? 0)) / 2;
  const words = bins.map(({ from, final, held }) => `From ${scoreText(from)}: ${final} final, ${held} held`);
  return (
    <section className="card spread-of-marks">
      <h2>
        Marks{" "}
        <span className="quiet">
          {scores.length} final, of {counted(marks.length, "student")}
        </span>
      </h2>
      {scores.length > 0 && (
        <p>
          Mean <b>{scoreText(mean)}</b> and median <b>{scoreText(median)}</b>, of {scoreText(max)}.
        </p>
      )}
      <div className="histogram" role="img" aria-label={words.join(". ")}>
        {bins.map(({ from, final, held }, i) => (
          <div key={words[i]} title={words[i]}>
            <div>
              <b>{final + held || ""}</b>
              <span className="held" style={{ height: `${(85 * held) / tallest}%` }} />
              <span className="final" style={{ height: `${(85 * final) / tallest}%` }} />
            </div>
            <small>{scoreText(from)}</small>
          </div>
        ))}
      </div>
      <p className="quiet fine legend">
        <span className="final" /> final <span className="held" /> held, at what they would get
      </p>
    </section>
  );
}
