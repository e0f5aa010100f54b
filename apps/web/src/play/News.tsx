import { type ReactElement, useLayoutEffect, useState } from "react";
import type { Playing } from "./CommandButton.tsx";
import styles from "./Notes.module.css";
import type { MapView } from "./useMap.ts";

/**
 * Shows the latest message, or `standing` if there is none. On a phone it covers the inspector until the map is
 * next used.
 */
export function News({
  screen: { message, running },
  view,
  standing,
}: Pick<Playing, "screen"> & { view: MapView | undefined; standing?: string }): ReactElement {
  const { text, tone, serial } = message ?? { text: standing, tone: "plain", serial: 0 };
  const [read, setRead] = useState<number>();
  useLayoutEffect(() => {
    const stop = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      view?.stage.element.addEventListener(type, () => setRead(serial), stop);
    return () => stop.abort();
  }, [view, serial]);
  // A running game has a message every turn, which would hide the inspector for good.
  const givesWay = read === serial || (running && tone === "plain");
  return (
    <div className={styles.news} role="status" aria-live={running ? "off" : "polite"}>
      {text && (
        <p key={serial} className={`${styles.toast} ${tone}`} data-tone={tone} data-gives-way={givesWay}>
          {text}
        </p>
      )}
    </div>
  );
}
