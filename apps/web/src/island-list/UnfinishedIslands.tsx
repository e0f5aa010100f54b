import type { ReactElement } from "react";
import { today } from "../puzzle/use-today.ts";
import { islands } from "../storage/islands.ts";
import { useStorageChanges } from "../storage/use-storage-changes.ts";
import { IslandLinks } from "./IslandLinks.tsx";

/** The games that are not over, but for today's island, which has a card of its own. */
export function UnfinishedIslands(): ReactElement | null {
  useStorageChanges();
  const date = today();
  const entries = islands.unfinished().filter(({ island }) => island.id !== date);
  if (entries.length === 0) return null;
  return (
    <section aria-label="Islands to finish">
      <h2>Islands to finish</h2>
      <IslandLinks entries={entries} today={date} />
    </section>
  );
}
