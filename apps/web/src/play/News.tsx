import { type ReactElement, useLayoutEffect, useState } from "react";
import type { ControllerProps } from "./CommandButton.tsx";
import styles from "./Notes.module.css";
import type { MapView } from "./use-map.ts";

/**
 * Shows the latest message, or `idleText` if there is none. On a phone it covers the inspector until the map is
 * next used.
 */
export function News({
  screen: { message, running },
  view,
  idleText,
}: Pick<ControllerProps, "screen"> & { view: MapView | undefined; idleText?: string }): ReactElement {
  const { text, tone, serial } = message ?? { text: idleText, tone: "plain", serial: 0 };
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
