// Works out which step each of a program's maps shows. The step numbers are the slot that counts up by one,
// whatever its label.

import { ZONES, zoneOf } from "@simplecity/engine/region/settings";
import type { Totals } from "@simplecity/engine/region/state";
import { codesOf } from "../plan.ts";
import type { StateMap } from "./maps.ts";
import { type PrintedNumber, patternOf } from "./numbers.ts";
import type { ParsedOutput } from "./parsed-output.ts";
import { groupBy, shareThat, sumOfKnown } from "./slots.ts";
import { FINAL_WORDS, OTHER_FIGURE, STEP_WORDS } from "./words.ts";

/** The region as the program printed it at some moment. */
export interface PrintedState {
  /** Each cell's population, row by row. */
  people: number[];
  totals: Totals;
  /** How many steps had been played, if that is known. */
  step?: number;
  /** Whether exactly one step lies between the state before and this one. */
  isNext: boolean;
  /** The map that first showed it. Undefined for the initial state, if that was not printed. */
  map?: StateMap;
}

export interface TimedMap extends StateMap {
  state: PrintedState;
  /** The step number that it was printed with. */
  label?: PrintedNumber;
  /** How many steps had been played, if that is known. */
  step?: number;
  /** Whether it is the final map, and not the map of a step. */
  isFinal: boolean;
}

export interface StepTimeline {
  /** The step numbers that were printed. */
  labels: PrintedNumber[];
  /** Whether a step's number comes after what is printed for the step. */
  isLabelBelow: boolean;
  maps: TimedMap[];
  /** The first is the empty region, and each differs from the one before. There are none if no map was read. */
  states: PrintedState[];
}

export function totalsOf(codes: readonly number[], people: readonly number[]): Totals {
  const totals = Object.fromEntries(ZONES.map((zone) => [zone, 0])) as Totals;
  for (const [i, code] of codes.entries()) {
    const zone = zoneOf(code);
    if (zone) totals[zone] += people[i] ?? 0;
  }
  return totals;
}

export function isSameMap(one: readonly number[], other: readonly number[]): boolean {
  return one.every((count, i) => count === other[i]);
}

/** The numbers that could count steps, by slot. Those alone on a line are told apart by their order between two grids. */
function countersOf(parsed: ParsedOutput): Map<string, PrintedNumber[]> {
  const alone = parsed.numbers.filter(({ isAlone }) => isAlone);
  const gaps = [
    ...groupBy(alone, ({ line }) => String(parsed.grids.findIndex(({ start }) => start > line))).values(),
  ];
  const orders = gaps.flatMap((gap) =>
    gap.flatMap((number, i) => [
      { number, key: `after ${i}` },
      { number, key: `before ${gap.length - i}` },
    ]),
  );
  const others = parsed.numbers.flatMap((number) => (number.isAlone ? [] : { number, key: number.slot }));
  return new Map(
    [...groupBy([...others, ...orders], ({ key }) => key)].map(([key, all]) => [
      key,
      all.map(({ number }) => number),
    ]),
  );
}

/** Keeps the numbers of a slot that go up as step numbers would. */
function rising({ plan }: ParsedOutput, numbers: readonly PrintedNumber[]): PrintedNumber[] {
  const kept: PrintedNumber[] = [];
  for (const number of numbers) {
    const rise = number.value - (kept.at(-1)?.value ?? -1);
    if (rise > 0 && rise <= plan.refreshRate + (kept.length > 0 ? 0 : 2)) kept.push(number);
  }
  return kept;
}

function labelsOf(
  outputs: readonly ParsedOutput[],
  mapsOf: (parsed: ParsedOutput) => StateMap[],
): Map<ParsedOutput, PrintedNumber[]> {
  const counters = new Map(outputs.map((parsed) => [parsed, countersOf(parsed)]));
  const everyStep = outputs.filter(({ plan }) => plan.refreshRate === 1);
  const usableOutputs = everyStep.length > 0 ? everyStep : outputs;
  const slots = [
    ...new Set(usableOutputs.flatMap((parsed) => [...(counters.get(parsed)?.keys() ?? [])])),
  ].map((key) => {
    const runs = usableOutputs.map((parsed) => ({ parsed, all: counters.get(parsed)?.get(key) ?? [] }));
    // A run's closing lines may look like a step's too, so numbers after the last step are not counted.
    const count = sumOfKnown(
      runs.map(
        ({ parsed, all }) => all.indexOf(rising(parsed, all).at(-1) as PrintedNumber) + 1 || all.length,
      ),
    );
    const inOrder = sumOfKnown(runs.map(({ parsed, all }) => rising(parsed, all).length));
    const { label, isAlone } = runs.flatMap(({ all }) => all)[0] as PrintedNumber;
    const isNamed = STEP_WORDS.test(label) && !OTHER_FIGURE.test(label);
    const counts = runs.some(({ parsed, all }) => rising(parsed, all).length > 2);
    const isCounter = inOrder >= 0.9 * count && (counts || (isNamed && outputs.length === 1));
    return { key, isAlone, fitness: isCounter ? inOrder * (isNamed ? 2 : 1) : 0, inOrder };
  });
  const [best] = slots.sort((a, b) => b.fitness - a.fitness);
  const changes = sumOfKnown(usableOutputs.map((parsed) => mapsOf(parsed).length - 3));
  const isFound = best && best.fitness > 0 && best.inOrder >= changes / 2;
  return new Map(
    outputs.map((parsed) => {
      const isTrusted = isFound && !(best.isAlone && parsed.plan.refreshRate > 1);
      return [parsed, isTrusted ? rising(parsed, counters.get(parsed)?.get(best.key) ?? []) : []];
    }),
  );
}

/** For each map, the step number between it and the map before, or the map after. */
function labelled(
  maps: readonly StateMap[],
  labels: readonly PrintedNumber[],
  isBelow: boolean,
): (PrintedNumber | undefined)[] {
  return maps.map(({ start, end }, i) =>
    isBelow
      ? labels.find(({ line }) => line >= end && line < (maps[i + 1]?.start ?? Number.POSITIVE_INFINITY))
      : labels.findLast(({ line }) => line <= start && line >= (maps[i - 1]?.end ?? 0)),
  );
}

/**
 * Whether step numbers come below their maps. It picks the side on which each new map has its own number, and
 * in a tie the side on which the first step is step 1.
 */
function areLabelsBelow(runs: readonly { maps: StateMap[]; labels: PrintedNumber[] }[]): boolean {
  const faultsIf = (isBelow: boolean): number =>
    sumOfKnown(
      runs.map(({ maps, labels }) => {
        const own = labelled(maps, labels, isBelow);
        const news = [...maps.keys()].filter((i) =>
          maps[i]?.people.some((count, at) => count !== (maps[i - 1]?.people[at] ?? 0)),
        );
        return (
          news.filter((i) => !own[i]).length +
          (news.length > 0 && own[news[0] as number]?.value !== 1 ? 0.01 : 0)
        );
      }),
    );
  return faultsIf(true) < faultsIf(false);
}

function timelineOf(
  parsed: ParsedOutput,
  printed: readonly StateMap[],
  labels: PrintedNumber[],
  isLabelBelow: boolean,
  hasLabels: boolean,
): StepTimeline {
  const { grid, refreshRate } = parsed.plan;
  const codes = codesOf(grid);
  const empty = codes.map(() => 0);
  const own = labelled(printed, labels, isLabelBelow);
  const firstGrown = printed.findIndex(({ people }) => people.some(Boolean));
  // Some programs call their first step 0, and some call the empty region step 1.
  const firstLabel = own[firstGrown]?.value;
  const offset =
    firstLabel === 0
      ? 1
      : firstLabel === 2 &&
          own[firstGrown - 1]?.value === 1 &&
          printed[firstGrown]?.people.every((count) => count < 2)
        ? -1
        : 0;
  const stepHeading = patternOf(printed[Math.max(1, firstGrown)]?.heading ?? "");
  const states: PrintedState[] = [{ people: empty, totals: totalsOf(codes, empty), step: 0, isNext: false }];
  const lastOther = printed.findLastIndex(({ people }) => !isSameMap(people, printed.at(-1)?.people ?? []));
  let step: number | undefined = 0;
  // A menu may print the final map again.
  let isFinal = false;
  const maps = printed.map((map, i): TimedMap => {
    const last = states.at(-1) as PrintedState;
    const isSame = isSameMap(map.people, last.people);
    const isLast = i > lastOther;
    // An unlabelled number above an unchanged last map may be a total that happens to equal the next step
    // number.
    if (isSame && i === printed.length - 1 && !/\p{L}/u.test(own[i]?.slot ?? "")) own[i] = undefined;
    const isSetApart =
      (FINAL_WORDS.test(map.lead) && !FINAL_WORDS.test(printed[lastOther]?.lead ?? "")) ||
      (i === printed.length - 1 && (hasLabels ? !own[i] : isSame || patternOf(map.heading) !== stepHeading));
    isFinal ||=
      i > 0 &&
      isLast &&
      (isSetApart ||
        (i === printed.length - 1 &&
          refreshRate > 1 &&
          i > firstGrown &&
          patternOf(map.heading) !== stepHeading));
    const label = isFinal && !(refreshRate === 1 && !isSame) ? undefined : own[i];
    const isUnbroken = !parsed.unread.some(
      ({ start }) =>
        start >= (printed[i - 1]?.end ?? 0) &&
        start < map.start &&
        !isSame &&
        !hasLabels &&
        parsed.unread.length < printed.length / 2,
    );
    const counted =
      !hasLabels && refreshRate === 1 && !isFinal && isUnbroken && step !== undefined && (i > 0 || !isSame);
    const now = label ? label.value + offset : counted ? (step as number) + 1 : isSame ? step : undefined;
    if (!isSame)
      states.push({
        people: map.people,
        totals: totalsOf(codes, map.people),
        step: now,
        isNext: step !== undefined && now === step + 1,
        map,
      });
    else if (i === 0) last.map = map;
    step = isSame && states.length === 1 && offset > 0 ? 0 : now;
    return { ...map, state: states.at(-1) as PrintedState, step, label, isFinal };
  });
  // An unlabelled number with no map is not a step number, even if it happens to be the next one.
  const isSure = (label: PrintedNumber): boolean =>
    refreshRate > 1 || /\p{L}/u.test(label.slot) || maps.some((map) => map.label === label);
  return { labels: labels.filter(isSure), isLabelBelow, maps, states: printed.length > 0 ? states : [] };
}

export function readSteps(
  outputs: readonly ParsedOutput[],
  mapsOf: (parsed: ParsedOutput) => StateMap[],
): Map<ParsedOutput, StepTimeline> {
  const labels = labelsOf(outputs, mapsOf);
  const runs = outputs.map((parsed) => ({ parsed, maps: mapsOf(parsed), labels: labels.get(parsed) ?? [] }));
  const isBelow = areLabelsBelow(runs.filter(({ parsed }) => parsed.plan.refreshRate === 1));
  const hasLabels = shareThat(runs, (run) => run.labels.length > 0) > 0;
  return new Map(
    runs.map((run) => [run.parsed, timelineOf(run.parsed, run.maps, run.labels, isBelow, hasLabels)]),
  );
}
