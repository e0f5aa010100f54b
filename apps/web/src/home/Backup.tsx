import { Download, Upload } from "lucide-react";
import type { ReactElement } from "react";
import type { Imported } from "../storage/importing.ts";
import { FileButton } from "../ui/files.tsx";
import styles from "./Backup.module.css";

const OFFLINE = "The site could not be reached, so no backup was made. Try again when you are online.";

export function Backup({
  onFiles,
  onReport,
}: {
  onFiles(files: File[]): void;
  onReport(report: Imported): void;
}): ReactElement {
  const backUp = async (): Promise<void> => {
    const code = await import("../storage/backup.ts").catch(() => undefined);
    const report = (await code?.downloadBackup()) ?? { notes: [], problems: [OFFLINE] };
    onReport({ ...report, title: report.notes.length > 0 ? "Your backup" : "No backup was made" });
  };
  return (
    <section id="backup" className={`${styles.backup} card`} aria-label="Backup">
      <div>
        <h2>Take it with you</h2>
        <p>
          One file holds your cities, islands, stars, streaks and links. Keep it safe, or import it on a new
          phone or in the terminal game. Importing adds to what is there.
        </p>
      </div>
      <div className="row">
        <button type="button" onClick={backUp}>
          <Download /> Back up everything
        </button>
        <FileButton onFiles={onFiles}>
          <Upload /> Import a backup
        </FileButton>
      </div>
    </section>
  );
}
