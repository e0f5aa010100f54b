// Judges whether a program refuses corners that lie outside the region, and accepts those inside.
import { isInside } from "@simplecity/engine";
import { failureOf } from "../../core/evidence.ts";
import { areaUnder, sumsOf } from "../model.ts";
import { type Probe, type ProbeTools, SMALL_SIDE, town } from "../probes/probe.ts";
import type { PrintedNumber } from "../read/numbers.ts";
import type { RegionReading, Trace } from "../read/read.ts";
import type { PrintedState } from "../read/steps.ts";
import { ANSWERS, CORNERS, cornersTyped, figuresOf, isNeverAsked, NAMES } from "./area-totals.ts";
import {
  fixedObservation,
  plainTraces,
  quotedLine,
  type RegionObservation,
  type RegionRule,
} from "./rule.ts";

const REFUSES = "corners far outside are refused";
const EDGE = "so is one just past the edge, or below 0";
const AGAIN = "it then asks again";
const INSIDE = "corners inside are accepted";

/** The first of the area's figures, wherever in the run it came. */
function firstAnswer({ traces }: RegionReading, trace: Trace): PrintedNumber | undefined {
  const slots = new Set(traces.flatMap(figuresOf).map(({ slot }) => slot));
  return trace.parsed.numbers.find(
    ({ slot, line }) =>
      slots.has(slot) &&
      (trace.parsed.cornersTyped?.[line] ?? 0) > 0 &&
      line > (trace.maps.at(-1)?.start ?? 0),
  );
}

function observeOutside(
  reading: RegionReading,
  trace: Trace,
  outside: readonly number[],
): RegionObservation[] {
  const { grid, corners } = trace.probe.plan;
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = outside;
  const given = `Given the corners ${x1},${y1} and ${x2},${y2} in a region of ${grid.length} by ${grid.length}`;
  const part = Math.max(x2, y2) > grid.length ? REFUSES : EDGE;
  const typed = cornersTyped(trace);
  if (typed === undefined) {
    // If all the input was given at once, only the totals show which corners the program used.
    const { people } = trace.states.at(-1) as PrintedState;
    const named = NAMES.filter((name) => name !== "pollution" && trace.totals[`area-${name}`]);
    const holds: RegionObservation["holds"] = (model) =>
      named.length > 0 &&
      named.every(
        (name) =>
          trace.totals[`area-${name}`]?.value === sumsOf(grid, people, [], areaUnder(model, corners))[name],
      );
    const text = `${given}, and then corners inside it, it did not answer for those.`;
    return [part, AGAIN].map((each) =>
      fixedObservation(each, trace, text, { holds, assumes: [["area-totals"]], isFailure: true }),
    );
  }
  if (typed === 0) return [];
  const answer = firstAnswer(reading, trace);
  const before = answer && trace.parsed.cornersTyped?.[answer.line];
  const roundSize = Math.min(
    CORNERS,
    Math.max(...plainTraces(reading).map((each) => cornersTyped(each) ?? 0), 1),
  );
  // A program that reads only one corner may never be given the invalid number.
  if (outside.slice(0, roundSize).every((value) => value >= 0 && value < grid.length)) return [];
  const isAskedAgain =
    typed > roundSize ||
    trace.parsed.conversation.isLeftWaiting ||
    trace.parsed.conversation.exchanges?.at(-1)?.corners === 0;
  if (answer && before !== undefined && before <= roundSize && !(before < roundSize && typed > roundSize))
    return [
      fixedObservation(
        part,
        trace,
        { text: `${given}, it printed ${quotedLine(trace, answer.line)}.`, line: answer.line },
        { isFailure: true },
      ),
    ];
  if (trace.run.fault && !isAskedAgain)
    return [
      fixedObservation(part, trace, `${given}, it failed. ${failureOf(trace.run)}`, { isFailure: true }),
    ];
  return [
    fixedObservation(part, trace),
    fixedObservation(AGAIN, trace, !isAskedAgain && `${given}, it ended without asking again.`, {
      isFailure: true,
    }),
  ];
}

function observeBounds(reading: RegionReading): RegionObservation[] {
  const answered = plainTraces(reading).filter((trace) => figuresOf(trace).length > 0);
  const outside = reading.traces.flatMap((trace) =>
    trace.probe.outside && trace.states.length > 0 ? observeOutside(reading, trace, trace.probe.outside) : [],
  );
  const far = reading.traces.filter(
    (trace) => trace.probe.purpose === "shape" && cornersTyped(trace) && answered.length > 0,
  );
  const inside = far.map((trace) => {
    const { grid, corners } = trace.probe.plan;
    const size = { width: grid[0]?.length ?? 0, height: grid.length };
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = corners;
    const text = `In a region ${size.width} wide and ${size.height} high, it gave no totals for the corners ${x1},${y1} and ${x2},${y2}.`;
    const holds: RegionObservation["holds"] = (model) =>
      figuresOf(trace).length > 0 || !isInside(size, model.corner({ x: x2, y: y2 }));
    return fixedObservation(INSIDE, trace, text, {
      holds,
      assumes: [["any-rectangle"], ["area-totals", ANSWERS], ["area-totals", "residential"]],
      isFailure: true,
    });
  });
  const asked = answered[0] ?? plainTraces(reading).find(cornersTyped);
  return [...outside, ...inside, ...(asked ? [fixedObservation(INSIDE, asked)] : [])];
}

function outsideProbes(tools: ProbeTools): Probe[] {
  const side = SMALL_SIDE;
  const outsides = tools.isFresh
    ? [[1, 1, 3, side]]
    : [
        [1, 1, side, 3],
        [-2, 1, 3, 3],
        [side + 7, side + 7, side + 9, side + 9],
      ];
  return outsides.map((outside) =>
    tools.probe(
      "a corner outside the region",
      town(tools.rng, side),
      { purpose: "area-bounds", wantsArea: true, outside },
      { timeLimit: 5 },
    ),
  );
}

export const AREA_BOUNDS: RegionRule = {
  id: "area-bounds",
  component: "analysis",
  weight: 2,
  handout: "Accept any corners inside the region, and ask again if one is outside.",
  dependsOn: ["area-totals", "any-rectangle", "zone-totals"],
  parts: { [REFUSES]: 4, [EDGE]: 2, [AGAIN]: 3, [INSIDE]: 1 },
  mistakes: [],
  probes: outsideProbes,
  observe: observeBounds,
  missing: (reading) =>
    isNeverAsked(reading) && reading.traces.length > 1 ? "It never asks for an area's corners." : undefined,
};
