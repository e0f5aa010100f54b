import { Star } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./Stars.module.css";

export function Stars({
  count,
  big,
  lands,
}: {
  count: number;
  big?: boolean;
  lands?: boolean;
}): ReactElement {
  return (
    <span
      className={`${styles.stars} ${big ? styles.big : ""} ${lands ? styles.lands : ""}`}
      role="img"
      aria-label={`${count} of 3 stars`}
    >
      {[1, 2, 3].map((star) => (
        <Star key={star} className={star <= count ? styles.won : undefined} />
      ))}
    </span>
  );
}
