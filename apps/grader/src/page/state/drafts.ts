// What has been typed and not saved. It outlives its field, so that neither a refusal nor a look at another student loses it.
import { useSyncExternalStore } from "react";

export interface Draft {
  name: string;
  /** A column of the sheet, or else words for the staff. */
  field: string;
  /** The student's key. With none, it is for the class. */
  student?: string;
}

export const BY_RULE = "Points, rule by rule";
export const TYPED_LINES = "Lines typed to the program";
export const NEXT_LINE = "A line to type to the program";

let unsaved: readonly Draft[] = [];
const drafts = new Map<string, string>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function nameOfDraft(field: string, student?: string): string {
  return JSON.stringify({ field, student });
}

export function setDraft(name: string, text: string | undefined): void {
  if (text === undefined) drafts.delete(name);
  else drafts.set(name, text);
  const names = [...drafts].flatMap(([each, typed]) => (typed.trim() === "" ? [] : each));
  // The same list is kept while only the text changes, so that a key press draws no more than its field.
  if (names.join() !== unsaved.map((each) => each.name).join())
    unsaved = names.map((each) => ({ ...JSON.parse(each), name: each }));
  for (const listener of listeners) listener();
}

/** Once it is saved, unless more has been typed meanwhile. */
export function dropDraft(name: string, saved: string | undefined): void {
  if (drafts.get(name) === saved) setDraft(name, undefined);
}

/** The drafts that are not blank. */
export function unsavedDrafts(): readonly Draft[] {
  return unsaved;
}

export function useUnsaved(): readonly Draft[] {
  return useSyncExternalStore(subscribe, unsavedDrafts);
}

/** The fields of a student that hold something unsaved. */
export function useUnsavedFields(key: string): string[] {
  return useUnsaved().flatMap(({ student, field }) => (student === key ? field : []));
}

export function useDraft(name: string): string | undefined {
  return useSyncExternalStore(subscribe, () => drafts.get(name));
}
