// Judges when the simulation ends.
import { counted } from "@simplecity/common/phrases";
import { ERROR_CREDIT, mistake, SLIP_CREDIT } from "../mistakes.ts";
import type { RegionReading } from "../read/read.ts";
import { atCell } from "./evidence.ts";
import { growthOf } from "./growth.ts";
import {
  plainTraces,
  type RegionObservation,
  type RegionRule,
  showsPeople,
  WITH_POPULATIONS,
  WITH_STEP_MAPS,
} from "./rule.ts";
import { stepsPastLimit, type TimedRun, timedRuns } from "./timing.ts";
import { isAtRest, isReady, stillSteps, transitionsOf } from "./transitions.ts";

const AT_THE_LIMIT = "it stops after the time limit's step";
const AT_REST = "it stops when nothing grows, and not before";
const NO_EMPTY_STEP = "the step in which nothing grows is not printed";

function observeLimit(run: TimedRun): RegionObservation[] {
  const past = stepsPastLimit(run);
  if (past === undefined) return [];
  const { timeLimit } = run.trace.probe.plan;
  const text = `With a time limit of ${timeLimit}, it played ${counted(timeLimit + past, "step")}.`;
  const evidence: RegionObservation["evidence"] = () => ({ text, step: timeLimit + past });
  return [
    { part: AT_THE_LIMIT, run: run.trace.run, holds: (model) => past === model.stepsPastLimit, evidence },
  ];
}

function observeStopping(reading: RegionReading): RegionObservation[] {
  const growth = growthOf(reading);
  const rests = (showsPeople(reading) ? plainTraces(reading) : []).flatMap((trace): RegionObservation[] => {
    const transition = transitionsOf(trace).at(-1);
    if (!transition || !isAtRest(transition) || trace.states.length === 1) return [];
    const still = stillSteps(trace);
    const settled =
      trace.maps.find(({ state }) => state === transition.after)?.label?.value ?? transition.after.step ?? 0;
    const toTheLimit = settled + still >= trace.probe.plan.timeLimit - 1;
    const text = `Nothing grows after step ${settled}, yet it prints ${counted(still, "more step")}.`;
    const holds: RegionObservation["holds"] = ({ emptySteps }) =>
      toTheLimit ? still <= emptySteps : still === emptySteps;
    const seen = (part: string, test = holds): RegionObservation => ({
      part,
      run: trace.run,
      holds: test,
      evidence: () => ({ text, step: transition.after.step }),
    });
    return still > 1
      ? [seen(AT_REST)]
      : [seen(AT_REST, (model) => still === 1 || holds(model)), seen(NO_EMPTY_STEP)];
  });
  const early = [...growth.blame].flatMap(([cell, blame]) =>
    blame === "stopping"
      ? atCell(
          AT_REST,
          cell,
          (model) => !isReady(model, cell.site, cell.people, cell.around),
          () => "had just become ready to grow, but the run ended before its time limit.",
        )
      : [],
  );
  return [...timedRuns(reading).flatMap(observeLimit), ...rests, ...early];
}

export const STOPPING: RegionRule = {
  id: "stopping",
  component: "steps",
  weight: 4,
  handout:
    "Stop after the time limit's step, or at the first step in which nothing grows. That step is not printed.",
  dependsOn: [WITH_POPULATIONS, WITH_STEP_MAPS, "residential-power", "residential-neighbors", "all-at-once"],
  parts: { [AT_THE_LIMIT]: 4.5, [AT_REST]: 4, [NO_EMPTY_STEP]: 1.5 },
  mistakes: [
    mistake(
      "never-stops",
      ERROR_CREDIT,
      "The run goes on to the time limit when nothing changes any more. It should end at the first step in which nothing grows.",
      () => ({ emptySteps: Number.POSITIVE_INFINITY }),
    ),
    mistake(
      "empty-step-printed",
      0.9,
      "The step in which nothing grew is printed. The run should end without printing it.",
      () => ({ emptySteps: 1 }),
    ),
    mistake(
      "time-limit-one-short",
      SLIP_CREDIT,
      "The run ends one step before the time limit. The limit's own step should be played too.",
      () => ({ stepsPastLimit: -1 }),
    ),
    mistake("time-limit-one-over", SLIP_CREDIT, "The run plays one step more than the time limit.", () => ({
      stepsPastLimit: 1,
    })),
  ],
  observe: observeStopping,
};
