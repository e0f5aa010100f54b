import { printable } from "@simplecity/common/escaping";
import { Check, Download, Keyboard, LoaderCircle, Search, TriangleAlert } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { Marker } from "../marks/class-marks.ts";
import { sheetRows } from "../marks/sheet-rows.ts";
import { useUnsaved } from "./state/drafts.ts";
import { ReportBackend } from "./state/report-backend.ts";
import { hrefOf, OVERVIEW, type Route } from "./state/route.ts";
import { isHeld, useSession } from "./state/session.ts";
import { downloadSheet } from "./state/sheet-file.ts";
import type { Snapshot } from "./state/store.ts";
import { Unsaved } from "./Unsaved.tsx";
import { Bar } from "./ui/Marks.tsx";

/** A hold counts as settled if the student would be held without the staff's decisions, and is not now. */
function Progress(): ReactElement {
  const { view, marks } = useSession();
  const { terms, students, submissions, assessments } = view;
  const undecided = useMemo(() => {
    const marker = new Marker({ terms, students, submissions, assessments, revision: 0, decisions: [] });
    return new Set(marker.markAll().flatMap((mark) => (isHeld(mark) ? mark.student.key : [])));
  }, [terms, students, submissions, assessments]);
  const left = marks.filter(isHeld).length;
  const all = marks.filter((mark) => isHeld(mark) || undecided.has(mark.student.key)).length;
  return (
    <p className="progress">
      <span>{all === 0 ? "Nobody is held" : `${all - left} of ${all} held marks settled`}</span>
      <Bar share={all === 0 ? 1 : 1 - left / all} />
    </p>
  );
}

function SaveState({ snapshot: { saving, isSaved, refused } }: { snapshot: Snapshot }): ReactElement {
  const { isLive } = useSession();
  const drafts = useUnsaved();
  const isRefused = saving === 0 && refused.length > 0;
  return (
    <div className={`save-state ${isRefused ? "bad" : saving > 0 ? "quiet" : "good"}`} role="status">
      {saving > 0 && (
        <>
          <LoaderCircle className="spin" />
          Saving{"\u2026"}
        </>
      )}
      {isRefused && (
        <>
          <TriangleAlert />
          Not saved
        </>
      )}
      {saving === 0 && drafts.length > 0 && <Unsaved drafts={drafts} />}
      {saving === 0 && drafts.length === 0 && !isRefused && isSaved && isLive && (
        <>
          <Check />
          Saved
        </>
      )}
    </div>
  );
}

interface TopBarProps {
  snapshot: Snapshot;
  isOnStudent: boolean;
  toStudent: Route;
  onOpen(dialog: "keys" | "find"): void;
}

export function TopBar({ snapshot, isOnStudent, toStudent, onOpen }: TopBarProps): ReactElement {
  const { view, store } = useSession();
  const rows =
    store.backend instanceof ReportBackend ? sheetRows(view, store.backend.data.view.revision) : [];
  return (
    <header className="top">
      <svg viewBox="0 0 32 32" width="26" height="26" aria-hidden="true">
        <path d="M16 2 30 10 16 18 2 10z" fill="#a8d17f" />
        <path d="M2 10l14 8v12L2 22z" fill="#d9694a" />
        <path d="M30 10l-14 8v12l14-8z" fill="#a84b36" />
      </svg>
      <h1>{printable(view.terms.title)}</h1>
      <nav className="switch" aria-label="Screens">
        <a href={hrefOf(toStudent)} aria-current={isOnStudent ? "page" : undefined}>
          Student
        </a>
        <a href={hrefOf(OVERVIEW)} aria-current={isOnStudent ? undefined : "page"}>
          Class
        </a>
      </nav>
      <SaveState snapshot={snapshot} />
      {rows.length > 1 && (
        <button type="button" className="primary small" onClick={() => downloadSheet(rows)}>
          <Download /> Download adjustments.csv
        </button>
      )}
      <Progress />
      <button
        type="button"
        className="icon"
        aria-label="Find a student"
        title="Find a student (g)"
        onClick={() => onOpen("find")}
      >
        <Search />
      </button>
      <button
        type="button"
        className="icon"
        aria-label="Keys"
        title="Keys (?)"
        onClick={() => onOpen("keys")}
      >
        <Keyboard />
      </button>
    </header>
  );
}
