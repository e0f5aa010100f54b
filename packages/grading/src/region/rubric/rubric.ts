import { decodeText } from "@simplecity/common/encoding";
import { ok } from "@simplecity/common/result";
import { regionRules } from "@simplecity/engine/region/rules";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { ProbeRun, Rubric } from "../../core/old-rubric.ts";
import { planOf } from "../plan.ts";
import { CAUSE_IDS } from "./causes.ts";
import { discover } from "./discover.ts";
import { HANDOUT_FORM, Hints, parseForm } from "./input-form.ts";
import { judgeRegion } from "./judge.ts";
import { judgeInput } from "./judge-reading.ts";
import { probesOf } from "./probes.ts";
import { MILESTONE, regionRubricRules } from "./rules.ts";
import { runProbe, type Trace, traceOf } from "./trace.ts";
import { TEMPLATE_FIELDS } from "./typist.ts";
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

  async open(program, { settings, submission, form: given, template }) {
    const rules = regionRules(settings);
    const form = parseForm(given ?? "");
    if (!form.ok) return { reason: form.error, runs: [] };
    const found = await discover(
      { program, rules, hints: new Hints(submission), form: form.value, template },
      given !== undefined,
    );
    if ("reason" in found) return found;
    const { link, scale, first, refused } = found;
    const input = judgeInput(link.form, first, refused);
    return {
      form: link.form.join(" ") || HANDOUT_FORM,
      template: first.typist?.exchanges.map((exchange) => `${exchange.template}\n`).join(""),
      firstRuns: refused ? [first.run, refused] : [first.run],
      async probe(seed) {
        const traces: Trace[] = [];
        for (const probe of probesOf(settings, seed, scale)) traces.push(await runProbe(link, probe));
        return traces;
      },
      judge: (traces) => ({ input, ...judgeRegion(rules, traces) }),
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
