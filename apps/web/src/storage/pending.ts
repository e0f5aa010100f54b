// Writes that the database has not taken yet, because it failed or the page could not wait for it.
// They are in memory, which lasts through the site's own links and Back, and in localStorage if they fit.
import * as z from "zod/mini";
import { recordsUnder } from "./local-records.ts";
import type { Write } from "./records.ts";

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

/** By writer. */
const inMemory = new Map<string, Write>();
/** The writers whose last write would be lost with this page. */
const atRisk = new Set<string>();

function askBeforeUnload(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

function stored(writer: string): Write | undefined {
  const write = records.get(writer, writeSchema);
  return write && { ...write, writer };
}

function setAtRisk(writer: string, isAtRisk: boolean): void {
  if (isAtRisk) atRisk.add(writer);
  else atRisk.delete(writer);
  if (atRisk.size > 0) window.addEventListener("beforeunload", askBeforeUnload);
  else window.removeEventListener("beforeunload", askBeforeUnload);
}

/** False if it is only in memory. The browser then asks before this page is closed. */
export function addPending(write: Write): boolean {
  inMemory.set(write.writer, write);
  const { ok } = records.write(write.writer, JSON.stringify(write));
  setAtRisk(write.writer, !ok);
  return ok;
}

/** Forgets this write and its writer's earlier ones. A later one stays. */
export function removePending({ writer, city }: Write): void {
  const isCovered = (write?: Write): boolean => write !== undefined && write.city.savedAt <= city.savedAt;
  if (isCovered(stored(writer))) records.remove(writer);
  if (!isCovered(inMemory.get(writer))) return;
  inMemory.delete(writer);
  setAtRisk(writer, false);
}

/** Each writer's last, the oldest first. */
export function listPending(): Write[] {
  return [...new Set([...inMemory.keys(), ...records.names()])]
    .flatMap((writer) => inMemory.get(writer) ?? stored(writer) ?? [])
    .sort((a, b) => a.city.savedAt - b.city.savedAt);
}
