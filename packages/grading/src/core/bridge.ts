// TEMPORARY: lets a rubric of the old design run under the new core until it is rewritten.
import type * as Old from "./old-rubric.ts";
import type { Rubric } from "./rubric.ts";

type Run = { run: Old.ProbeRun; judge(all: Run[]): Old.RuleChecks };

export function bridged<Settings, Trace extends { run: Old.ProbeRun }>(
  old: Old.Rubric<Settings, Trace>,
): Rubric<Settings, unknown, Run, { doubts: []; checks: Old.RuleChecks; run: Old.ProbeRun }> {
  return {
    ...old,
    model: () => undefined,
    rules: (settings) =>
      old.rules(settings).map((rule) => ({
        ...rule,
        dependsOn: [],
        parts: { all: 1 },
        mistakes: [],
        missing: ({ checks }) =>
          checks[rule.id]?.gap?.verdict === "missing" ? checks[rule.id]?.gap?.text : undefined,
        observe({ checks, run }) {
          const { violations = [], gap } = checks[rule.id] ?? { gap: true };
          const [first] = violations;
          if (!first)
            return gap ? [] : [{ part: "all", run, holds: () => true, evidence: () => ({ text: "" }) }];
          return [
            { part: "all", run: first.evidence().run ?? run, holds: () => false, evidence: first.evidence },
          ];
        },
      })),
    async converse(program, options) {
      const session = await old.open(program, options);
      if ("reason" in session)
        return {
          runs: session.runs,
          question: { reason: session.reason, text: "What should be typed?", column: "input", choices: [] },
        };
      return {
        ...session,
        firstRuns: session.firstRuns ?? [],
        probe: async (seed, isFresh) =>
          (await session.probe(seed + Number(isFresh))).map((trace) => ({
            ...trace,
            judge: (all) => session.judge(all as never),
          })),
      };
    },
    read: (runs) => ({
      doubts: [],
      checks: runs[0]?.judge([...runs]) ?? {},
      run: runs[0]?.run as Old.ProbeRun,
    }),
    runOf(settings, input, output) {
      const checks = old.judgeOutput(settings, input, output);
      return checks && { run: { name: "", args: [], stdin: "", files: {}, output }, judge: () => checks };
    },
  };
}
