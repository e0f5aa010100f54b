import { grouped } from "@simplecity/common/numbers";
import type { Result } from "@simplecity/common/result";
import type { Placement } from "@simplecity/engine/puzzles";
import type { Standing } from "@simplecity/sharing/contract";
import { standingText } from "@simplecity/sharing/results";
import { type ReactElement, useEffect, useState } from "react";
import { results } from "../storage/puzzles.ts";
import styles from "./Everyone.module.css";
import { Stars } from "./Stars.tsx";

/** Hands a daily's answer in, and shows how everyone did. */
export function Everyone({
  date,
  placements,
  stars,
}: {
  date: string;
  placements: readonly Placement[];
  stars?: number;
}): ReactElement {
  const [standing, setStanding] = useState<Result<Standing>>();
  useEffect(() => {
    if (!standing) void results.handIn(location.origin, date, placements).then(setStanding);
  }, [standing, date, placements]);
  return (
    <section className={`${styles.everyone} card`} aria-live="polite">
      <h3>How everyone did</h3>
      {!standing && <p>Asking…</p>}
      {standing?.ok && (
        <>
          <p>{standingText(standing.value)}</p>
          {([3, 2, 1, 0] as const).map((each) => (
            <div key={each} className={each === stars ? styles.yours : undefined}>
              <Stars count={each} />
              <progress
                max={Math.max(...standing.value.stars)}
                value={standing.value.stars[each]}
                aria-hidden
              />
              <b>{grouped(standing.value.stars[each])}</b>
            </div>
          ))}
        </>
      )}
      {standing?.ok === false && (
        <>
          <p>Your result stands, but everyone's are not to be had just now. {standing.error}</p>
          <button type="button" onClick={() => setStanding(undefined)}>
            Ask again
          </button>
        </>
      )}
    </section>
  );
}
