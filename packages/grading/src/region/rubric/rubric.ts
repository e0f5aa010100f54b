import { decodeText } from "@simplecity/common/encoding";
import { ok } from "@simplecity/common/result";
import { regionRules } from "@simplecity/engine/region/rules";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { ProbeRun, Rubric } from "../../core/old-rubric.ts";
import { discover } from "../converse/discover.ts";
import { parseForm } from "../converse/input-form.ts";
import { runProbe } from "../converse/run-probe.ts";
import { TEMPLATE_FIELDS } from "../converse/template.ts";
import { planOf } from "../plan.ts";
import { CAUSE_IDS } from "./causes.ts";
import { judgeRegion } from "./judge.ts";
import { probesOf } from "./probes.ts";
import { MILESTONE, regionRubricRules } from "./rules.ts";
import { type Trace, traceOf, traceOfConversation } from "./trace.ts";
import { unsettledMistakes } from "./unsettled.ts";

export const regionRubric: Rubric<RegionSettings, Trace> = {
  rules: regionRubricRules,
  causes: CAUSE_IDS,
  presets: { milestone: MILESTONE },
  templateFields: TEMPLATE_FIELDS,

  checkForm(text) {
    const form = parseForm(text);
    return form.ok ? ok(undefined) : form;
  },

  async open(program, options) {
    const { settings } = options;
    const rules = regionRules(settings);
    const found = await discover(program, options);
    if ("question" in found) return { reason: found.question.reason, runs: found.runs };
    const { link, scale, form, template, firstRuns } = found;
    const violations = (link.manner?.departures ?? []).map(({ text }) => ({
      evidence: () => ({ text: `It ${text}.`, run: link.manner?.shownBy }),
    }));
    return {
      form,
      template,
      firstRuns,
      async probe(seed) {
        const traces: Trace[] = [];
        for (const probe of probesOf(settings, seed, scale))
          traces.push(traceOfConversation(rules, await runProbe(link, probe)));
        return traces;
      },
      judge: (traces) => ({ input: { violations }, ...judgeRegion(rules, traces) }),
      unsettledMistakes: (seed) => unsettledMistakes(link, seed, scale.timeLimit),
    };
  },

  judgeOutput(settings, input, output) {
    const plan = planOf(settings, input);
    if (!plan) return undefined;
    const rules = regionRules(settings);
    const files = Object.fromEntries([...input.files].map(([name, bytes]) => [name, decodeText(bytes)]));
    const run: ProbeRun = { name: "this run", args: [], stdin: decodeText(input.stdin), files, output };
    const trace = traceOf(rules, { name: run.name, plan }, run, output);
    return trace.states.length > 0 ? judgeRegion(rules, [trace]) : undefined;
  },
};
