// Finds a board's best score in a web worker. Changing the board, or pressing Stop, terminates the worker.
import { type Appraisal, type Board, checkSearch, makeCode } from "@simplecity/engine/puzzles";
import { useEffect, useRef, useState } from "react";

/** The search waits this long after a change, so that it does not start while the player is still painting. */
const PAUSE_MS = 300;

export type Search =
  | { state: "running"; share: number }
  | { state: "done"; appraisal: Appraisal }
  | { state: "stopped" | "failed" }
  | { state: "too-large"; reason: string; mayInsist: boolean };

interface Searching {
  /** Undefined if there is no valid board to search. */
  search: Search | undefined;
  /** Restarts the search, even if it will take a long time. */
  start(): void;
  stop(): void;
}

function firstState(board: Board): Search {
  const allowed = checkSearch(board);
  if (allowed.ok) return { state: "running", share: 0 };
  return { state: "too-large", reason: allowed.error, mayInsist: checkSearch(board, { mayBeLong: true }).ok };
}

export function useAppraisal(board: Board | undefined): Searching {
  // A board's code does not include its title, so typing a title does not restart the search.
  const code = board && makeCode({ board });
  const [latest, setLatest] = useState<{ code?: string; search: Search }>();
  const search = board && (latest && latest.code === code ? latest.search : firstState(board));
  const isRunning = search?.state === "running";
  const idle = useRef<Worker>(undefined);
  const asked = useRef(board);
  asked.current = board;

  useEffect(() => () => idle.current?.terminate(), []);
  useEffect(() => {
    if (!isRunning) return;
    let busy: Worker | undefined;
    const timer = setTimeout(() => {
      busy = idle.current ?? new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
      idle.current = undefined;
      busy.onmessage = ({ data }: MessageEvent<number | Appraisal>) => {
        if (typeof data === "number") return setLatest({ code, search: { state: "running", share: data } });
        idle.current = busy;
        busy = undefined;
        setLatest({ code, search: { state: "done", appraisal: data } });
      };
      busy.onerror = () => setLatest({ code, search: { state: "failed" } });
      busy.postMessage(asked.current);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      if (busy) busy.onmessage = null;
      busy?.terminate();
    };
  }, [code, isRunning]);

  return {
    search,
    start: () => setLatest({ code, search: { state: "running", share: 0 } }),
    stop: () => setLatest({ code, search: { state: "stopped" } }),
  };
}
