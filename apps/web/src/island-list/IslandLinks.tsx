import { type Island, islandTitle } from "@simplecity/engine/islands";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { routeOf } from "../island/opening.ts";
import styles from "../puzzle/PuzzleList.module.css";

interface IslandLinksProps {
  entries: { island: Island; mark: string }[];
  today: string;
  /** Shown after the last link. */
  children?: ReactNode;
}

export function IslandLinks({ entries, today, children }: IslandLinksProps): ReactElement {
  return (
    <div className={`${styles.lessons} ${styles.days}`}>
      {entries.map(({ island, mark }) => (
        <Link key={island.id} href={routeOf(island)} prefetch={false}>
          <span>
            <strong>{islandTitle(island, today)}</strong>
            <small>{mark}</small>
          </span>
        </Link>
      ))}
      {children}
    </div>
  );
}
