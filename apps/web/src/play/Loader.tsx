"use client";
import { Controller, type Result, unusedName } from "@simplecity/engine";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { Autosave } from "../storage/autosave.ts";
import { type Opening, openingFor } from "../storage/opening.ts";
import { listCities } from "../storage/shelf.ts";
import { Notice } from "../ui/Notice.tsx";
import { PlayScreen, type Session } from "./PlayScreen.tsx";

let sessions = 0;

function sessionOf({ history, name, notices = [], shelved }: Opening): Session & { key: number } {
  const controller = new Controller(history);
  if (notices.length > 0) controller.tell(notices.join(" "));
  return { controller, autosave: new Autosave(controller, name, shelved), key: sessions++ };
}

export function Loader(): ReactElement {
  const [session, setSession] = useState<Result<Session & { key: number }>>();
  const open = useCallback(async (opening: Opening) => {
    const others = opening.shelved ? [] : await listCities().catch(() => []);
    const name = unusedName(
      opening.name,
      others.map((city) => city.name),
    );
    setSession({ ok: true, value: sessionOf({ ...opening, name }) });
  }, []);
  useEffect(() => {
    void openingFor(new URLSearchParams(location.search)).then((opening) =>
      opening.ok ? open(opening.value) : setSession(opening),
    );
  }, [open]);
  if (session?.ok) return <PlayScreen key={session.value.key} session={session.value} onOpen={open} />;
  return (
    <Notice title={session ? "This city did not open" : "Laying out the land…"} problem={session?.error} />
  );
}
