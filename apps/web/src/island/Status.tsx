// What is always on screen: the score against its target, every round's target, the supplies and the cards held.
import { grouped } from "@simplecity/common/numbers";
import { type IslandAttempt, outcomeText, type RoundScreen } from "@simplecity/engine/islands";
import { ChevronLeft, CircleHelp } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { CardPicture } from "./art/card-pictures.tsx";
import { Badge, Icon, supplySign } from "./art/symbols.tsx";
import type { Subject } from "./Detail.tsx";
import styles from "./Status.module.css";

/** How far along the bar the target stands, which leaves room to pass it. */
const TARGET_AT = 0.8;

function subtitleOf({ island: { toBeat, par }, isPractice }: IslandAttempt): string {
  const aim = toBeat ? `To beat: ${outcomeText(toBeat).toLowerCase()}` : par && `Par ${grouped(par)}`;
  return [isPractice && "Practice", aim].filter(Boolean).join(" · ");
}

function Score({
  screen: { building, score, target, gapText, round },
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
          <span>of {grouped(target)}</span>{" "}
          <strong>{building && building.phase !== "done" ? `Round ${round}` : gapText}</strong>
        </span>
      </p>
      <div className={styles.bar} data-met={isMet}>
        <i style={{ width: `${Math.min(1, (shown / Math.max(1, target)) * TARGET_AT) * 100}%` }} />
        <b style={{ left: `${TARGET_AT * 100}%` }} />
      </div>
    </>
  );
}

function Targets({ screen: { targets, scores, round } }: { screen: RoundScreen }): ReactElement {
  return (
    <ol className={styles.targets} aria-label="Each round's target">
      {targets.map((target, index) => {
        const score = scores[index];
        const state = score === undefined ? undefined : score >= target ? "passed" : "missed";
        return (
          <li key={index} data-state={state} aria-current={index + 1 === round ? "step" : undefined}>
            {target}
            {state && <span className="unseen"> {state}</span>}
          </li>
        );
      })}
    </ol>
  );
}

interface StatusProps {
  screen: RoundScreen;
  attempt: IslandAttempt;
  title: string;
  subject?: Subject;
  onAsk(subject?: Subject): void;
  onHelp(): void;
}

export function Status({ screen, attempt, title, subject, onAsk, onHelp }: StatusProps): ReactElement {
  const { supplies, held, cards, building, cardName } = screen;
  const firing = building?.phase === "counting" ? building.passes.at(-1)?.card?.id : undefined;
  const toggle = (kind: "card" | "supply", id: string) => {
    const isAsked = subject?.kind === kind && subject.id === id;
    return { "aria-pressed": isAsked, onClick: () => onAsk(isAsked ? undefined : { kind, id }) };
  };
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
        {supplies.map(({ id, label, value, waiting }) => (
          <button key={id} type="button" data-short={waiting > 0} {...toggle("supply", id)}>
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
      <ul className={styles.held} aria-label={`Your ${cardName}s`}>
        {[...held, ...cards.filter(({ isPicked }) => isPicked)].map(({ id, name, text, factor }) => (
          <li key={id}>
            <button type="button" data-firing={id === firing} {...toggle("card", id)}>
              <CardPicture id={id} />
              {factor && <i aria-hidden="true">×{factor}</i>}
              <span>
                <b>{name}</b> {text}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </header>
  );
}
