// Whether a program takes the course's input, and reads any region from it.

import { quote } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { CODE, lettersOf } from "@simplecity/engine/region/settings";
import type { Evidence } from "../../core/evidence.ts";
import { failureOf } from "../../core/evidence.ts";
import type { InputPart } from "../conversation.ts";
import type { StateMap } from "../read/maps.ts";
import { blocksBeforeFirstMap, type RegionReading, type Trace } from "../read/read.ts";
import {
  baselineOf,
  fixedObservation,
  pictureRows,
  plainTraces,
  type RegionObservation,
  type RegionRule,
  sawTheEnd,
  showsPeople,
} from "./rule.ts";

const INPUT_PARTS: Readonly<Record<InputPart, number>> = {
  "the file's name": 4,
  "the files' form": 3,
  "no questions of its own": 1.5,
  "the corners": 1.5,
};

const INPUT: RegionRule = {
  id: "input",
  component: "reading",
  weight: 4,
  handout:
    "Ask for the configuration file's name, read that file and the layout file that it names, and later ask for X1, Y1, X2 and Y2.",
  dependsOn: [],
  parts: INPUT_PARTS,
  needsNoFreshProbes: true,
  mistakes: [],
  observe({ inputProfile }) {
    if (!inputProfile) return [];
    const { deviations, shownBy } = inputProfile;
    const text = `It ${listed(
      deviations.map((each) => each.text),
      "and",
    )}.`;
    return Object.keys(INPUT_PARTS).map((part) =>
      fixedObservation(part, { run: shownBy }, deviations.some((each) => each.part === part) && text),
    );
  },
};

const FIRST = "it is printed before the first step";
const IN_PLACE = "each cell is in its place";
const BLANKS = "blank cells keep their places";

function initialOf({ states }: Trace): StateMap | undefined {
  return states[0]?.map;
}

function flawIn(
  { handout }: RegionReading,
  { probe }: Trace,
  { flaws, start }: StateMap,
): Evidence | undefined {
  const [flaw] = flaws;
  if (!flaw) return undefined;
  const { grid } = probe.plan;
  const code = grid[flaw.y]?.[flaw.x] as number;
  const right = pictureRows(handout.settings, grid, []);
  const printed = right.map((row, y) =>
    row.map((letter, x) => flaws.find((each) => each.x === x && each.y === y)?.text ?? letter),
  );
  const has = code === CODE.empty ? "a blank" : lettersOf(handout.settings)[code];
  return {
    text: `The first map shows ${quote(flaw.text)} at ${flaw.x},${flaw.y}, where the layout has ${has}.`,
    picture: {
      panels: [
        { title: "Yours", rows: printed },
        { title: "Right", rows: right },
      ],
      marked: flaws.map(({ x, y }) => ({ x, y })),
    },
    line: start,
    step: 0,
  };
}

function observeInitialMap(reading: RegionReading): RegionObservation[] {
  const traces = reading.traces.filter(({ probe }) => !probe.purpose || probe.purpose === "blanks");
  return traces.flatMap((trace): RegionObservation[] => {
    const map = initialOf(trace);
    const hasBlanks = trace.probe.plan.grid.some((row) => row.includes(CODE.empty));
    if (map) {
      const flaw = flawIn(reading, trace, map);
      const parts = !hasBlanks ? [IN_PLACE] : trace.probe.purpose ? [BLANKS] : [IN_PLACE, BLANKS];
      return [fixedObservation(FIRST, trace), ...parts.map((part) => fixedObservation(part, trace, flaw))];
    }
    const how = trace.run.fault
      ? `failed before printing the map. ${failureOf(trace.run)}`
      : "printed no map with the layout's cells in their places.";
    return trace.probe.purpose
      ? [fixedObservation(BLANKS, trace, `Given a layout with blank cells, it ${how}`, { isFailure: true })]
      : [];
  });
}

const INITIAL_MAP: RegionRule = {
  id: "initial-map",
  component: "reading",
  weight: 5,
  handout: "Print the region as it was read, before the first step.",
  dependsOn: [],
  parts: { [FIRST]: 5, [IN_PLACE]: 3, [BLANKS]: 2 },
  mistakes: [],
  observe: observeInitialMap,
  missing(reading) {
    // Where nothing grows, the final map looks like a first one.
    const traces = plainTraces(reading).filter(({ states }) => states.length > 1 || !showsPeople(reading));
    const couldBe = (trace: Trace): boolean => blocksBeforeFirstMap(trace).length > 0;
    return traces.length > 0 && !traces.some(initialOf) && !traces.every(couldBe)
      ? "It does not print the region before the first step."
      : undefined;
  },
};

const SHAPES = { wide: "wider than it is high", high: "higher than it is wide", large: "large" } as const;
const ANY_LAYOUT = "it runs every layout to the end";
/** In a probe of the region's shape, the town is a square of this side in the bottom right corner. */
const TOWN_SIDE = 8;

function inTown(trace: Trace, values: readonly (number | undefined)[]): (number | undefined)[] {
  const { grid } = trace.probe.plan;
  const width = grid[0]?.length ?? 0;
  return values.filter((_, i) => i % width >= width - TOWN_SIDE && i >= (grid.length - TOWN_SIDE) * width);
}

function shapeFault(trace: Trace, baseline: Trace): string | undefined {
  const last = trace.states.at(-1);
  const failure = failureOf(trace.run);
  if (!last)
    return `it ${failure ? `failed before printing the map. ${failure}` : "printed no map with the layout's cells in their places."}`;
  if (!sawTheEnd(trace))
    return sawTheEnd(baseline) ? `it failed, though it ran the same town in a square. ${failure}` : undefined;
  if ((initialOf(trace)?.flaws.length ?? 0) > 0 && initialOf(baseline)?.flaws.length === 0)
    return "its first map has cells that are not the layout's.";
  const people = inTown(trace, last.people);
  const inSquare = inTown(baseline, baseline.states.at(-1)?.people ?? []);
  const at = people.findIndex((count, i) => count !== inSquare[i]);
  const { grid } = trace.probe.plan;
  const cell = `${(grid[0]?.length ?? 0) - TOWN_SIDE + (at % TOWN_SIDE)},${grid.length - TOWN_SIDE + Math.floor(at / TOWN_SIDE)}`;
  if (at >= 0)
    return `the cell at ${cell} ends with a population of ${people[at]}. With the same town in a smaller square, it ends with ${inSquare[at]}.`;
  const [own, other] = [trace, baseline].map(
    (each) => each.pollution && inTown(each, each.pollution.levels).join(),
  );
  if (other && own !== other)
    return `a town's map of pollution ${own ? "differs from the same town's in a smaller square" : "is not printed in its shape"}.`;
  const differs = (["residential", "industrial"] as const).find(
    (zone) =>
      trace.totals[zone] && trace.totals[zone].value !== (baseline.totals[zone] ?? trace.totals[zone]).value,
  );
  return differs && `a town's ${differs} total differs from the same town's in a smaller square.`;
}

function observeShapes(reading: RegionReading): RegionObservation[] {
  const shapes = reading.traces.flatMap((trace): RegionObservation[] => {
    const baseline = trace.probe.purpose === "shape" ? baselineOf(reading, trace) : undefined;
    if (!baseline) return [];
    const height = trace.probe.plan.grid.length;
    const width = trace.probe.plan.grid[0]?.length ?? 0;
    const fault = shapeFault(trace, baseline);
    const part = width > height ? SHAPES.wide : width < height ? SHAPES.high : SHAPES.large;
    return [
      fixedObservation(part, trace, fault && `In a region ${width} wide and ${height} high, ${fault}`, {
        isFailure: true,
      }),
    ];
  });
  // A few failed runs cost this part. They are not marked `isFailure`, so many of them also hold the mark.
  const plain = reading.traces.filter(({ probe }) => !probe.purpose);
  const runs = (plain.length > 1 && plain.some(sawTheEnd) ? plain : [])
    .filter(
      ({ run, parsed, states }) =>
        states.length > 0 ||
        run.fault ||
        parsed.unread.length > 0 ||
        run.output.trim() === "" ||
        reading.traces.some(initialOf),
    )
    .map((trace) => {
      const how = failureOf(trace.run) || "It printed no map with the layout's cells in their places.";
      return fixedObservation(
        ANY_LAYOUT,
        trace,
        !sawTheEnd(trace) && `It runs some regions to the end, but not this one. ${how}`,
      );
    });
  return [...shapes, ...runs];
}

const ANY_RECTANGLE: RegionRule = {
  id: "any-rectangle",
  component: "reading",
  weight: 3,
  handout: "The region can be any rectangle.",
  dependsOn: ["initial-map"],
  parts: { [SHAPES.wide]: 3, [SHAPES.high]: 3, [SHAPES.large]: 2, [ANY_LAYOUT]: 2 },
  mistakes: [],
  observe: observeShapes,
};

export const READING_RULES = [INPUT, INITIAL_MAP, ANY_RECTANGLE];
