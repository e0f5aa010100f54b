// Judges the area's totals against the program's own maps.

import { covers } from "@simplecity/engine";
import { ZONES } from "@simplecity/engine/region/settings";
import { failureOf } from "../../core/evidence.ts";
import { mistake, PLAYABLE, type RegionMistake, SLIP_CREDIT } from "../mistakes.ts";
import { areaUnder, pollutionUnder, type RegionModel, type Sums, sumsOf } from "../model.ts";
import type { PrintedNumber } from "../read/numbers.ts";
import type { RegionReading, Trace } from "../read/read.ts";
import type { PrintedState } from "../read/steps.ts";
import {
  fixedObservation,
  pictureRows,
  plainTraces,
  quotedLine,
  type RegionObservation,
  type RegionRule,
  showsPeople,
  WITH_POPULATIONS,
} from "./rule.ts";
import { withEndShown } from "./transitions.ts";

export const NAMES = [...ZONES, "pollution", "population"] as const;
export const CORNERS = 4;
export const ANSWERS = "it answers for the area between the corners";

function trimmed(id: RegionMistake["id"], side: "width" | "height", what: string): RegionMistake {
  return mistake(
    id,
    SLIP_CREDIT,
    `The area leaves out its last ${what}. Both corners should be part of it.`,
    ({ area }) => ({
      area: (first, second) => ({ ...area(first, second), [side]: area(first, second)[side] - 1 }),
    }),
  );
}

export function figuresOf({ totals }: Trace): PrintedNumber[] {
  return NAMES.flatMap((name) => totals[`area-${name}`] ?? []);
}

export function cornersTyped({ parsed }: Trace): number | undefined {
  return parsed.cornersTyped?.at(-1);
}

/**
 * Returns the pollution maps that the area's pollution may be summed from: the program's own and the right one.
 * It returns none if the program's map is not fully known, or disagrees with its total.
 */
function levelsFor({ handout }: RegionReading, trace: Trace): number[][] {
  const { people } = trace.states.at(-1) as PrintedState;
  const { grid } = trace.probe.plan;
  const right = pollutionUnder(handout, grid, people);
  const printed = trace.pollution?.levels;
  const own = printed?.map((level, i) => level ?? (right[i] as number)) ?? right;
  const total = trace.totals.pollution?.value;
  const isKnown = !printed?.includes(undefined) || String(own) === String(right);
  const agrees = total === undefined ? printed !== undefined : total === sumsOf(grid, people, own).pollution;
  return isKnown && agrees ? [own, right] : [];
}

function observeTotals(reading: RegionReading): RegionObservation[] {
  const { handout, absent } = reading;
  const traces = showsPeople(reading)
    ? withEndShown(
        plainTraces(reading).filter((trace) => figuresOf(trace).length > 0),
        () => true,
      )
    : [];
  const seen = traces.flatMap((trace): RegionObservation[] => {
    const { grid, corners } = trace.probe.plan;
    const { people } = trace.states.at(-1) as PrintedState;
    const maps = levelsFor(reading, trace);
    const within = (model: RegionModel): Sums[] =>
      (maps.length > 0 ? maps : [[]]).map((levels) =>
        sumsOf(grid, people, levels, areaUnder(model, corners)),
      );
    const right = within(handout)[0] as Sums;
    const whole = sumsOf(grid, people, maps[0] ?? []);
    const [x1, y1, x2, y2] = corners;
    const given =
      (cornersTyped(trace) ?? CORNERS) < CORNERS
        ? `It asked for fewer than two corners of the area from ${x1},${y1} to ${x2},${y2}, and`
        : `For the area from ${x1},${y1} to ${x2},${y2} it`;
    const marked = grid.flatMap((row, y) =>
      row.flatMap((_, x) => (covers(areaUnder(handout, corners), x, y) ? { x, y } : [])),
    );
    const picture = {
      panels: [{ title: "Yours", rows: pictureRows(handout.settings, grid, people) }],
      marked,
    };
    // If the program prints only the sum of the zones, that sum still shows which area it used.
    const judged = NAMES.filter(
      (name) => name !== "population" || ZONES.every((zone) => absent.has(`area-${zone}`)),
    );
    return judged.flatMap((name): RegionObservation[] => {
      const figure = trace.totals[`area-${name}`];
      if (!figure)
        return name !== "population" && absent.has(`area-${name}`)
          ? [
              fixedObservation(
                name,
                trace,
                `It never prints the area's ${name} total${trace.totals["area-population"] && name !== "pollution" ? ", only that of all zones together" : ""}.`,
              ),
            ]
          : [];
      const text = `${given} printed ${quotedLine(trace, figure.line)}. On its own map that adds up to ${right[name]}.`;
      const evidence: RegionObservation["evidence"] = () => ({ text, picture, line: figure.line });
      if (name === "pollution" && maps.length === 0) return [fixedObservation(name, trace)];
      const holds: RegionObservation["holds"] = (model) =>
        within(model).some((sums) => sums[name] === figure.value);
      const isPart = figure.value > 0 && figure.value < whole[name];
      const assumes = name === "pollution" || name === "population" ? [] : ([["zone-totals", name]] as const);
      return [
        {
          part: name === "population" ? ANSWERS : name,
          run: trace.run,
          holds,
          assumes: absent.has(name) ? [] : assumes,
          isConclusive: right[name] > 0,
          evidence,
        },
        ...(isPart && name !== "population" ? [fixedObservation(ANSWERS, trace)] : []),
      ];
    });
  });
  const failed = plainTraces(reading).filter(
    (trace) => trace.run.fault && cornersTyped(trace) && figuresOf(trace).length === 0,
  );
  return [
    ...seen,
    ...failed.map((trace) =>
      fixedObservation(
        ANSWERS,
        trace,
        `Given corners inside the region, it failed. ${failureOf(trace.run)}`,
        {
          isFailure: true,
        },
      ),
    ),
  ];
}

export function isNeverAsked({ traces, absent }: RegionReading): boolean {
  return NAMES.every((name) => absent.has(`area-${name}`)) && !traces.some(cornersTyped);
}

export const AREA_TOTALS: RegionRule = {
  id: "area-totals",
  component: "analysis",
  weight: 4,
  handout:
    "Print each zone's population and the pollution within the area, both corners included. x is the column and y the row. The corners may come in either order, though marking gives the top left one first.",
  dependsOn: [
    WITH_POPULATIONS,
    "zone-totals",
    "residential-power",
    "industrial-power",
    "commercial-power",
    "workers",
    "goods",
  ],
  parts: { residential: 1.5, industrial: 1.5, commercial: 1.5, pollution: 2, [ANSWERS]: 3.5 },
  mistakes: [
    PLAYABLE.cornerAxesSwapped,
    PLAYABLE.areaExcludesFarEdge,
    trimmed("area-excludes-last-column", "width", "column"),
    trimmed("area-excludes-last-row", "height", "row"),
  ],
  observe: observeTotals,
  missing(reading) {
    if (!NAMES.every((name) => reading.absent.has(`area-${name}`))) return undefined;
    return isNeverAsked(reading)
      ? "It never prints the totals of an area."
      : "It asks for an area, but never prints its totals.";
  },
};
