"use client";
import { ok, type Result } from "@simplecity/common/result";
import { Controller } from "@simplecity/engine";
import { fetchCity } from "@simplecity/sharing/client";
import { type Entry, parseTurn } from "@simplecity/sharing/contract";
import { type ReactElement, useEffect, useState } from "react";
import { Notice } from "../ui/Notice.tsx";
import { WatchScreen } from "./WatchScreen.tsx";

/** Fetches a shared city and shows it. `server` is the address that links are made with. */
export function Watch({ entry, server }: { entry: Entry; server: string }): ReactElement {
  const { id, turn: last } = entry;
  const [loaded, setLoaded] = useState<Result<{ controller: Controller; notices: string[] }>>();
  useEffect(() => {
    const stop = new AbortController();
    const asked = parseTurn(new URLSearchParams(location.search).get("turn"));
    void fetchCity({ server: location.origin, id }, stop).then((opened) => {
      if (stop.signal.aborted) return;
      if (!opened.ok) return setLoaded(opened);
      const controller = new Controller(opened.value.history);
      controller.present(
        asked ?? (matchMedia("(prefers-reduced-motion: reduce)").matches ? last : undefined),
      );
      setLoaded(ok({ controller, notices: opened.value.notices }));
    });
    return () => stop.abort();
  }, [id, last]);
  if (loaded?.ok) return <WatchScreen {...loaded.value} entry={entry} link={{ server, id }} />;
  return <Notice title={entry.title} problem={loaded?.error} />;
}
