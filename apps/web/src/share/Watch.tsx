"use client";
import { ok, type Result } from "@simplecity/common/result";
import { Controller } from "@simplecity/engine";
import { fetchCity } from "@simplecity/sharing/client";
import { type Entry, parseTurn } from "@simplecity/sharing/contract";
import { usePathname } from "next/navigation";
import { type ReactElement, useEffect, useState } from "react";
import { Loader } from "../play/Loader.tsx";
import { Notice } from "../ui/Notice.tsx";
import { WatchScreen } from "./WatchScreen.tsx";

interface WatchProps {
  entry: Entry;
  /** The address that links are made with. */
  server: string;
}

/** Continuing changes only the address, and plays here: going to another page would need the server. */
export function Watch(props: WatchProps): ReactElement {
  return usePathname() === "/play" ? <Loader /> : <Replay {...props} />;
}

function Replay({ entry, server }: WatchProps): ReactElement {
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
