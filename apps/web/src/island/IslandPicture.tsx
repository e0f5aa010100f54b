import type { RoundView } from "@simplecity/engine/islands";
import type { ReactElement } from "react";
import styles from "./art/art.module.css";
import { Ground } from "./art/Ground.tsx";
import { frameOf } from "./art/geometry.ts";
import { Night, usePrefersDark } from "./art/night.ts";
import { Town } from "./art/Town.tsx";

/** A still picture of an island in its sea. It fills its parent, with the island in the middle. */
export function IslandPicture({ view, label }: { view: RoundView; label: string }): ReactElement {
  return (
    <svg
      className={`${styles.art} ${styles.still} ${styles.picture}`}
      viewBox={frameOf(view).viewBox}
      role="img"
      aria-label={label}
    >
      <Night value={usePrefersDark()}>
        <Ground cells={view.cells} />
        <Town cells={view.cells} />
      </Night>
    </svg>
  );
}
