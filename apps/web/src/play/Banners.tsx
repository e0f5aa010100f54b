// Banners above the game, for messages that must stay after the next move.
import { Download, X } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./Banners.module.css";

export function Banners({
  trouble,
  warnings,
  onSave,
  onDismiss,
}: {
  trouble: string | undefined;
  warnings: readonly string[];
  onSave(): void;
  onDismiss(): void;
}): ReactElement {
  return (
    <div role="alert">
      {trouble && (
        <div className={`${styles.banner} bad`}>
          <p>
            <b>Not saved.</b> {trouble}.
          </p>
          <button type="button" onClick={onSave}>
            <Download /> Download
          </button>
        </div>
      )}
      {warnings.length > 0 && (
        <div className={styles.banner}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls */}
          <div tabIndex={0}>
            {[...new Set(warnings)].map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </div>
          <button type="button" className="icon" aria-label="Dismiss" onClick={onDismiss}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
