// Handles files dropped anywhere on the page. By default a browser would leave the site to show them.
import { useLayoutEffect } from "react";

type OnFiles = (files: File[]) => void;

let pageHandler: OnFiles | undefined;

/** Lets a page handle dropped files itself. */
export function useDrop(onFiles: OnFiles): void {
  useLayoutEffect(() => {
    pageHandler = onFiles;
    return () => {
      if (pageHandler === onFiles) pageHandler = undefined;
    };
  }, [onFiles]);
}

/** Used by the root layout. `otherwise` gets the dropped files when the page does not handle them. */
export function useSiteDrop(otherwise: OnFiles): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    const drop = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      const isOnField = event.target instanceof Element && event.target.matches("input, textarea");
      if (files.length > 0 || !isOnField) event.preventDefault();
      if (files.length > 0) (pageHandler ?? otherwise)(files);
    };
    window.addEventListener("dragover", (event) => event.preventDefault(), stop);
    window.addEventListener("drop", drop, stop);
    return () => stop.abort();
  }, [otherwise]);
}
