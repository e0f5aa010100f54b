// What has been typed and not saved. It outlives its field, so that neither a refusal nor a look at another student loses it.
import { useSyncExternalStore } from "react";

const drafts = new Map<string, string>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setDraft(name: string, text: string | undefined): void {
  if (text === undefined) drafts.delete(name);
  else drafts.set(name, text);
  for (const listener of listeners) listener();
}

/** Once it is saved, unless more has been typed meanwhile. */
export function dropDraft(name: string, saved: string | undefined): void {
  if (drafts.get(name) === saved) setDraft(name, undefined);
}

export function useDraft(name: string): string | undefined {
  return useSyncExternalStore(subscribe, () => drafts.get(name));
}
