"use client";
// The page for a city that the service holds.
import { ok, type Result } from "@simplecity/common/result";
import { type Controller, fileNameFor } from "@simplecity/engine";
import { fetchCity, type Sent } from "@simplecity/sharing/client";
import { type Entry, makeLink, parseTurn } from "@simplecity/sharing/contract";
import { captionOf } from "@simplecity/sharing/wording";
import { Download, Trophy } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useEffect, useState } from "react";
import { links } from "../storage/links.ts";
import { Notice } from "../ui/Notice.tsx";
import { DeleteButton } from "./DeleteButton.tsx";
import { PlayOn, replayController } from "./PlayOn.tsx";
import { WatchScreen } from "./WatchScreen.tsx";

interface WatchProps {
  entry: Entry;
  /** The address that links are made with. */
  server: string;
}

export function Watch(props: WatchProps): ReactElement {
  return (
    <PlayOn>
      <Replay {...props} />
    </PlayOn>
  );
}

function Replay({ entry, server }: WatchProps): ReactElement {
  const { id, title, game, seed, isRanked } = entry;
  const [loaded, setLoaded] = useState<Result<{ controller: Controller; notices: string[]; own?: Sent }>>();
  const [deleted, setDeleted] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const asked = parseTurn(new URLSearchParams(location.search).get("turn"));
    void fetchCity({ server: location.origin, id }, stop).then((opened) => {
      if (stop.signal.aborted) return;
      if (!opened.ok) return setLoaded(opened);
      const { history, notices } = opened.value;
      const own = links.list().find((sent) => sent.id === id);
      setLoaded(ok({ controller: replayController(history, asked), notices, own }));
    });
    return () => stop.abort();
  }, [id]);
  if (deleted)
    return <Notice title="The link is deleted" problem="Nobody can open it now. Your own city stays." />;
  if (!loaded?.ok) return <Notice title={title} problem={loaded?.error} />;
  const { controller, notices, own } = loaded.value;
  const caption = (
    <>
      {captionOf(entry).join(" · ")}{" "}
      {isRanked && (
        <Link href={`/leaderboard?game=${game}${seed === undefined ? "" : `&seed=${seed}`}`} prefetch={false}>
          <Trophy /> Leaderboard
        </Link>
      )}
    </>
  );
  return (
    <WatchScreen
      {...{ controller, notices, title, caption }}
      origin={server}
      routeAt={(turn) => makeLink({ server: "", id, turn })}
    >
      <a
        className="button"
        href={`/api/saves/${id}`}
        download={`${fileNameFor(title)}.json`}
        title="Download"
      >
        <Download /> <span className="label">Download</span>
      </a>
      {own && (
        <DeleteButton
          sent={own}
          className="icon"
          onDone={(trouble) => (trouble ? controller.tell(trouble, "bad") : setDeleted(true))}
        />
      )}
    </WatchScreen>
  );
}
