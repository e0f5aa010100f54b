import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { Program } from "../../core/program.ts";
import type { InputProfile } from "../conversation.ts";
import type { Plan } from "../plan.ts";
import type { FileHints, InputForm } from "./input-form.ts";
import type { ReplyScript } from "./script.ts";
import { fieldValuesOf } from "./template.ts";

/** How to talk to one program. */
export interface ConversationSetup {
  program: Program;
  settings: RegionSettings;
  hints: FileHints;
  form: InputForm;
  /** The lines that the staff said to type. */
  template?: string;
  /** Set if nothing is to be typed once the staff's lines run out. */
  typesOnlyTemplate?: boolean;
  script: ReplyScript;
  /** The template lines to give all at once, if the program cannot be answered prompt by prompt. */
  transcript?: readonly string[];
  /** Set if the program is always given its input all at once. */
  isAllAtOnce?: boolean;
  inputProfile?: InputProfile;
}

/** The value of each of a template's fields, for this program. */
export function valuesFor(
  { form }: ConversationSetup,
  plan: Plan,
  corners: readonly number[],
): Record<string, string> {
  return fieldValuesOf(plan, corners, Number(form.includes("from-1")));
}
