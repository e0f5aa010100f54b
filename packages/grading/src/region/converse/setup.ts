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
  /** The lines that the staff said to type. */
  template?: string;
  /** Set if nothing is to be typed once the staff's lines run out. */
  typesOnlyTemplate?: boolean;
  script: Script;
  /** The template lines to give all at once, if the program cannot be answered prompt by prompt. */
  transcript?: readonly string[];
  /** Set if the program is always given its input all at once. */
  isAllAtOnce?: boolean;
  manner?: Manner;
}

/** The value of each of a template's fields, for this program. */
export function valuesFor({ form }: Setup, plan: Plan, corners: readonly number[]): Record<string, string> {
  return valuesOf(plan, corners, Number(form.includes("from-1")));
}
