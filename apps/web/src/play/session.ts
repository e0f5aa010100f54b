import type { Controller } from "@simplecity/engine";
import type { Autosave } from "../storage/autosave.ts";

/** The city that the play page has open. */
export interface Session {
  controller: Controller;
  autosave: Autosave;
  /** Warnings from opening the city. */
  warnings: string[];
}
