import type { Controller, Screen } from "@simplecity/engine";
import { useEffect, useSyncExternalStore } from "react";

/** Returns the controller's current screen, and ticks the controller while the game is running. */
export function useScreen(controller: Controller): Screen {
  const screen = useSyncExternalStore(controller.subscribe, controller.screen, controller.screen);
  const { running, pace } = screen;
  useEffect(() => {
    if (!running) return;
    let timer = window.setTimeout(function tick() {
      const started = performance.now();
      if (!document.hidden && !document.querySelector("dialog[open]")) controller.tick();
      // After a slow turn, wait as long again, so that the page can still handle input.
      timer = window.setTimeout(tick, Math.max(pace, performance.now() - started));
    }, pace);
    return () => clearTimeout(timer);
  }, [controller, running, pace]);
  return screen;
}
