import { ISLAND_GAME as game } from "@simplecity/engine/islands";
import { Sailboat } from "lucide-react";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import styles from "./IslandCard.module.css";

interface IslandCardProps {
  picture?: ReactNode;
  /** Follows the game's title. */
  note?: string;
  /** Takes the place of the game's summary. */
  status?: ReactNode;
  /** Take the place of the button that begins the game. */
  buttons?: ReactNode;
}

/** The card that leads to today's island. With no props it needs no date and no storage, so a server can render it. */
export function IslandCard({ picture, note, status, buttons }: IslandCardProps): ReactElement {
  return (
    <section className={`${styles.island} card`}>
      <div className={styles.sea}>{picture}</div>
      <div className={styles.words}>
        <h2>Today's island</h2>
        <small>{note ? `${game.title} · ${note}` : game.title}</small>
        {status ?? <p>{game.summary}</p>}
        <div className={styles.buttons}>
          {buttons ?? (
            <Link href="/island" className="button large primary" prefetch={false}>
              <Sailboat /> Play the island
            </Link>
          )}
        </div>
      </div>
    </section>
  );
}
