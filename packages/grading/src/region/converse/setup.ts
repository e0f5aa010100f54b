import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { Program } from "../../core/program.ts";
import type { Manner } from "../conversation.ts";
import type { Plan } from "../plan.ts";
import type { Hints, InputForm } from "./input-form.ts";
import type { Script } from "./script.ts";
import { valuesOf } from "./template.ts";

/** How to talk to one program. */
export interface Setup {
  program: Program;
  settings: RegionSettings;
  hints: Hints;
  form: InputForm;
  /** The staff's own answers. */
  template?: string;
  /** Set if the run is to be left waiting where those run out. */
  typesOnlyTemplate?: boolean;
  script: Script;
  /** The lines to give all at once, as templates, where a conversation cannot be had. */
  transcript?: readonly string[];
  /** Set if that is the only way in which it is run. */
  isAllAtOnce?: boolean;
  manner?: Manner;
}

/** The value of each of a template's fields, for this program. */
export function valuesFor({ form }: Setup, plan: Plan, corners: readonly number[]): Record<string, string> {
  return valuesOf(plan, corners, Number(form.includes("from-1")));
}
