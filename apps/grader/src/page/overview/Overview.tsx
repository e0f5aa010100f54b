// The whole class at a glance.
import { counted } from "@simplecity/common/phrases";
import { safeLines } from "@simplecity/grading/visible";
import { ShieldCheck } from "lucide-react";
import { type ReactElement, useRef } from "react";
import type { Listing } from "../state/listing.ts";
import { ReportBackend } from "../state/report-backend.ts";
import { useSession } from "../state/session.ts";
import { Decisions } from "../ui/Decisions.tsx";
import { Scroller } from "../ui/Text.tsx";
import { Alike } from "./Alike.tsx";
import { Causes, MostWrong } from "./Faults.tsx";
import { Histogram } from "./Histogram.tsx";
import { Holds } from "./Holds.tsx";
import { Table } from "./Table.tsx";

function Lines({ title, lines }: { title: string; lines: readonly string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <section className="card">
      <h2>{title}</h2>
      <Scroller label={title} className="list remarks">
        {safeLines(lines.join("\n"))}
      </Scroller>
    </section>
  );
}

function ClassDecisions(): ReactElement | null {
  const { marker, view } = useSession();
  const waiting = view.decisions
    .filter(({ waitingFor, undone }) => waitingFor !== undefined && !undone)
    .map((decision) => ({ decision, standing: "in-force" as const }));
  const decisions = [...marker.standings.ofClass(), ...waiting];
  if (decisions.length === 0) return null;
  return (
    <section className="card">
      <h2>Decisions for the class</h2>
      <Decisions decisions={decisions} />
    </section>
  );
}

interface OverviewProps {
  gradebook: readonly string[];
  listing: Listing;
  onListing(listing: Listing): void;
}

export function Overview({ gradebook, listing, onListing }: OverviewProps): ReactElement {
  const { view, store } = useSession();
  const table = useRef<HTMLDivElement>(null);
  const cut = store.backend instanceof ReportBackend ? store.backend.data.cut : 0;
  const showOnly = (only: Listing["only"]): void => {
    onListing({ ...listing, only });
    table.current?.scrollIntoView({ block: "start" });
  };
  return (
    <main className="overview">
      {!view.isolated && (
        <p className="banner bad">
          <span>
            <b>Programs were not isolated.</b> They could read and change whatever the grader's user can,
            these marks included. Grade again without <code>--no-isolation</code>, and the grader says how to
            put that right.
          </span>
        </p>
      )}
      <div className="cards">
        <Holds />
        <Histogram />
        <MostWrong onOnly={showOnly} />
      </div>
      <div ref={table}>
        <Table listing={listing} onListing={onListing} />
      </div>
      <div className="cards">
        <Causes onOnly={showOnly} />
        <div className="column">
          <ClassDecisions />
          <Lines title="From the last run" lines={view.remarks} />
          <Lines title="Gradebook" lines={gradebook} />
          <Alike />
        </div>
      </div>
      <p className="quiet fine">
        {view.isolated && (
          <>
            <ShieldCheck /> Programs were isolated from this machine's files and network.{" "}
          </>
        )}
        {cut > 0 &&
          `To keep this file small, some of the work of ${counted(cut, "submission")} is left out. Each says what, and the review command shows all.`}
      </p>
    </main>
  );
}
