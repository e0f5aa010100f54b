import { ok } from "@simplecity/common/result";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { Rubric } from "../core/rubric.ts";
import { type Conversation, conversationOf } from "./conversation.ts";
import { discover } from "./converse/discover.ts";
import { parseForm } from "./converse/input-form.ts";
import { runProbe } from "./converse/run-probe.ts";
import { TEMPLATE_FIELDS } from "./converse/template.ts";
import { startTyping } from "./converse/try-typing.ts";
import { doubtsOfRuns } from "./doubts.ts";
import { MILESTONE, regionRubricRules } from "./judge/rules.ts";
import { type RegionModel, regionModel } from "./model.ts";
import { hasOwnWords } from "./own-words.ts";
import { probesOf } from "./probes/probes.ts";
import { showsRegion } from "./read/quick-read.ts";
import { ANSWER_NAMES, type RegionReading, readRuns } from "./read/read.ts";
import { unsettledMistakes } from "./unsettled.ts";

export const regionRubric: Rubric<RegionSettings, RegionModel, Conversation, RegionReading> = {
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
        const runs: Conversation[] = [];
        for (const probe of probesOf(options.settings, seed, scale, isFresh))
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
