// Text that has been typed but not saved. It is kept outside its field, so that it survives a refusal or a visit to
// another student.
import { useSyncExternalStore } from "react";

export interface Draft {
  name: string;
  /** A column of the sheet, or a label to show to the staff. */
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

/** Drops a draft once it is saved, unless more has been typed meanwhile. */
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
