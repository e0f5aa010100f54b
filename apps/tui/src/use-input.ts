import { createContext, useContext, useLayoutEffect, useRef } from "react";
import { InputQueue } from "./terminal/input-queue.ts";
import type { Input } from "./terminal/keys.ts";

export const InputContext = createContext(new InputQueue());

/** False for a page under a dialog, and for everything while the window is too small. */
export const ActiveContext = createContext(true);

/** Ink's `useInput`, with the mouse and pastes as well as keys. Every active component gets every input. */
export function useInput(handler: (input: Input) => void): void {
  const { listeners } = useContext(InputContext);
  const isActive = useContext(ActiveContext);
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (input: Input): void => latest.current(input);
    if (isActive) listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners, isActive]);
}

/** Whether an input is this key, with or without Caps Lock. */
export function isKey(input: Input, key: string): boolean {
  return typeof input === "string" && input.toLowerCase() === key.toLowerCase();
}
