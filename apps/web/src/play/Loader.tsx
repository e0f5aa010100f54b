"use client";
import { ok, type Result } from "@simplecity/common/result";
import { Controller, findGame } from "@simplecity/engine";
import { useRouter } from "next/navigation";
import { lazy, type ReactElement, Suspense, useCallback, useEffect, useState } from "react";
import { currentRoute } from "../site.ts";
import { Autosave } from "../storage/autosave.ts";
import { importFiles } from "../storage/importing.ts";
import { type Opening, openingFor } from "../storage/opening.ts";
import { freeName, listCities } from "../storage/save-store.ts";
import { useDrop } from "../ui/drop.ts";
import { Notice } from "../ui/Notice.tsx";
import { PlayScreen } from "./PlayScreen.tsx";
import type { Session } from "./session.ts";

/** A game in rounds has a screen of its own, whose code only its players download. */
const IslandPage = lazy(async () => ({ default: (await import("../island/IslandPage.tsx")).IslandPage }));

let sessions = 0;

function sessionOf({
  history,
  name,
  notices = [],
  warnings = [],
  found,
}: Opening): Session & { key: number } {
  const controller = new Controller(history);
  if (notices.length > 0) controller.tell(notices.join(" "));
  return { controller, autosave: new Autosave(controller, name, found), warnings, key: sessions++ };
}

/** Shown while a city is loading, or if it failed to open. Files can still be dropped on it. */
function NoCity({ problem, onOpen }: { problem?: string; onOpen(opening: Opening): void }): ReactElement {
  const [report, setReport] = useState<string>();
  useDrop(async (files) => {
    const { opening, problems, notes } = await importFiles(files);
    if (opening) onOpen(opening);
    else setReport([...problems, ...notes].join(" "));
  });
  return (
    <Notice title={problem ? "This city did not open" : "Laying out the land…"} problem={report ?? problem} />
  );
}

export function Loader(): ReactElement {
  const [session, setSession] = useState<Result<Session & { key: number }>>();
  const [inRounds, setInRounds] = useState<Opening>();
  const router = useRouter();
  const open = useCallback(async (opening: Opening) => {
    setInRounds(opening.history.game.rounds && opening);
    if (opening.history.game.rounds) return;
    const name = opening.found ? opening.name : freeName(opening.name, (await listCities()).cities);
    setSession(ok(sessionOf({ ...opening, name })));
  }, []);
  useEffect(() => {
    const load = (): void => {
      if (currentRoute() !== "/play") return;
      const query = new URLSearchParams(location.search);
      if (findGame(query.get("game") ?? "")?.rounds) {
        router.replace(`/island${location.search}`);
        return;
      }
      void openingFor(query)
        .then((opening) => (opening.ok ? open(opening.value) : setSession(opening)))
        // Rethrow the error during rendering, so that React shows the error page.
        .catch((error: unknown) =>
          setSession(() => {
            throw error;
          }),
        );
    };
    load();
    // Back and Forward can go straight from one city to another without remounting this page.
    window.addEventListener("popstate", load);
    return () => window.removeEventListener("popstate", load);
  }, [open, router]);
  if (inRounds)
    return (
      <Suspense fallback={<NoCity onOpen={open} />}>
        <IslandPage city={inRounds} />
      </Suspense>
    );
  if (session?.ok) return <PlayScreen key={session.value.key} session={session.value} onOpen={open} />;
  return <NoCity problem={session?.error} onOpen={open} />;
}
