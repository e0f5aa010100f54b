import { RETRY_MS } from "@simplecity/sharing/hand-in";
import { useEffect } from "react";

/** Calls `send` now, every so often, and whenever the network or the player comes back. */
export function useRetrying(send: () => unknown): void {
  useEffect(() => {
    const stop = new AbortController();
    const timer = setInterval(send, RETRY_MS);
    addEventListener("online", send, stop);
    document.addEventListener("visibilitychange", send, stop);
    send();
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [send]);
}
