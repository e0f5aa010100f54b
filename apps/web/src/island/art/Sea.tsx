import { type ReactElement, use, useId } from "react";
import styles from "./art.module.css";
import { Night } from "./night.ts";

/** Waves that drift behind the whole screen. */
export function Sea(): ReactElement {
  const id = useId();
  return (
    <div className={styles.sea}>
      <svg className={styles.art} aria-hidden="true">
        <pattern id={id} width={260} height={220} patternUnits="userSpaceOnUse">
          <path
            d="M20 30q5 5 10 0q5 5 10 0M150 70q5 5 10 0q5 5 10 0q5 5 10 0M70 140q5 5 10 0q5 5 10 0M205 185q5 5 10 0q5 5 10 0M110 200h7M225 20h9M10 100h6"
            fill="none"
            stroke="#fff"
            strokeWidth={1.6}
            opacity={use(Night) ? 0.12 : 0.3}
          />
        </pattern>
        <rect width="100%" height="100%" fill={`url(#${id})`} />
      </svg>
    </div>
  );
}
