import { grouped } from "@simplecity/common/numbers";
import type { Sending } from "@simplecity/sharing/hand-in";
import { type ReactElement, useTransition } from "react";
import styles from "./Everyone.module.css";
import { Stars } from "./Stars.tsx";

interface EveryoneProps {
  sending: Sending;
  /** The stars that this player got. */
  stars?: number;
  onRetry(): Promise<void>;
}

/** Shows whether the answer to a daily puzzle has been sent, and how all players did. */
export function Everyone({
  sending: { status, text, everyone },
  stars,
  onRetry,
}: EveryoneProps): ReactElement {
  const [isTrying, retry] = useTransition();
  return (
    <section className={`${styles.everyone} card`} aria-live="polite">
      <h3>How everyone did</h3>
      {everyone && <p>{everyone.text}</p>}
      {everyone &&
        ([3, 2, 1, 0] as const).map((each) => (
          <div key={each} className={each === stars ? styles.yours : undefined}>
            <Stars count={each} />
            <progress max={Math.max(1, ...everyone.stars)} value={everyone.stars[each]} aria-hidden />
            <b>{grouped(everyone.stars[each])}</b>
            <small>{each === stars && "You"}</small>
          </div>
        ))}
      <p className={everyone && styles.fate}>{text}</p>
      {!everyone && status !== "sending" && status !== "refused" && (
        <button type="button" disabled={isTrying} onClick={() => retry(onRetry)}>
          {status === "waiting" ? "Send it now" : "Ask again"}
        </button>
      )}
    </section>
  );
}
