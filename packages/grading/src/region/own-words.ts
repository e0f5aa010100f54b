// Tells whether a program has its own wording, or only the reference dialogue's, which the sample runs show.
import { regionDialogue } from "@simplecity/engine/region/dialogue";
import { regionRules } from "@simplecity/engine/region/rules";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import { simulate } from "../core/program.ts";
import type { RegionConversation } from "./conversation.ts";
import { inputOf } from "./plan.ts";

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Runs with invalid corners are left out, since the samples may not show the message for them. */
export function hasOwnWords(runs: readonly RegionConversation[], settings: RegionSettings): boolean {
  const rules = regionRules(settings);
  return runs.some(({ probe: { plan, outside }, run }) => {
    if (outside) return false;
    const { output } = simulate(regionDialogue(rules), inputOf(settings, plan));
    const known = new Set(wordsIn(`${output} ${plan.config} ${plan.layout}`));
    return wordsIn(run.output).some((word) => !known.has(word));
  });
}
