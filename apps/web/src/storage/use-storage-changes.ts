import { useLayoutEffect, useReducer } from "react";

/** Draws a component again when another tab, or an imported backup, has changed what is stored. */
export function useStorageChanges(): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    window.addEventListener("storage", redraw);
    return () => window.removeEventListener("storage", redraw);
  }, []);
}
