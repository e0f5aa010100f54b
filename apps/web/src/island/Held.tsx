// The cards in play. Until there is one, their place says what the game is about.
import type { RoundScreen } from "@simplecity/engine/islands";
import { Star } from "lucide-react";
import type { ReactElement } from "react";
import { CardPicture } from "./art/card-pictures.tsx";
import { type Asking, toggleFor } from "./Detail.tsx";
import styles from "./Held.module.css";

export function Held({ screen, ...asking }: Asking & { screen: RoundScreen }): ReactElement {
  const { held, cards, building, cardName, aim } = screen;
  const inPlay = [...held, ...cards.filter(({ isPicked }) => isPicked)];
  if (inPlay.length === 0) return <p className={styles.aim}>{aim}</p>;
  const firing = building?.phase === "counting" ? building.passes.at(-1)?.card?.id : undefined;
  return (
    <ul className={styles.held} aria-label={`Your ${cardName}s`}>
      {inPlay.map(({ id, name, text, factor }) => (
        <li key={id}>
          <button type="button" data-firing={id === firing} {...toggleFor("card", id, asking)}>
            <CardPicture id={id} />
            {factor && (
              <i aria-hidden="true">
                <Star />×{factor}
              </i>
            )}
            <span>
              <b>{name}</b> {text}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
