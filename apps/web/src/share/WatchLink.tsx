"use client";
// The page for a link that holds its city. It asks no server for anything.
import { ok, type Result } from "@simplecity/common/result";
import { type Controller, fileNameFor, makeSave, summaryOf } from "@simplecity/engine";
import { cityRoute, type LinkedCity, openCityLink } from "@simplecity/engine/links";
import { captionOf } from "@simplecity/sharing/wording";
import { Download } from "lucide-react";
import { type ReactElement, Suspense, useEffect, useState } from "react";
import { BASE_PATH } from "../site.ts";
import { download } from "../ui/files.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useAddress } from "../ui/use-address.ts";
import { useOtherLink } from "../ui/use-other-link.ts";
import { useSite } from "../ui/use-site.ts";
import { PlayOn, replayController } from "./PlayOn.tsx";
import { WatchScreen } from "./WatchScreen.tsx";

const WAITING = <Notice title="Opening the city…" />;

type Watched = LinkedCity & { controller: Controller; caption: string; save: string };

function open(address: string): Result<Watched> {
  const opened = openCityLink(address);
  if (!opened.ok) return opened;
  const { history, name, turn } = opened.value;
  const { game, state } = history;
  const caption = captionOf({ ...summaryOf(game, state), game: game.id }).join(" · ");
  return ok({
    ...opened.value,
    caption,
    save: makeSave(history, name),
    controller: replayController(history, turn),
  });
}

function City({ address }: { address: string }): ReactElement {
  const site = useSite();
  const [city, setCity] = useState<Result<Watched>>();
  const isLeaving = useOtherLink(address, "city");
  useEffect(() => {
    if (isLeaving) return;
    // A long replay takes a moment, so let the loading screen render first.
    const timer = setTimeout(() => setCity(open(address)));
    return () => clearTimeout(timer);
  }, [address, isLeaving]);
  if (!city) return WAITING;
  if (!city.ok) return <Notice title="This city did not open" problem={city.error} />;
  const { controller, notices, name, caption, payload, save } = city.value;
  return (
    <WatchScreen
      {...{ controller, notices, caption }}
      title={name}
      origin={site.address.slice(0, site.address.length - BASE_PATH.length)}
      routeAt={(turn) => cityRoute(payload, turn)}
    >
      <button
        type="button"
        className="button"
        title="Download"
        onClick={() => download({ name: `${fileNameFor(name)}.json`, text: save })}
      >
        <Download /> <span className="label">Download</span>
      </button>
    </WatchScreen>
  );
}

function AtAddress(): ReactElement {
  const address = useAddress();
  return address ? <City key={address} address={address} /> : WAITING;
}

export function WatchLink(): ReactElement {
  return (
    <PlayOn>
      <Suspense fallback={WAITING}>
        <AtAddress />
      </Suspense>
    </PlayOn>
  );
}
