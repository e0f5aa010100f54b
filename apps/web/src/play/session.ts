import type { Controller } from "@simplecity/engine";
import type { Autosave } from "../storage/autosave.ts";

/** The city that the play page has open. */
export interface Session {
  controller: Controller;
  autosave: Autosave;
  /** What there is to say about how the city was opened. */
  warnings: string[];
}
