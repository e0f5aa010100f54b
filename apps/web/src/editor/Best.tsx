// Shows the progress of the search for a board's best score, and its result.
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import type { ReactElement } from "react";
import { Stars } from "../puzzle/Stars.tsx";
import styles from "./Editor.module.css";
import type { Search } from "./use-appraisal.ts";

interface BestProps {
  search: Search;
  start(): void;
  stop(): void;
  isShown: boolean;
  onShow(isShown: boolean): void;
}

function headline(search: Search): string {
  switch (search.state) {
    case "running":
      return "Working out the best…";
    case "done":
      return `Best possible: ${grouped(search.appraisal.rating.stars[2])}`;
    case "too-large":
      return "Too large to prove a best";
    case "stopped":
      return "Stopped, so the best is unknown";
    case "failed":
      return "The search could not run";
  }
}

export function Best({ search, start, stop, isShown, onShow }: BestProps): ReactElement {
  const action = (): [name: string, act: () => void] | undefined => {
    if (search.state === "running") return ["Stop", stop];
    if (search.state === "done") return [isShown ? "Hide it" : "Show it", () => onShow(!isShown)];
    if (search.state !== "too-large") return ["Work it out", start];
    return search.mayInsist ? ["Search anyway", start] : undefined;
  };
  const [name, act] = action() ?? [];
  return (
    <>
      <div className={styles.headline}>
        <h2 aria-live="polite">{headline(search)}</h2>
        {name && (
          <button type="button" className="small" onClick={act}>
            {name}
          </button>
        )}
      </div>
      {search.state === "running" && <progress aria-label="Layouts tried" value={search.share} />}
      {search.state === "too-large" && <p>{search.reason} It can still be played and sent, without stars.</p>}
      {search.state === "done" && (
        <>
          <p>
            {search.appraisal.difficulty} Reached by {grouped(search.appraisal.solutions)} of{" "}
            {counted(search.appraisal.layouts, "layout")}.
          </p>
          <p className={styles.stars}>
            {[1, 2, 3].map((count) => (
              <span key={count}>
                <Stars count={count} /> {grouped(search.appraisal.rating.stars[count - 1] ?? 0)}
              </span>
            ))}
          </p>
        </>
      )}
    </>
  );
}
