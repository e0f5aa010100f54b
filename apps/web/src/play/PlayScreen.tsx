// The one screen that plays every game.
import type { Controller } from "@simplecity/engine";
import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { ShareDialog } from "../share/ShareDialog.tsx";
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
import { useKeyboard } from "./useKeyboard.ts";
import { useMap } from "./useMap.ts";
import { useScreen } from "./useScreen.ts";

export interface Session {
  controller: Controller;
  autosave: Autosave;
}

export function PlayScreen({
  session,
  onOpen,
}: {
  session: Session;
  onOpen(opening: Opening): void;
}): ReactElement {
  const { controller, autosave } = session;
  const screen = useScreen(controller);
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useMap(canvas, controller);
  const [dialog, setDialog] = useState<"help" | "share">();
  const obey = useAppCommands(session, view, setDialog);
  useKeyboard(controller, view, obey);
  const close = (): void => setDialog(undefined);
  useEffect(() => autosave.start(), [autosave]);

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
      </div>
      <Notes screen={screen} controller={controller} view={view} />
      <SidePanel screen={screen} controller={controller} />
      <Timeline screen={screen} controller={controller} />
      <Palette screen={screen} view={view} />
      {dialog === "help" && <Instructions controller={controller} onClose={close} />}
      {dialog === "share" && <ShareDialog session={session} onSave={() => obey("save")} onClose={close} />}
      {screen.celebrating && <Win screen={screen} controller={controller} onShare={() => obey("share")} />}
    </main>
  );
}
