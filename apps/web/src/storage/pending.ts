// Pending writes are saves that are not in the database yet, because it failed or the page was closing.
// They are kept in memory, which survives navigation within the site, and also in localStorage if they fit.
import * as z from "zod/mini";
import { recordsUnder } from "./local-records.ts";
import type { CityWrite } from "./records.ts";

const writeSchema = z.object({
  city: z.object({
    id: z.string(),
    name: z.string(),
    game: z.string(),
    turn: z.number(),
    savedAt: z.number(),
    writer: z.optional(z.string()),
  }),
  save: z.string(),
  over: z.optional(z.number()),
  overName: z.optional(z.string()),
});

const records = recordsUnder("simplecity-rescue-", "unsaved city");

/** Each writer's latest pending write. */
const inMemory = new Map<string, CityWrite>();
/** The writers whose last write would be lost with this page. */
const atRisk = new Set<string>();

function askBeforeUnload(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

function stored(writer: string): CityWrite | undefined {
  const write = records.get(writer, writeSchema);
  return write && { ...write, writer };
}

function setAtRisk(writer: string, isAtRisk: boolean): void {
  if (isAtRisk) atRisk.add(writer);
  else atRisk.delete(writer);
  if (atRisk.size > 0) window.addEventListener("beforeunload", askBeforeUnload);
  else window.removeEventListener("beforeunload", askBeforeUnload);
}

/** Returns false if the write could be kept only in memory. The browser then asks before closing the page. */
export function addPending(write: CityWrite): boolean {
  inMemory.set(write.writer, write);
  const { ok } = records.write(write.writer, JSON.stringify(write));
  setAtRisk(write.writer, !ok);
  return ok;
}

/** Forgets this write and its writer's earlier ones. A later one stays. */
export function removePending({ writer, city }: CityWrite): void {
  const isCovered = (write?: CityWrite): boolean => write !== undefined && write.city.savedAt <= city.savedAt;
  if (isCovered(stored(writer))) records.remove(writer);
  if (!isCovered(inMemory.get(writer))) return;
  inMemory.delete(writer);
  setAtRisk(writer, false);
}

/** Returns each writer's latest pending write, the oldest first. */
export function listPending(): CityWrite[] {
  return [...new Set([...inMemory.keys(), ...records.names()])]
    .flatMap((writer) => inMemory.get(writer) ?? stored(writer) ?? [])
    .sort((a, b) => a.city.savedAt - b.city.savedAt);
}
