// Writes that the database has not taken yet, because it failed or the page could not wait for it.
// They are in memory, which lasts through the site's own links and Back, and in localStorage if they fit.
import type { Write } from "./records.ts";

const PREFIX = "simplecity-rescue-";

/** By writer. */
const inMemory = new Map<string, Write>();
/** The writers whose last write would be lost with this page. */
const atRisk = new Set<string>();

function askBeforeUnload(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

function stored(writer: string): Write | undefined {
  try {
    const write: Write = JSON.parse(localStorage.getItem(PREFIX + writer) ?? "");
    return typeof write.city.id === "string" && typeof write.save === "string"
      ? { ...write, writer }
      : undefined;
  } catch {
    return undefined;
  }
}

function storedWriters(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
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
  try {
    localStorage.setItem(PREFIX + write.writer, JSON.stringify(write));
    setAtRisk(write.writer, false);
    return true;
  } catch {
    setAtRisk(write.writer, true);
    return false;
  }
}

/** Forgets this write and its writer's earlier ones. A later one stays. */
export function removePending({ writer, city }: Write): void {
  const isCovered = (write?: Write): boolean => write !== undefined && write.city.savedAt <= city.savedAt;
  if (isCovered(stored(writer))) localStorage.removeItem(PREFIX + writer);
  if (!isCovered(inMemory.get(writer))) return;
  inMemory.delete(writer);
  setAtRisk(writer, false);
}

/** Each writer's last, the oldest first. */
export function listPending(): Write[] {
  return [...new Set([...inMemory.keys(), ...storedWriters()])]
    .flatMap((writer) => inMemory.get(writer) ?? stored(writer) ?? [])
    .sort((a, b) => a.city.savedAt - b.city.savedAt);
}
