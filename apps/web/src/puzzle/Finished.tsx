// The screen after a puzzle: the city grows, and then it shows the stars, the best layout and a result to paste.
import { grouped } from "@simplecity/common/numbers";
import {
  FRAME_MS,
  type Frame,
  framesOf,
  type Layout,
  type PuzzleResult,
  sceneOf,
  sizeOf,
} from "@simplecity/engine/puzzles";
import type { HandIn, Sending } from "@simplecity/sharing/hand-in";
import Link from "next/link";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { CopyButton } from "../share/CopyButton.tsx";
import { CityPicture } from "../ui/CityPicture.tsx";
import { useSite } from "../ui/use-site.ts";
import { Everyone } from "./Everyone.tsx";
import styles from "./Finished.module.css";
import { Grid } from "./Grid.tsx";
import { addressOf } from "./PuzzleLink.tsx";
import { Stars } from "./Stars.tsx";

interface FinishedProps {
  handIn: HandIn;
  verdict: PuzzleResult;
  playsOut: boolean;
  sending?: Sending;
}

export function Finished({ handIn, verdict, playsOut, sending }: FinishedProps): ReactElement {
  const { attempt } = handIn;
  const { puzzle, next, streakText, caveat, trouble } = attempt;
  const { layout, score, stars, percent, best, answer, headline, versus, nextStar } = verdict;
  const isDaily = puzzle.kind === "daily";
  const frames = useMemo(() => framesOf(layout), [layout]);
  const [shown, setShown] = useState(
    playsOut && !matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : frames.length,
  );
  const [showsBest, setShowsBest] = useState(isDaily);
  const heading = useRef<HTMLHeadingElement>(null);
  const isPlaying = shown < frames.length;
  useEffect(() => {
    if (!isPlaying) return heading.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => setShown(shown + 1), FRAME_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, shown]);

  const size = sizeOf(puzzle.board);
  const frame = (frames[shown] ?? frames.at(-1)) as Frame;
  const text = attempt.resultText(verdict, useSite());
  const figure = (caption: string, each: Layout): ReactElement => (
    <figure>
      <figcaption>{caption}</figcaption>
      <Grid scene={sceneOf(each)} size={size} label={caption} />
    </figure>
  );
  return (
    <div className={`${styles.finished} ${isPlaying ? styles.playing : ""}`}>
      <CityPicture scene={frame.scene} size={size} label="Your city" />
      {isPlaying ? (
        <section className={styles.verdict}>
          <p key={frame.score} className={styles.total}>
            {grouped(frame.score)}
          </p>
          <p>{frame.caption}</p>
          <button type="button" onClick={() => setShown(frames.length)}>
            Skip
          </button>
        </section>
      ) : (
        <>
          <section className={styles.verdict}>
            {stars !== undefined && <Stars count={stars} big lands />}
            <h2 ref={heading} tabIndex={-1}>
              {headline}
            </h2>
            <p>
              You scored <b>{grouped(score)}</b>
              {best === undefined || stars === 3 ? "." : `, ${percent}% of the best.`} {versus ?? nextStar}
            </p>
            {streakText && <p className="chip good">{streakText}</p>}
            {caveat && (
              <p className="chip" role="alert">
                {caveat}
              </p>
            )}
            {trouble && <p className="chip bad">{trouble}</p>}
            <div className="row">
              {next && (
                <Link
                  className={stars === 3 ? "button primary" : "button"}
                  href={addressOf(next)}
                  prefetch={false}
                >
                  Next lesson
                </Link>
              )}
              {!isDaily && (
                <button
                  type="button"
                  className={stars === 3 ? "" : "primary"}
                  onClick={() => handIn.tryAgain()}
                >
                  Try again
                </button>
              )}
              {answer && !showsBest && stars !== 3 && (
                <button type="button" onClick={() => setShowsBest(true)}>
                  Show the best
                </button>
              )}
              <CopyButton text={text} label="Copy result" className={isDaily ? "primary large" : ""} />
            </div>
          </section>
          <section className={styles.layouts}>
            {figure(`Yours: ${grouped(score)}`, layout)}
            {answer && showsBest && figure(`The best: ${grouped(best ?? 0)}`, answer)}
          </section>
          <div className={styles.after}>
            {sending && <Everyone sending={sending} stars={stars} onRetry={() => handIn.send()} />}
            <pre className="card">{text}</pre>
            <p>
              {isDaily && "There is a new puzzle every day. "}
              <Link href="/puzzles" prefetch={false}>
                More puzzles
              </Link>
            </p>
          </div>
        </>
      )}
    </div>
  );
}
