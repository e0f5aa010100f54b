import type { Size, Variant } from "@simplecity/engine";
import { createContext, type ReactElement, useContext } from "react";
import type { Theme } from "./draw/theme.ts";
import type { Stores } from "./storage/stores.ts";
import type { Terminal } from "./terminal/terminal.ts";

/** The terminal, stores and settings that are fixed when the program starts. */
export interface Environment extends Stores {
  terminal: Terminal;
  theme: Theme;
  /** SIMPLECITY_URL: the server that shared cities and daily answers are sent to. */
  server?: string;
  variant?: Variant;
}

export interface AppState extends Environment {
  window: Size;
  /** Replaces the page, and closes any dialog. */
  showPage(page: ReactElement): void;
  goHome(): void;
  goToPuzzles(chosen?: string): void;
  /** Puts a dialog over the page, in place of any other. */
  showDialog(dialog: ReactElement): void;
  closeDialog(): void;
}

export const AppContext = createContext<AppState | undefined>(undefined);

export function useApp(): AppState {
  const app = useContext(AppContext);
  if (!app) throw new Error("useApp needs an App above it.");
  return app;
}
