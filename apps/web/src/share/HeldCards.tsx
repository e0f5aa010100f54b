import type { Controller } from "@simplecity/engine";
import { type ReactElement, useMemo } from "react";
import { CardPicture } from "../island/art/card-pictures.tsx";
import styles from "./HeldCards.module.css";

/** The cards that a game in rounds holds at this turn of its replay. Pressing one says what it does. */
export function HeldCards({
  controller,
  turn,
}: {
  controller: Controller;
  turn: number;
}): ReactElement | null {
  const view = useMemo(() => {
    const { history } = controller;
    return history.game.rounds?.view(history.stateAt(history.positionOfTurn(turn)));
  }, [controller, turn]);
  if (!view) return null;
  const cards = [...view.held, ...view.cards.filter(({ isPicked }) => isPicked)];
  return (
    <ul className={styles.cards} aria-label={`The ${view.cardName}s held`}>
      {cards.map(({ id, name, text, factor }) => (
        <li key={id}>
          <button
            type="button"
            className="card"
            title={text}
            onClick={() => controller.tell(`${name}: ${text}`)}
          >
            <CardPicture id={id} />
            <span>{factor ? `${name} ×${factor}` : name}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
