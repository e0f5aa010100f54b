// Whether a program has a wording of its own, or only that of the reference dialogue, which sample runs show.
import { regionDialogue } from "@simplecity/engine/region/dialogue";
import { regionRules } from "@simplecity/engine/region/rules";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import { simulate } from "../core/program.ts";
import type { Conversation } from "./conversation.ts";
import { inputOf } from "./plan.ts";

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Corners outside the region are left out, since a sample may not show what is said to them. */
export function hasOwnWords(runs: readonly Conversation[], settings: RegionSettings): boolean {
  const rules = regionRules(settings);
  return runs.some(({ probe: { plan, outside }, run }) => {
    if (outside) return false;
    const { output } = simulate(regionDialogue(rules), inputOf(settings, plan));
    const known = new Set(wordsIn(`${output} ${plan.config} ${plan.layout}`));
    return wordsIn(run.output).some((word) => !known.has(word));
  });
}
