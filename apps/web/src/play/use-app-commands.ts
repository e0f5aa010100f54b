// The commands that the site carries out itself, such as saving and sharing. The controller handles the rest.
import { type AppCommandId, exportCity, exportWarning, fileNameFor, makeSave } from "@simplecity/engine";
import { useRouter } from "next/navigation";
import { useCallback } from "react";
import { download } from "../ui/files.tsx";
import type { Session } from "./session.ts";
import type { MapView } from "./use-map.ts";
import type { VIEW_KEYS } from "./view-keys.ts";

export type Dispatch = (command: AppCommandId | keyof typeof VIEW_KEYS) => void;

export function useAppCommands(
  { controller, autosave }: Session,
  view: MapView | undefined,
  show: (dialog: "help" | "share") => void,
  warn: (warnings: string[]) => void,
): Dispatch {
  const router = useRouter();
  const dispatch: Dispatch = useCallback(
    (command) => {
      const { history } = controller;
      const camera = view?.stage.camera;
      const save = (): void => {
        download({ name: `${fileNameFor(autosave.name)}.json`, text: makeSave(history, autosave.name) });
        controller.tell("The save has gone to your browser's downloads.");
      };
      const handlers: Record<Parameters<Dispatch>[0], () => void> = {
        save,
        saveAs: save,
        export() {
          const files = exportCity(history, fileNameFor(autosave.name));
          if (files.ok) files.value.forEach(download);
          controller.tell(files.ok ? "The course's file has gone to your browser's downloads." : files.error);
          const warning = exportWarning(history);
          if (warning) warn([warning]);
        },
        help: () => show("help"),
        share: () => show("share"),
        leave: () => router.push("/"),
        zoom() {
          const { x, y } = controller.screen().cursor;
          if (camera && camera.tile > 1.1 * Math.min(120, camera.wholeTile)) camera.fit();
          else camera?.zoom(2, camera.toScreen(x + 0.5, y + 0.5));
        },
        flat() {
          if (camera) camera.flat = !camera.flat;
          camera?.fit();
        },
        closer: () => camera?.zoom(1.3),
        further: () => camera?.zoom(1 / 1.3),
      };
      handlers[command]();
      view?.stage.redraw();
    },
    [controller, autosave, view, show, warn, router],
  );
  return dispatch;
}
