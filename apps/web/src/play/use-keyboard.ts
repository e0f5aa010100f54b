// Gives keys to the game, unless the control that has the focus needs them.
import { APP_COMMANDS, COMMANDS, type Controller, CURSOR_KEYS, commandForKey } from "@simplecity/engine";
import { useLayoutEffect } from "react";
import type { Dispatch } from "./use-app-commands.ts";
import type { MapView } from "./use-map.ts";
import { VIEW_KEYS } from "./view-keys.ts";

const PAN_STEP = 80;

export const isCovered = (): boolean => document.querySelector("dialog[open]") !== null;

export function isControlsKey({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  const presses = key === "Enter" || key === " ";
  const moves = /^(Arrow|Page|Home|End)/.test(key);
  if (target.matches("[type=range]")) return moves;
  if (target.matches("select")) return moves || presses;
  return target.matches("input, textarea") || (presses && target.matches("button, a, summary"));
}

export function useKeyboard(controller: Controller, view: MapView | undefined, dispatch: Dispatch): void {
  // A layout effect runs before painting, so a key pressed as soon as the screen appears is not missed.
  useLayoutEffect(() => {
    if (!view) return;
    const { stage } = view;
    const press = (event: KeyboardEvent): void => {
      const { key, shiftKey } = event;
      if (event.altKey || isControlsKey(event) || isCovered()) return;
      const own = commandForKey({ ...APP_COMMANDS, ...VIEW_KEYS }, key === "=" ? "+" : key);
      const step = Object.hasOwn(CURSOR_KEYS, key) ? CURSOR_KEYS[key] : undefined;
      if (event.ctrlKey || event.metaKey) {
        if (key === "s") dispatch("save");
        else if (/^[zy]$/i.test(key)) controller.command(key === "z" && !shiftKey ? "undo" : "redo");
        else return;
      } else if (own) dispatch(own);
      else if (step && shiftKey && key.length > 1) stage.camera.pan(-step.x * PAN_STEP, -step.y * PAN_STEP);
      else if (!controller.key(key)) return;
      else if (step) stage.camera.reveal(controller.screen().cursor);
      else if (key === COMMANDS.hint.key && controller.screen().pinned) view.showMove();
      if (own === "closer") stage.camera.reveal(controller.screen().cursor);
      // Focus the map, so that Enter uses the tool and does not press the button that had the focus.
      stage.element.focus();
      stage.redraw();
      event.preventDefault();
    };
    // A mouse click on a button also returns the focus to the map. A keyboard click has a `detail` of 0, and leaves
    // the focus alone.
    const click = ({ detail, target }: MouseEvent): void => {
      const button = target instanceof Element ? target.closest("button") : null;
      if (detail > 0 && button && !isCovered()) stage.element.focus();
    };
    const stop = new AbortController();
    window.addEventListener("keydown", press, stop);
    window.addEventListener("click", click, stop);
    return () => stop.abort();
  }, [controller, view, dispatch]);
}
