import { useEffect, useState } from "react";

export interface Loaded<T> {
  value?: T;
  /** Set after an attempt has failed. */
  retry?(): void;
}

/** Runs `load`, which downloads code, once it is wanted. After a failure it tries again when the network is back. */
export function useLoaded<T>(load: () => Promise<T>, isWanted = true): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    if (!isWanted) return;
    const stop = new AbortController();
    const attempt = (): void =>
      void load().then(
        (value) => {
          if (!stop.signal.aborted) setLoaded({ value });
          stop.abort();
        },
        () => stop.signal.aborted || setLoaded({ retry: attempt }),
      );
    addEventListener("online", attempt, stop);
    attempt();
    return () => stop.abort();
  }, [load, isWanted]);
  return loaded;
}
