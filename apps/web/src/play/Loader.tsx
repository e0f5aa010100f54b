"use client";
import { ok, type Result } from "@simplecity/common/result";
import { Controller, findGame } from "@simplecity/engine";
import { useRouter } from "next/navigation";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { handToIsland } from "../island/handed.ts";
import { currentRoute } from "../site.ts";
import { Autosave } from "../storage/autosave.ts";
import { importFiles } from "../storage/importing.ts";
import { type Opening, openingFor } from "../storage/opening.ts";
import { freeName, listCities } from "../storage/save-store.ts";
import { useDrop } from "../ui/drop.ts";
import { Notice } from "../ui/Notice.tsx";
import { PlayScreen } from "./PlayScreen.tsx";
import type { Session } from "./session.ts";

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
  const router = useRouter();
  const open = useCallback(
    async (opening: Opening) => {
      // A game in rounds has a page of its own.
      if (opening.history.game.rounds) return router.replace(handToIsland(opening));
      const name = opening.found ? opening.name : freeName(opening.name, (await listCities()).cities);
      setSession(ok(sessionOf({ ...opening, name })));
    },
    [router],
  );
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
  if (session?.ok) return <PlayScreen key={session.value.key} session={session.value} onOpen={open} />;
  return <NoCity problem={session?.error} onOpen={open} />;
}
