// Finds the figures that close a run: the region's totals, and the area's.

import { ZONES } from "@simplecity/engine/region/settings";
import { suppliesOf } from "@simplecity/engine/region/state";
import { areaUnder, pollutionUnder, type RegionModel, type Sums, sumsOf } from "../model.ts";
import { codesOf } from "../plan.ts";
import { breakdownsOf } from "./breakdowns.ts";
import { describe, type FigureSample, type FigureSlot } from "./figure-slot.ts";
import type { PollutionMap } from "./maps.ts";
import type { PrintedNumber } from "./numbers.ts";
import type { ParsedOutput } from "./parsed-output.ts";
import { type PlacingRequest, place, type SlotAssignment } from "./placing.ts";
import { groupBy, shareThat } from "./slots.ts";
import type { PrintedState, StepTimeline } from "./steps.ts";
import { AREA_WORDS, type Subject } from "./words.ts";

const SUMMED = [...ZONES, "pollution", "population"] as const satisfies (keyof Sums)[];

export type Total = keyof Sums | `area-${keyof Sums}`;
const AREA_TOTALS = SUMMED.map((name) => `area-${name}` as const);
export const TOTALS: readonly Total[] = [...SUMMED, ...AREA_TOTALS];

export interface FoundTotals extends Omit<SlotAssignment<Total, TotalSlot>, "placed"> {
  found: Map<ParsedOutput, Partial<Record<Total, PrintedNumber>>>;
}

/** What is known of how one run ended. */
export interface RunEnding extends StepTimeline {
  pollution?: PollutionMap;
  /** The numbers that are already known to be something else. */
  taken: readonly Pick<PrintedNumber, "line" | "place">[];
}

interface Occurrence {
  number: PrintedNumber;
  parsed: ParsedOutput;
  key: string;
  isInArea: boolean;
  /** Whether its line is also printed at earlier steps. */
  recurs: boolean;
}

interface TotalSlot extends FigureSlot<Total> {
  occurrences: Occurrence[];
}

/** If many lines share a pattern, only this many of the last can be totals. */
const MAX_OF_A_PATTERN = 16;
/** A line is part of a list if the number of times that it is printed takes this many different values. */
const MIN_LENGTHS = 4;

function occurrencesOf(parsed: ParsedOutput, { states, maps, labels, taken }: RunEnding): Occurrence[] {
  const from = states.at(-2)?.map?.end ?? 0;
  const lastMap = maps.at(-1)?.end ?? 0;
  // Where it is not known when the corners were typed, the words say where the area begins.
  const asked = parsed.cornersTyped
    ? -1
    : parsed.lines.findIndex((line, i) => i >= lastMap && AREA_WORDS.test(line));
  const isTaken = new Set([...labels, ...taken].map(({ line, place }) => `${line}@${place}`));
  const earlier = groupBy(
    parsed.numbers.filter(({ line }) => line < from),
    ({ slot }) => slot,
  );
  const seen = new Map<string, number>();
  return parsed.numbers.toReversed().flatMap((number) => {
    const { line, slot, place, isAlone } = number;
    if (line < from || isTaken.has(`${line}@${place}`)) return [];
    const isInArea = (parsed.cornersTyped?.[line] ?? 0) > 0 || (asked >= 0 && line >= asked);
    const kind = `${slot}/${isInArea}`;
    const count = (seen.get(kind) ?? 0) + 1;
    seen.set(kind, count);
    const recurs = !isAlone && !isInArea && (earlier.get(slot)?.length ?? 0) > 1;
    return count > MAX_OF_A_PATTERN ? [] : { number, parsed, key: `${kind}/${count}`, isInArea, recurs };
  });
}

function expectedOf(
  { plan }: ParsedOutput,
  { states, labels, pollution }: RunEnding,
  model: RegionModel,
): Omit<FigureSample<Total>, "value"> {
  const { grid, corners, timeLimit, refreshRate } = plan;
  const { people, totals, step = 0 } = states.at(-1) as PrintedState;
  const right = pollutionUnder(model, grid, people);
  const maps = pollution ? [pollution.levels.map((level, i) => level ?? right[i]), right] : [right];
  const area = areaUnder(model, corners);
  const turned = { x: area.y, y: area.x, width: area.height, height: area.width };
  const whole = maps.map((levels) => sumsOf(grid, people, levels));
  const within = [area, turned, { ...area, width: area.width - 1, height: area.height - 1 }].flatMap((rect) =>
    maps.map((levels) => sumsOf(grid, people, levels, rect)),
  );
  const codes = codesOf(grid);
  const width = grid[0]?.length ?? 0;
  const counts = [1, 2, 3, 4, 5].flatMap((code) => [
    codes.filter((each) => each === code).length,
    codes.filter((each, i) => each === code && people[i]).length,
  ]);
  const sizes = [
    width,
    grid.length,
    width - 1,
    grid.length - 1,
    codes.length,
    area.width,
    area.height,
    area.width * area.height,
  ];
  const supplies = Object.values(suppliesOf({ rules: model, totals }));
  const times = [timeLimit, refreshRate, step, step + 1, labels.at(-1)?.value ?? 0];
  const otherValues = [...times, ...sizes, ...corners, ...counts, ...supplies];
  return {
    expected: Object.fromEntries(
      SUMMED.flatMap((name) => [
        [name, whole.map((sums) => sums[name])],
        [`area-${name}`, within.map((sums) => sums[name])],
      ]),
    ) as Record<Total, number[]>,
    otherValues: () => otherValues,
  };
}

/** The slots of a line that is printed once for each of a varying number of things, such as the people in a cell. */
function listsIn(slots: readonly TotalSlot[]): TotalSlot[] {
  const byLine = groupBy(slots, ({ key }) => key.slice(0, key.lastIndexOf("/")));
  return [...byLine.values()].flatMap((alike) => {
    const all = alike
      .flatMap(({ occurrences }) => occurrences)
      .filter(({ parsed }) => !parsed.conversation.probe.outside);
    const counts = new Set([...groupBy(all, ({ parsed }) => parsed).values()].map(({ length }) => length));
    // Numbers with no words may be any mixture of lists and totals.
    return counts.size >= MIN_LENGTHS && /\p{L}/u.test(all[0]?.number.slot ?? "") ? alike : [];
  });
}

export function readTotals(
  endings: ReadonlyMap<ParsedOutput, RunEnding>,
  model: RegionModel,
  subjectsOf: (label: string) => Subject[],
  request: Pick<PlacingRequest<Total, TotalSlot>, "isOneRun" | "answers">,
): FoundTotals {
  const ended = [...endings].filter(([, { states }]) => states.length > 0);
  const all = ended.flatMap(([parsed, ending]) => occurrencesOf(parsed, ending));
  // If some steps have no map, the last map may not be the final state, so such runs are not used.
  const expected = new Map(
    ended
      .filter(
        ([{ plan, conversation }]) =>
          request.isOneRun || (plan.refreshRate === 1 && !conversation.probe.outside),
      )
      .map(([parsed, ending]) => [parsed, expectedOf(parsed, ending, model)]),
  );
  const runsWith = (isInArea: boolean): number =>
    new Set(
      all.flatMap((each) => (each.isInArea === isInArea && expected.has(each.parsed) ? each.parsed : [])),
    ).size;
  const runs = [runsWith(false), runsWith(true)];
  const isTimed = ended.some(([{ cornersTyped }]) => cornersTyped) || runs[1] !== 0;
  const slots = [...groupBy(all, ({ key }) => key)].map(([key, occurrences]): TotalSlot => {
    const samples = occurrences.flatMap(({ parsed, number: { value } }) => {
      const known = expected.get(parsed);
      return known ? { value, ...known } : [];
    });
    const shown = occurrences.find(({ number }) => number.value > 1) ?? (occurrences[0] as Occurrence);
    const { isInArea } = shown;
    const isUsual = samples.length >= (runs[Number(isInArea)] as number) / 4;
    // What is printed before the corners are typed cannot be about the area.
    const canBe = isInArea ? [...AREA_TOTALS, ...SUMMED] : shown.parsed.cornersTyped ? SUMMED : TOTALS;
    return {
      key,
      occurrences,
      samples,
      ...describe(shown.parsed, shown.number, subjectsOf),
      canBe: isUsual ? canBe : [],
      isRegular: isUsual && shareThat(occurrences, ({ recurs }) => recurs) < 0.5,
      liesFor: (name) =>
        samples.length > 0 &&
        (name.startsWith("area-") === isInArea ||
          (!isTimed && !request.isOneRun && subjectsOf(shown.number.label).length === 0)),
    };
  });
  const subjects = new Map(TOTALS.map((name) => [name, name.replace("area-", "") as Subject]));
  const { placed, ...unplaced } = place({
    ...request,
    slots,
    subjects,
    others: (found) => [...breakdownsOf(slots, found), ...listsIn(slots)],
  });
  const figuresOf = (parsed: ParsedOutput): Partial<Record<Total, PrintedNumber>> =>
    Object.fromEntries(
      [...placed].flatMap(([name, own]) => {
        const found = own.flatMap(({ occurrences }) => occurrences).find((each) => each.parsed === parsed);
        return found ? [[name, found.number]] : [];
      }),
    );
  return { found: new Map([...endings.keys()].map((parsed) => [parsed, figuresOf(parsed)])), ...unplaced };
}
