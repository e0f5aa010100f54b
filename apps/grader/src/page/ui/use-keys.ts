import { useLayoutEffect } from "react";

const FIELDS = "input, textarea, select";
/** Keys that only move, and so may be held down. */
const REPEATING = ["j", "k", "ArrowLeft", "ArrowRight"];

/** Single keys, which do nothing while a field or a dialog has the keyboard. */
export function useKeys(actions: Readonly<Record<string, (() => void) | false | undefined>>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, repeat } = event;
      const target = event.target as HTMLElement;
      const action = Object.hasOwn(actions, key) && actions[key];
      const isShortcut = (ctrlKey || metaKey || altKey) && !event.getModifierState("AltGraph");
      if (!action || isShortcut || (repeat && !REPEATING.includes(key))) return;
      if (target.closest(`${FIELDS}, dialog`)) return;
      // Arrows scroll a box of text that has the focus.
      if (key.startsWith("Arrow") && target.closest(".scroller")) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** Gives the keyboard back to the page, so that the next key is not typed into a field. */
export function leaveField(): void {
  const field = document.activeElement as HTMLElement | null;
  if (field?.matches(FIELDS)) field.blur();
}
