// A few lines about whatever the player last pointed at.
import type { Line } from "@simplecity/engine";
import type { RoundScreen } from "@simplecity/engine/islands";
import type { ComponentProps, ReactElement } from "react";
import styles from "./Detail.module.css";

/** The cell under the cursor, or a card or a supply. A card on offer has its words on its face, and only marks the map. */
export type Subject = { kind: "cell" } | { kind: "card" | "offer" | "supply"; id: string };

export interface Asking {
  subject?: Subject;
  onAsk(subject?: Subject): void;
}

/** The props of a button that asks about a card or a supply, and stops asking when it is pressed again. */
export function toggleFor(
  kind: "card" | "supply",
  id: string,
  { subject, onAsk }: Asking,
): ComponentProps<"button"> {
  const isAsked = subject?.kind === kind && subject.id === id;
  return { "aria-pressed": isAsked, onClick: () => onAsk(isAsked ? undefined : { kind, id }) };
}

function linesAbout(screen: RoundScreen, subject: Subject | undefined): Line[] | undefined {
  if (!subject || subject.kind === "offer") return undefined;
  if (subject.kind === "cell") return screen.inspection;
  const card = [...screen.held, ...screen.cards].find(({ id }) => id === subject.id);
  if (subject.kind === "card") return card && [{ text: card.name, style: "title" }, { text: card.text }];
  const supply = screen.supplies.find(({ id }) => id === subject.id);
  return supply && [{ text: supply.label, style: "title" }, { text: supply.about }];
}

/** With nothing pointed at, it is about the piece in hand, or what holds the city back. */
function usualLines({ hand, tool, advice }: RoundScreen): Line[] {
  const held = hand.find(({ id }) => id === tool);
  if (!held) return advice ? [{ text: advice }] : [];
  return [
    { text: held.piece.name, style: "title" },
    { text: held.worth, style: "formula" },
    { text: held.about },
  ];
}

export function Detail({
  screen,
  subject,
  isInline,
}: {
  screen: RoundScreen;
  subject?: Subject;
  isInline: boolean;
}): ReactElement | undefined {
  const lines = linesAbout(screen, subject) ?? (isInline ? usualLines(screen) : undefined);
  if (!lines) return undefined;
  return (
    <p className={isInline ? styles.inline : styles.floating} data-detail>
      {lines.map(({ text, style }) => (
        <span key={text} data-style={style}>
          {text}{" "}
        </span>
      ))}
    </p>
  );
}
