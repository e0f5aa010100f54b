// What has gone wrong, or has yet to reach the grader. It shows on every screen.
import { printable } from "@simplecity/common/escaping";
import { counted, listed } from "@simplecity/common/phrases";
import { type ReactElement, useState } from "react";
import { decisionText } from "../marks/decision-text.ts";
import { isFor } from "../marks/standing.ts";
import { ReportBackend } from "./state/report-backend.ts";
import { useSession } from "./state/session.ts";
import { downloadSheet } from "./state/sheet-file.ts";
import type { Refused, Snapshot } from "./state/store.ts";
import { Note } from "./ui/Text.tsx";

function RefusedBanner({ refused }: { refused: Refused }): ReactElement {
  const { store, view } = useSession();
  const { change, error } = refused;
  const target = view.students.filter((student) => isFor(change, student)).map(({ person }) => person.name);
  const [cell] = change.cells;
  const what =
    cell && change.cells.length === 1 ? decisionText(cell) : cell ? "several decisions" : "an undo";
  return (
    <div className="banner bad" role="alert">
      <p>
        <b>
          Not saved: {what}, for {printable(listed(target, "and")) || "the class"}.
        </b>{" "}
        {printable(error)}
      </p>
      {refused.canRetry && (
        <button type="button" className="small" onClick={() => store.retry(refused)}>
          Try again
        </button>
      )}
      <button type="button" className="small" onClick={() => store.dismiss(refused)}>
        Dismiss
      </button>
    </div>
  );
}

function ReportBanners({ backend }: { backend: ReportBackend }): ReactElement {
  const { view } = useSession();
  const [leftovers, setLeftovers] = useState(() => backend.leftovers());
  const from = backend.data.view.revision;
  const made = view.decisions.filter(({ revision, undone }) =>
    undone ? revision <= from && undone.revision > from : revision > from,
  );
  return (
    <>
      {made.length > 0 && (
        <div className="banner">
          <p>
            <b>This browser holds {counted(made.length, "decision")} that the marks on disk lack.</b> Download
            the sheet, and grade again with <code>--adjust adjustments.csv</code>
          </p>
        </div>
      )}
      {leftovers.map(({ key, count, rows }) => (
        <div key={key} className="banner">
          <p>
            <b>This report lacks {counted(count, "decision")} made in an earlier one at this address.</b>{" "}
            Nothing of that one is applied here. If it was of this class, grade again with its sheet.
          </p>
          <button type="button" className="small" onClick={() => downloadSheet(rows)}>
            Download its sheet
          </button>
          <button
            type="button"
            className="small"
            onClick={() => {
              backend.forget(key);
              setLeftovers(backend.leftovers());
            }}
          >
            Discard
          </button>
        </div>
      ))}
    </>
  );
}

export function Banners({
  snapshot: { refused, connectionError, problem },
}: {
  snapshot: Snapshot;
}): ReactElement {
  const { backend } = useSession().store;
  const isAlreadyShown = refused.some(({ error }) => error === connectionError);
  return (
    <section className="banners" aria-label="Notices">
      {[!isAlreadyShown && connectionError, problem].map(
        (text) =>
          text && (
            <div key={text} className="banner bad" role="alert">
              <div>
                <Note text={text} />
              </div>
            </div>
          ),
      )}
      {refused.map((each) => (
        <RefusedBanner key={JSON.stringify(each.change)} refused={each} />
      ))}
      {backend instanceof ReportBackend && <ReportBanners backend={backend} />}
    </section>
  );
}
