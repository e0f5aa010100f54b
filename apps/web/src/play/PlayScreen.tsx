import { type ReactElement, useCallback, useRef, useState } from "react";
import { LazyShareDialog } from "../share/LazyShareDialog.tsx";
import { useSettling } from "../share/use-settling.ts";
import { importFiles } from "../storage/importing.ts";
import type { Opening } from "../storage/opening.ts";
import { useDrop } from "../ui/drop.ts";
import { Banners } from "./Banners.tsx";
import { Instructions, Win } from "./dialogs.tsx";
import styles from "./layout.module.css";
import { MapTools } from "./MapTools.tsx";
import { Notes } from "./Notes.tsx";
import { Palette } from "./Palette.tsx";
import { SidePanel } from "./SidePanel.tsx";
import type { Session } from "./session.ts";
import { Timeline } from "./Timeline.tsx";
import { TopBar } from "./TopBar.tsx";
import { useAppCommands } from "./use-app-commands.ts";
import { useAutosave } from "./use-autosave.ts";
import { useKeyboard } from "./use-keyboard.ts";
import { useMap } from "./use-map.ts";
import { useScreen } from "./use-screen.ts";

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
  const [warnings, setWarnings] = useState(session.warnings);
  const warn = useCallback((more: string[]) => setWarnings((shown) => [...more, ...shown]), []);
  const dispatch = useAppCommands(session, view, setDialog, warn);
  useKeyboard(controller, view, dispatch);
  const close = (): void => setDialog(undefined);
  useAutosave(session, warn);
  useSettling(useCallback((news) => controller.tell(news), [controller]));

  const load = useCallback(
    async (files: File[]) => {
      const { opening, title, problems, notes } = await importFiles(files);
      if (opening) onOpen(opening);
      else if (title) warn([...notes, ...problems]);
      else if (files.length === 1 && problems[0]) controller.tell(problems[0], "bad");
      else warn([...problems, ...notes, ...(notes.length > 0 ? ["This city keeps its own rules."] : [])]);
    },
    [controller, onOpen, warn],
  );
  useDrop(load);

  return (
    <div className={styles.playFrame}>
      <Banners
        trouble={autosave.trouble}
        warnings={warnings}
        onSave={() => dispatch("save")}
        onDismiss={() => setWarnings([])}
      />
      <main className={styles.play}>
        <TopBar screen={screen} session={session} dispatch={dispatch} onFiles={load} />
        <div className={styles.map}>
          {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the map takes the arrow keys, which this role passes on */}
          <canvas
            ref={canvas}
            tabIndex={0}
            role="application"
            aria-label="The map. Arrow keys move the cursor, and Enter uses the tool."
          />
          {view && <MapTools screen={screen} controller={controller} view={view} dispatch={dispatch} />}
        </div>
        <Notes screen={screen} controller={controller} view={view} />
        <SidePanel screen={screen} controller={controller} />
        <Timeline screen={screen} controller={controller} />
        <Palette screen={screen} controller={controller} view={view} />
        {dialog === "help" && <Instructions controller={controller} onClose={close} />}
        {dialog === "share" && (
          <LazyShareDialog
            history={controller.history}
            name={autosave.name}
            onNews={(news) => controller.tell(news)}
            onSave={() => dispatch("save")}
            onClose={close}
          />
        )}
        {screen.celebrating && (
          <Win screen={screen} controller={controller} onShare={() => dispatch("share")} />
        )}
      </main>
    </div>
  );
}
