// The cards and the packs on offer.
import { signed } from "@simplecity/common/numbers";
import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { CardPicture } from "./art/card-pictures.tsx";
import { Icon, offerSign, PiecePicture, Pip } from "./art/symbols.tsx";
import type { Subject } from "./Detail.tsx";
import styles from "./Offers.module.css";
import type { Playing } from "./playing.ts";
import type { Panel } from "./use-panel.ts";

/** A card with more to say than this is wider than its neighbors. */
const USUAL_TEXT_LENGTH = 68;

interface OffersProps extends Playing {
  onOpen(panel?: Panel): void;
}

export function CardOffers({
  screen,
  controller,
  onOpen,
  onAsk,
}: OffersProps & { onAsk(subject?: Subject): void }): ReactElement {
  return (
    <div className={styles.offers}>
      {screen.cards.map(({ id, key, name, text, gain, isMarked, isPicked }, index) => (
        <button
          key={id}
          type="button"
          className={styles.card}
          style={{ flexGrow: Math.max(1, text.length / USUAL_TEXT_LENGTH) }}
          aria-pressed={isPicked}
          aria-keyshortcuts={key}
          data-first
          data-card={id}
          onClick={() => {
            onOpen();
            onAsk();
            controller.pickCard(id);
          }}
          onPointerEnter={({ pointerType }) => pointerType === "mouse" && onAsk({ kind: "offer", id })}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && onAsk()}
        >
          <CardPicture id={id} />
          <b>
            {isMarked && (
              <Icon>
                <Pip sign={offerSign(index)} />
              </Icon>
            )}
            {name}
          </b>{" "}
          <span>{text}</span> {gain !== 0 && <i>{signed(gain)} now</i>}
          <kbd>{key}</kbd>
        </button>
      ))}
    </div>
  );
}

export function PackOffers({ screen, controller, onOpen }: OffersProps): ReactElement {
  const { packs, cards, cardName, advice } = screen;
  return (
    <>
      <div className={styles.offers}>
        {packs.map(({ id, key, pieces, text, isPicked }) => (
          <button
            key={id}
            type="button"
            className={styles.pack}
            aria-pressed={isPicked}
            aria-keyshortcuts={key}
            data-first
            data-pack={id}
            onClick={() => {
              onOpen();
              controller.pickPack(id);
            }}
          >
            <span className={styles.pieces}>
              {pieces.map(({ kind }, index) => (
                <PiecePicture key={index} kind={kind} />
              ))}
            </span>
            <span>{text.replace(/(\d) /g, "$1\u00a0")}</span>
            <kbd>{key}</kbd>
          </button>
        ))}
      </div>
      {(cards.length > 0 || advice) && (
        <div className={styles.after}>
          <p>{advice}</p>
          {cards.length > 0 && (
            <button
              type="button"
              className="small"
              aria-label={`Change ${cardName}`}
              onClick={() => onOpen("card")}
            >
              <Undo2 /> <span className={styles.name}>{cardName}</span>
            </button>
          )}
        </div>
      )}
    </>
  );
}
