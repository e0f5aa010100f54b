import type { ReactElement } from "react";
import type { Imported } from "../storage/importing.ts";
import { Dialog } from "./Dialog.tsx";
import styles from "./FileReport.module.css";

/** Reports on imported files when none of them was a city to open. */
export function FileReport({
  report: { title, problems, notes },
  onClose,
}: {
  report: Imported;
  onClose(): void;
}): ReactElement {
  const failure = notes.length > 0 ? "Some files did not open" : "That did not open";
  return (
    <Dialog title={title ?? (problems.length > 0 ? failure : "Your rules are set")} onClose={onClose}>
      <div role="alert" className={styles.report}>
        {[...new Set(title ? [...notes, ...problems] : [...problems, ...notes])].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Dialog>
  );
}
