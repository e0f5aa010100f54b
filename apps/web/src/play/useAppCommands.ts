// The commands that are the site's own, and the keyboard.
import {
  APP_COMMANDS,
  type AppCommandId,
  COMMANDS,
  CURSOR_KEYS,
  commandForKey,
  exportCity,
  fileNameFor,
  makeSave,
} from "@simplecity/engine";
import { useRouter } from "next/navigation";
import { useCallback, useEffect } from "react";
import { download } from "../ui/files.tsx";
import type { Session } from "./PlayScreen.tsx";
import type { MapView } from "./useMap.ts";

export const VIEW_KEYS = {
  flat: { name: "Top-down view", key: "v", about: "Switch between the slab and the view from above." },
  closer: { name: "Zoom in", key: "+", about: "So does the wheel, or a pinch." },
  further: { name: "Zoom out", key: "-", about: "Shift and an arrow key pans." },
} as const;

export type Obey = (command: AppCommandId | keyof typeof VIEW_KEYS) => void;

const PAN_STEP = 80;

export function useAppCommands(
  { controller, autosave }: Session,
  view: MapView | undefined,
  show: (dialog: "help" | "share") => void,
): Obey {
  const router = useRouter();
  const obey: Obey = useCallback(
    (command) => {
      const { history } = controller;
      const camera = view?.stage.camera;
      const save = (): void => {
        download({ name: `${fileNameFor(autosave.name)}.json`, text: makeSave(history, autosave.name) });
        controller.tell("The save has gone to your browser's downloads.");
      };
      const handlers: Record<Parameters<Obey>[0], () => void> = {
        save,
        saveAs: save,
        export() {
          const files = exportCity(history, fileNameFor(autosave.name));
          if (files.ok) files.value.forEach(download);
          controller.tell(files.ok ? "The course's file has gone to your browser's downloads." : files.error);
        },
        help: () => show("help"),
        share: () => show("share"),
        leave: () =>
          void autosave
            .flush()
            .then(
              () =>
                (!autosave.trouble || confirm("This city is not being kept. Leave anyway?")) &&
                router.push("/"),
            ),
        zoom() {
          const { x, y } = controller.screen().cursor;
          if (camera && camera.tile > 1.5 * Math.min(120, camera.wholeTile)) camera.fit();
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
    [controller, autosave, view, show, router],
  );

  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const { key, shiftKey, target } = event;
      const element = target instanceof HTMLElement ? target : document.body;
      const isControlsKey = element.matches("button, a, summary") && (key === "Enter" || key === " ");
      if (event.altKey || isControlsKey || document.querySelector("dialog[open], :popover-open")) return;
      if (element.matches("input:not([type=range]), select") || (element.matches("input") && key.length > 1))
        return;
      const [own, step] = [
        commandForKey({ ...APP_COMMANDS, ...VIEW_KEYS }, key === "=" ? "+" : key),
        CURSOR_KEYS[key],
      ];
      if (event.ctrlKey || event.metaKey) {
        if (key === "s") obey("save");
        else if (/^[zy]$/i.test(key)) controller.command(key === "z" && !shiftKey ? "undo" : "redo");
        else return;
      } else if (own) obey(own);
      else if (step && shiftKey && key.length > 1)
        view?.stage.camera.pan(-step.x * PAN_STEP, -step.y * PAN_STEP);
      else if (!controller.key(key)) return;
      else if (step || key === COMMANDS.hint.key) view?.stage.camera.reveal(controller.screen().cursor);
      // So that Enter next uses the tool, and does not press the button that was last clicked.
      if (step) view?.stage.element.focus();
      view?.stage.redraw();
      event.preventDefault();
    };
    window.addEventListener("keydown", press);
    return () => window.removeEventListener("keydown", press);
  }, [controller, view, obey]);
  return obey;
}
