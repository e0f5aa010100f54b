import type { ReactElement } from "react";
import styles from "./TooOld.module.css";

/** Shown by CSS alone, since an old browser may not even parse the site's scripts. */
export function TooOld(): ReactElement {
  return (
    <>
      <p className={`${styles.notice} ${styles.tooOld}`}>
        This browser is too old for SimpleCity, which needs Chrome or Edge 111, Firefox 121, or Safari 16.4
        (iOS 16.4), or newer.
      </p>
      <noscript>
        <p className={styles.notice}>SimpleCity needs JavaScript, which is turned off in this browser.</p>
      </noscript>
    </>
  );
}
