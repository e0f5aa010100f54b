import { APP_COMMANDS, CURSOR_KEYS, commandForKey } from "@simplecity/engine";
import { ROUND_COMMANDS, type RoundController } from "@simplecity/engine/islands";
import { useEffectEvent, useLayoutEffect } from "react";
import { flushSync } from "react-dom";

const { help, save, share, leave } = APP_COMMANDS;
export const APP_KEYS = { help, save, share, leave };
export type AppKey = keyof typeof APP_KEYS;

export function focusCursor(): void {
  document.querySelector<HTMLElement>("[data-cell][tabindex='0']")?.focus({ preventScroll: true });
}

/** Gives keys to the game, unless a dialog or the focused button needs them. */
export function useKeys(
  controller: RoundController,
  onAppKey: (id: AppKey) => void,
  onMap: () => void,
): void {
  const press = useEffectEvent((event: KeyboardEvent): void => {
    const { key, target } = event;
    const isOnButton = target instanceof Element && target.matches("button, a, summary");
    if (event.altKey || document.querySelector("dialog[open]")) return;
    // The focus moves on after a press, so a key that is held would go on to pick and to build.
    if (event.repeat && ["Enter", " ", ROUND_COMMANDS.build.key].includes(key)) {
      event.preventDefault();
      return;
    }
    if (isOnButton && (key === "Enter" || key === " ")) return;
    // The controller skips Build on any key, but these only move the focus or begin a shortcut.
    if (/^(Tab|Shift|Control|Meta|F\d+)$/.test(key)) return;
    const appKey = commandForKey(APP_KEYS, key);
    if (event.ctrlKey || event.metaKey) {
      if (key === "s") onAppKey("save");
      else if (/^[zy]$/i.test(key)) controller.command(key === "z" && !event.shiftKey ? "undo" : "redo");
      else return;
    } else if (appKey) onAppKey(appKey);
    // The screen is drawn at once, so that the focus can follow the cursor.
    else if (!flushSync(() => controller.key(key))) return;
    else if (Object.hasOwn(CURSOR_KEYS, key)) {
      onMap();
      focusCursor();
    } else if (!isOnButton && /place|build/.test(controller.screen().stage) && !controller.screen().building)
      onMap();
    event.preventDefault();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
