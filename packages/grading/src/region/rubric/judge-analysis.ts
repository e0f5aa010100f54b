import { listed } from "@simplecity/common/phrases";
import { ZONES, type Zone } from "@simplecity/engine/region/settings";
import { missing, type RuleCheck, unjudged } from "../../core/old-rubric.ts";
import type { Figure } from "../find-figures.ts";
import { causes } from "./causes.ts";
import { inRun, lineOf, rowsOf } from "./evidence.ts";
import { finishedRuns } from "./judge-pollution.ts";
import { courseOf, outOfStepWith } from "./judge-timing.ts";
import { absentFrom, firstWrong, NOTHING_GREW, type Sums } from "./sums.ts";
import { changesIn, isSameState, type State, sawTheEnd, type Trace } from "./trace.ts";

/** Whether a program counts people whom its maps never show. */
export function hidesPopulations(traces: readonly Trace[]): Trace | undefined {
  const countsPeople = ({ reading }: Trace): boolean =>
    reading.totals.some(({ label, value }) => label !== "pollution" && value > 0);
  return traces.every((trace) => changesIn(trace) === 0)
    ? traces.find((trace) => trace.states.length > 0 && countsPeople(trace))
    : undefined;
}

export function judgeFinalMap(traces: readonly Trace[]): RuleCheck {
  const hiding = hidesPopulations(traces);
  if (hiding) {
    const figure = hiding.reading.totals.find(
      ({ label, value }) => label !== "pollution" && value > 0,
    ) as Figure;
    return {
      violations: [
        inRun(
          hiding,
          `It printed ${lineOf(hiding, figure)}, but no map shows anyone.`,
          causes("map-hides-populations"),
        ),
      ],
    };
  }
  const lastCounted = ({ reading }: Trace): number =>
    reading.workers.findLast(({ step }) => step !== undefined)?.step ?? 0;
  const countsEveryStep = traces.some(
    (trace) =>
      trace.probe.plan.refreshRate > 2 &&
      lastCounted(trace) > 2 &&
      trace.reading.workers.length >= lastCounted(trace),
  );
  const runs = traces.flatMap((trace) => {
    const { timeLimit, refreshRate } = trace.probe.plan;
    const course = courseOf(traces, trace);
    const last = trace.states.at(-1);
    if (!last || refreshRate === 1 || course.length < 3 || !sawTheEnd(trace) || outOfStepWith(course, trace))
      return [];
    // A run that is a step short or long is the time limit's fault.
    const end = Math.min(timeLimit, course.length - 1, countsEveryStep ? lastCounted(trace) : timeLimit);
    const slack = trace.reading.isFinalAnnounced ? 1 : 0;
    const shown = course.findIndex((state) => isSameState(state, last));
    return [{ trace, last, right: course[end] as State, shown, isStale: shown >= 0 && shown < end - slack }];
  });
  const stale = runs.filter(({ isStale }) => isStale);
  const violations = stale
    .filter(({ trace }) => trace.reading.isFinalAnnounced)
    .map(({ trace, last, right, shown }) =>
      inRun(
        trace,
        `The final map is the one from step ${shown}, though the run went on to step ${right.step}.`,
        undefined,
        () => ({
          panels: [
            { title: "Yours", rows: rowsOf(last.region) },
            { title: "Right", rows: rowsOf(right.region) },
          ],
          marked: [],
        }),
      ),
    );
  const isAnnounced = traces.some(({ reading }) => reading.isFinalAnnounced);
  if (!isAnnounced && (stale.length > 0 || runs.length === 0))
    return { violations, gap: missing("It does not print the region when the run ends.") };
  return { violations, gap: traces.some((trace) => changesIn(trace) > 0) ? undefined : NOTHING_GREW };
}

export function judgeZoneTotals(traces: readonly Trace[]): RuleCheck {
  const runs = finishedRuns(traces);
  const violations = runs.flatMap((trace) => {
    const { region } = trace.states.at(-1) as State;
    const right: Sums = region.totals;
    const wrong = firstWrong(trace.reading.totals, right);
    if (!wrong) return [];
    const text = `It printed ${lineOf(trace, wrong)}. On its own final map that adds up to ${right[wrong.label]}.`;
    return [
      inRun(trace, text, undefined, () => ({
        panels: [{ title: "Yours", rows: rowsOf(region) }],
        marked: [],
      })),
    ];
  });
  const isSure = (trace: Trace, { isLoose, label, value }: Figure): boolean =>
    !isLoose || (value > 0 && value === trace.states.at(-1)?.region.totals[label as Zone]);
  const absent = absentFrom(
    runs.flatMap((trace) => trace.reading.totals.filter((figure) => isSure(trace, figure))),
    ZONES,
  );
  if (runs.length === 0)
    return { violations, gap: unjudged("No run was seen to its end.", "final-map", "any-rectangle") };
  if (absent.length > 0)
    return { violations, gap: missing(`It never prints the ${listed(absent, "or")} total.`) };
  return { violations, gap: runs.some((trace) => changesIn(trace) > 0) ? undefined : NOTHING_GREW };
}
