import type { Controller, Screen } from "@simplecity/engine";
import { useEffect, useSyncExternalStore } from "react";

/** Follows a controller, and is its clock. */
export function useScreen(controller: Controller): Screen {
  const screen = useSyncExternalStore(controller.subscribe, controller.screen, controller.screen);
  const { running, pace } = screen;
  useEffect(() => {
    if (!running) return;
    let timer = window.setTimeout(function tick() {
      const started = performance.now();
      if (!document.hidden && !document.querySelector("dialog[open]")) controller.tick();
      // A slow turn is followed by as long a rest, in which input is heard.
      timer = window.setTimeout(tick, Math.max(pace, performance.now() - started));
    }, pace);
    return () => clearTimeout(timer);
  }, [controller, running, pace]);
  return screen;
}
