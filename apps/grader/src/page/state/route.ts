// Keeps the open screen in the URL's fragment.
import { useMemo, useSyncExternalStore } from "react";

/** Every field is undefined when the page has just been opened. */
export interface Route {
  student?: string;
  /** The rule or case to scroll to. */
  item?: string;
  /** A submission whose source is shown beside those that are alike. */
  alike?: string;
  class?: string;
}

export const OVERVIEW: Route = { class: "" };

export function hrefOf(route: Route): string {
  const given = Object.entries(route).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given)}`.replace(/=$/, "");
}

/**
 * Navigates and notifies listeners at once, since the browser's own event comes too late for a key pressed twice
 * quickly.
 */
export function go(route: Route, how: "assign" | "replace" = "assign"): void {
  location[how](hrefOf(route));
  dispatchEvent(new Event("hashchange"));
}

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => Object.fromEntries(new URLSearchParams(hash.slice(1))), [hash]);
}
