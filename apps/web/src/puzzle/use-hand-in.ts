import { ok } from "@simplecity/common/result";
import { Attempt, type Puzzle } from "@simplecity/engine/puzzles";
import { HandIn, type HandInView } from "@simplecity/sharing/hand-in";
import { useCallback, useLayoutEffect, useState, useSyncExternalStore } from "react";
import { HAS_SERVICE, siteAddress } from "../site.ts";
import { outbox, progress } from "../storage/puzzles.ts";
import { useRetrying } from "../ui/use-retrying.ts";
import { today } from "./use-today.ts";

/**
 * Creates the puzzle's `HandIn`, and refreshes it on a timer and when the network or another tab changes something.
 */
export function useHandIn(puzzle: Puzzle): HandInView & { handIn: HandIn } {
  const [handIn] = useState(
    () =>
      new HandIn(new Attempt(puzzle, progress, today), outbox, HAS_SERVICE ? ok(siteAddress()) : undefined),
  );
  useRetrying(useCallback(() => handIn.send(), [handIn]));
  useLayoutEffect(() => {
    const refresh = (): void => handIn.refresh();
    let timer = setTimeout(function solve() {
      if (handIn.attempt.solveSome(Date.now)) timer = setTimeout(solve);
      else refresh();
    });
    const stop = new AbortController();
    addEventListener("storage", refresh, stop);
    // A tab that the browser froze has missed those events.
    document.addEventListener("visibilitychange", refresh, stop);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [handIn]);
  return { handIn, ...useSyncExternalStore(handIn.subscribe, handIn.view) };
}
