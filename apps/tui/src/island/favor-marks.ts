// The marks on the cells that cards favor.
import { samePoint } from "@simplecity/engine";
import type { CardOffer, CardView, CellView, RoundScreen } from "@simplecity/engine/islands";

export const FAVORED_MARK = "*";
const OFFER_MARKS = "●◆■";

/** Until a card is taken, each offer has a mark of its own. Empty if its cells are not marked. */
export function offerMark({ stage, cards }: RoundScreen, card: CardOffer): string {
  return stage === "card" && card.isMarked
    ? OFFER_MARKS.charAt(cards.findIndex(({ id }) => id === card.id))
    : "";
}

/** Gives a cell's marks: the offers' own, a star for each card that favors the piece in hand, or else one for any card. */
export function favorMarks(screen: RoundScreen, pointedAt: CardView | undefined): (cell: CellView) => string {
  const offers = screen.cards.map((card) => ({ card, mark: offerMark(screen, card) }));
  return (cell) => {
    const favors = ({ cells }: CardView): boolean => cells.some((at) => samePoint(at, cell));
    if (pointedAt) return favors(pointedAt) ? FAVORED_MARK : "";
    if (screen.stage === "place") return FAVORED_MARK.repeat((cell.zone?.cards ?? cell.favoredBy).length);
    if (screen.stage === "build" && cell.isFree) return "";
    if (screen.stage !== "card") return (cell.zone?.cards ?? cell.favoredBy).length > 0 ? FAVORED_MARK : "";
    const marks = offers.map(({ card, mark }) => (favors(card) ? mark : ""));
    return marks.join("") + (screen.held.some(favors) ? FAVORED_MARK : "");
  };
}
