// The one screen that plays every game.
import type { Controller } from "@simplecity/engine";
import { type ReactElement, useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { Gestures } from "../map/gestures.ts";
import { Stage } from "../map/stage.ts";
import type { Autosave } from "../storage/autosave.ts";
import { type Opening, openFiles } from "../storage/opening.ts";
import { useDrop } from "../ui/files.tsx";
import { Instructions, Win } from "./dialogs.tsx";
import { MapTools } from "./MapTools.tsx";
import { Notes } from "./Notes.tsx";
import { Palette } from "./Palette.tsx";
import { SidePanel } from "./SidePanel.tsx";
import { Timeline } from "./Timeline.tsx";
import { TopBar } from "./TopBar.tsx";
import { useAppCommands } from "./useAppCommands.ts";

export interface Session {
  controller: Controller;
  autosave: Autosave;
}

export interface MapView {
  stage: Stage;
  gestures: Gestures;
}

function useClock(controller: Controller, running: boolean, pace: number): void {
  useEffect(() => {
    if (!running) return;
    let timer = window.setTimeout(function tick() {
      const started = performance.now();
      if (!document.hidden && !document.querySelector("dialog[open]")) controller.tick();
      // A slow turn is followed by as long a rest, in which input is heard.
      timer = window.setTimeout(tick, Math.max(pace, performance.now() - started));
    }, pace);
    return () => clearTimeout(timer);
  }, [controller, running, pace]);
}

export function PlayScreen({
  session,
  onOpen,
}: {
  session: Session;
  onOpen(opening: Opening): void;
}): ReactElement {
  const { controller, autosave } = session;
  const screen = useSyncExternalStore(controller.subscribe, controller.screen, controller.screen);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<MapView>();
  const [helping, setHelping] = useState(false);
  const help = useCallback(() => setHelping(true), []);
  const obey = useAppCommands(session, view, help);
  useClock(controller, screen.running, screen.pace);
  useEffect(() => autosave.start(), [autosave]);

  useEffect(() => {
    if (!canvas.current) return;
    const stop = new AbortController();
    const stage = new Stage(canvas.current, controller.screen().size, controller.screen, (camera, first) => {
      if (first) camera.fit(matchMedia("(pointer: coarse)").matches);
      if (first && camera.tile > camera.wholeTile) camera.reveal(controller.screen().cursor);
    });
    const unsubscribe = controller.subscribe(stage.redraw);
    setView({ stage, gestures: new Gestures(stage, controller, stop.signal) });
    canvas.current.focus();
    return () => {
      stop.abort();
      unsubscribe();
      stage.close();
    };
  }, [controller]);

  const load = useCallback(
    async (files: File[]) => {
      const opened = await openFiles(files);
      if (!opened.ok) controller.tell(opened.error, "bad");
      else if (!opened.value.opening)
        controller.tell("A city keeps its rules. Open a rules file on the home page, then start a new game.");
      else if (!autosave.trouble || confirm("This city is not being kept. Open the other anyway?"))
        await autosave.flush().then(() => opened.value.opening && onOpen(opened.value.opening));
    },
    [controller, autosave, onOpen],
  );
  useDrop(load);

  return (
    <main className="play">
      <TopBar screen={screen} session={session} obey={obey} onFiles={load} />
      <div className="map">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the map takes the arrow keys, which this role passes on */}
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="The map. Arrow keys move the cursor, and Enter uses the tool."
        />
        {view && <MapTools screen={screen} controller={controller} view={view} obey={obey} />}
        <Notes screen={screen} controller={controller} view={view} />
      </div>
      <SidePanel screen={screen} controller={controller} />
      <Timeline screen={screen} controller={controller} />
      <Palette screen={screen} controller={controller} view={view} />
      {helping && <Instructions controller={controller} onClose={() => setHelping(false)} />}
      {screen.celebrating && <Win screen={screen} controller={controller} />}
    </main>
  );
}
