// What is always on screen: the score against its target, every round's target, the supplies and the cards held.
import { grouped } from "@simplecity/common/numbers";
import { type IslandAttempt, outcomeText, type RoundScreen } from "@simplecity/engine/islands";
import { ChevronLeft, CircleHelp } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { Badge, Icon, supplySign } from "./art/symbols.tsx";
import { type Asking, toggleFor } from "./Detail.tsx";
import { Held } from "./Held.tsx";
import styles from "./Status.module.css";

/** How far along the bar the target stands, which leaves room to pass it. */
const TARGET_AT = 0.8;

function subtitleOf({ island: { toBeat, par }, isPractice }: IslandAttempt): string {
  const aim = toBeat ? `To beat: ${outcomeText(toBeat).toLowerCase()}` : par && `Par ${grouped(par)}`;
  return [isPractice && "Practice", aim].filter(Boolean).join(" · ");
}

function Score({
  screen: { building, score, target, gapText, round, targets },
}: {
  screen: RoundScreen;
}): ReactElement {
  const shown = building?.total ?? score;
  const isMet = shown >= target;
  return (
    <>
      <p className={styles.score} data-met={isMet}>
        <b key={shown} data-score>
          {grouped(shown)}
        </b>{" "}
        <span>
          <span>Target {grouped(target)}</span>{" "}
          <strong>{building && building.phase !== "done" ? "Building…" : gapText}</strong>
        </span>
      </p>
      <div className={styles.progress}>
        <p>
          Round {round} of {targets.length}
        </p>
        <div className={styles.bar} data-met={isMet}>
          <i style={{ width: `${Math.min(1, (shown / Math.max(1, target)) * TARGET_AT) * 100}%` }} />
          <b style={{ left: `${TARGET_AT * 100}%` }} />
        </div>
      </div>
    </>
  );
}

function Targets({
  screen: { targets, scores, round, cardRounds, cardName },
}: {
  screen: RoundScreen;
}): ReactElement {
  return (
    <ol className={styles.targets} aria-label="Each round's target">
      {targets.map((target, index) => {
        const score = scores[index];
        const state = score === undefined ? undefined : score >= target ? "passed" : "missed";
        const hasCard = index >= round && cardRounds.includes(index + 1);
        return (
          <li
            key={index}
            data-state={state}
            data-starred={hasCard}
            aria-current={index + 1 === round ? "step" : undefined}
          >
            {target}
            {hasCard && <span className="unseen"> with a {cardName}</span>}
            {state && <span className="unseen"> {state}</span>}
          </li>
        );
      })}
    </ol>
  );
}

interface StatusProps extends Asking {
  screen: RoundScreen;
  attempt: IslandAttempt;
  title: string;
  onHelp(): void;
}

export function Status({ screen, attempt, title, onHelp, ...asking }: StatusProps): ReactElement {
  return (
    <header className={styles.status}>
      <div className={styles.heading}>
        <Link href="/" className="button icon" aria-label="All games" prefetch={false}>
          <ChevronLeft />
        </Link>
        <div>
          <h1>{title}</h1>
          <small>{subtitleOf(attempt)}</small>
        </div>
      </div>
      <button type="button" className={`icon ${styles.help}`} aria-label="How to play" onClick={onHelp}>
        <CircleHelp />
      </button>
      <Score screen={screen} />
      <Targets screen={screen} />
      <div className={styles.supplies}>
        {screen.supplies.map(({ id, label, value, waiting }) => (
          <button key={id} type="button" data-short={waiting > 0} {...toggleFor("supply", id, asking)}>
            <b>
              <Icon>
                <Badge sign={supplySign(id)} />
              </Icon>{" "}
              {value}
            </b>{" "}
            <small>{label.toLowerCase()}</small>
          </button>
        ))}
      </div>
      <Held screen={screen} {...asking} />
    </header>
  );
}
