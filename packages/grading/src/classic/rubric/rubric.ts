import { printable } from "@simplecity/common/escaping";
import { classicRules } from "@simplecity/engine/classic/rules";
import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import type { ClassicRules } from "@simplecity/engine/classic/state";
import { type Rubric, type RuleChecks, unjudged } from "../../core/old-rubric.ts";
import { CLASSIC_MISTAKES } from "../mistakes.ts";
import { Findings, RULE_OF } from "./findings.ts";
import { judgeBuildings } from "./judge-buildings.ts";
import { judgeChanges, judgeSaves } from "./judge-changes.ts";
import { judgePanels, judgeStatus, judgeTexts } from "./judge-reports.ts";
import { judgeTurns, judgeUnsurveyedTurns } from "./judge-turns.ts";
import { firstProbe, probesOf } from "./probes.ts";
import { classicRubricRules } from "./rules.ts";
import { hasWrongSize, type Scene, scenesOf } from "./scenes.ts";
import { runProbe, type Trace, traceOfOutput } from "./trace.ts";

const HIDDEN_BY = [
  "load",
  "construct",
  "short-info",
  "status",
  "new-game",
  "growth",
  "health",
  "silver-revenue",
  "turn-growth",
];

/** A command that the program never came back from, and what the sanitizers said. */
function judgeEndings(traces: readonly Trace[], misshapen: readonly Scene[], findings: Findings): void {
  for (const { unfinished, fault, sanitizerReport, run, left } of traces) {
    const report = sanitizerReport ?? (fault?.verdict === "sanitizer" ? fault : undefined);
    if (report) findings.addViolation("memory", { evidence: () => ({ text: report.message, run }) });
    if (left) findings.saw("memory");
    if (!unfinished || run.output === "" || misshapen.some(({ trace }) => trace.run === run)) continue;
    const how = fault?.message.split("\n")[0]?.replace(/:$/, ".") ?? "";
    const text =
      `After the command "${printable(unfinished.lines.join(" "))}" the main menu never comes back. ${how}`.trim();
    findings.addViolation(RULE_OF[unfinished.kind], { evidence: () => ({ text, run }) });
  }
}

function judge(rules: ClassicRules, traces: readonly Trace[]): RuleChecks {
  const findings = new Findings();
  const all = scenesOf(rules, traces);
  const scenes = all.filter((scene) => !hasWrongSize(scene));
  const isAlone = traces.length === 1;
  judgeEndings(traces, all.filter(hasWrongSize), findings);
  judgeChanges(all, findings);
  // What a wrong demolition leaves behind cannot be seen, and spoils every figure after it.
  const sound = scenes.filter(
    ({ isKnown, hasDemolished }) =>
      isKnown && !(hasDemolished && findings.of("demolish").some(({ causes }) => !causes)),
  );
  const fitted = judgeBuildings(rules, sound, findings);
  judgeTurns(sound, fitted, findings);
  if (isAlone)
    judgeUnsurveyedTurns(
      scenes.filter(({ previous }) => !previous?.panels.size),
      findings,
    );
  judgeStatus(sound, fitted, isAlone, findings);
  judgePanels(sound, fitted, findings);
  judgeSaves(scenes, findings);
  judgeTexts(scenes, findings);
  const gap = unjudged("Nothing that it printed shows this rule.", ...HIDDEN_BY);
  return Object.fromEntries(
    classicRubricRules(rules.settings).map(({ id }) => [
      id,
      { violations: findings.of(id), gap: findings.hasSeen(id) ? undefined : gap },
    ]),
  );
}

export const classicRubric: Rubric<ClassicSettings, Trace> = {
  rules: classicRubricRules,
  causes: [...new Set(CLASSIC_MISTAKES.map(({ id }) => id))],

  async open(program, { settings, sanitize }) {
    const first = await runProbe(program, firstProbe(settings), sanitize);
    const { steps, fault, run } = first;
    // One that shows the start menu and then fails may still be able to load a game.
    if (steps.length === 0 && !/new game/i.test(run.output))
      return {
        reason: `The program never showed the course's menus. ${fault?.message ?? ""}`.trim(),
        runs: [run],
      };
    return {
      async probe(seed) {
        const traces: Trace[] = [];
        for (const probe of probesOf(settings, seed)) traces.push(await runProbe(program, probe, sanitize));
        return traces;
      },
      judge: (traces) => judge(classicRules(settings), traces),
    };
  },

  judgeOutput(settings, input, output) {
    const trace = traceOfOutput(classicRules(settings), input, output);
    return trace.steps.length > 0 ? judge(classicRules(settings), [trace]) : undefined;
  },
};
