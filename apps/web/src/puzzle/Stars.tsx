import { Star } from "lucide-react";
import type { ReactElement } from "react";

export function Stars({ count }: { count: number }): ReactElement {
  return (
    <span className="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Star key={star} className={star <= count ? "won" : ""} />
      ))}
    </span>
  );
}
