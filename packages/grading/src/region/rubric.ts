import { ok } from "@simplecity/common/result";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import { memoizedByObject } from "../core/memoized.ts";
import type { Rubric } from "../core/rubric.ts";
import { conversationOf, type RegionConversation } from "./conversation.ts";
import { discover } from "./converse/discover.ts";
import { parseForm } from "./converse/input-form.ts";
import { runProbe } from "./converse/run-probe.ts";
import { TEMPLATE_FIELDS } from "./converse/template.ts";
import { startTyping } from "./converse/try-typing.ts";
import { doubtsOfRuns } from "./doubts.ts";
import { MILESTONE, regionRubricRules } from "./judge/rules.ts";
import { type RegionModel, regionModel } from "./model.ts";
import { hasOwnWords } from "./own-words.ts";
import type { Probe, Scale } from "./probes/probe.ts";
import { probesOf } from "./probes/probes.ts";
import { showsRegion } from "./read/quick-read.ts";
import { ANSWER_NAMES, type RegionReading, readRuns } from "./read/read.ts";
import { unsettledMistakes } from "./unsettled.ts";

const probeSetsOf = memoizedByObject((_: RegionSettings) => new Map<string, Probe[]>());

/** A class's programs all get the same probes, so each set is made once. */
function cachedProbes(settings: RegionSettings, seed: number, scale: Scale, isFresh: boolean): Probe[] {
  const sets = probeSetsOf(settings);
  const key = [seed, scale.side, scale.timeLimit, isFresh].join();
  const probes = sets.get(key) ?? probesOf(settings, seed, scale, isFresh, regionRubricRules(settings));
  sets.set(key, probes);
  return probes;
}

export const regionRubric: Rubric<RegionSettings, RegionModel, RegionConversation, RegionReading> = {
  rules: regionRubricRules,
  model: regionModel,
  presets: { milestone: MILESTONE },
  templateFields: TEMPLATE_FIELDS,
  answerNames: ANSWER_NAMES,
  hasStructure: true,
  startTyping,
  hasOwnWords,

  checkForm(text) {
    const form = parseForm(text);
    return form.ok ? ok(undefined) : form;
  },

  async converse(program, options) {
    const found = await discover(program, options);
    if ("question" in found) return found;
    const { setup, scale, form, template, firstRuns } = found;
    return {
      form,
      template,
      firstRuns,
      async probe(seed, isFresh) {
        const runs: RegionConversation[] = [];
        for (const probe of cachedProbes(options.settings, seed, scale, isFresh))
          runs.push(await runProbe(setup, probe));
        return runs;
      },
      unsettledMistakes: (seed) => unsettledMistakes(setup, options.settings, seed, scale.timeLimit),
    };
  },

  read(runs, { settings, answers }) {
    const reading = readRuns(runs, settings, answers);
    return {
      ...reading,
      doubts: [...(reading.inputProfile?.doubts ?? []), ...reading.doubts, ...doubtsOfRuns(reading)],
    };
  },

  runOf(settings, input, output) {
    const conversation = conversationOf(settings, input, output);
    return conversation && showsRegion(output, conversation.probe.plan, settings) ? conversation : undefined;
  },
};
