// Finds the workers and goods that a program prints at each step.
import type { Supplies } from "@simplecity/engine/region/land";
import { suppliesOf } from "@simplecity/engine/region/state";
import { pollutionUnder, type RegionModel } from "../model.ts";
import type { Plan } from "../plan.ts";
import { describe, type FigureSample, type FigureSlot } from "./figure-slot.ts";
import type { PrintedNumber } from "./numbers.ts";
import type { ParsedOutput } from "./parsed-output.ts";
import { type PlacingRequest, place, type SlotAssignment } from "./placing.ts";
import { groupBy, shareThat, sumOfKnown } from "./slots.ts";
import type { PrintedState, StepTimeline } from "./steps.ts";
import type { Subject } from "./words.ts";

export type SupplyName = keyof Supplies;
export const SUPPLY_NAMES: readonly SupplyName[] = ["workers", "goods"];

export interface StepFigure extends Pick<PrintedNumber, "line" | "place" | "value"> {
  /** The step number that it was printed with. */
  step?: PrintedNumber;
  /** Undefined for a step whose map was not printed. */
  state?: PrintedState;
}

export interface StepFigures extends Omit<SlotAssignment<SupplyName, StepSlot>, "placed"> {
  found: Map<ParsedOutput, Record<SupplyName, StepFigure[]>>;
}

interface Occurrence {
  number: PrintedNumber;
  parsed: ParsedOutput;
  key: string;
  step?: PrintedNumber;
  /** The maps that it could be about: its own step's, the one above it and the one below. */
  states: readonly (PrintedState | undefined)[];
}

interface StepSlot extends FigureSlot<SupplyName> {
  occurrences: Occurrence[];
  /** The index in an occurrence's `states` of the map that this slot is about. */
  side: number;
}

type Known = Omit<FigureSample<SupplyName>, "value">;

function occurrencesOf(parsed: ParsedOutput, { labels, isLabelBelow, maps }: StepTimeline): Occurrence[] {
  const isEveryStep = parsed.plan.refreshRate === 1;
  const stepMaps = maps.filter(({ isFinal, label }) => !isFinal || label);
  const end = Math.max(
    maps.find((map) => !stepMaps.includes(map))?.start ?? parsed.lines.length,
    labels.at(-1)?.line ?? 0,
  );
  const stateAt = new Map(maps.map(({ label, state }) => [label, state]));
  const seen = new Map<string, number>();
  const occurrences: Occurrence[] = [];
  let nextLabel = 0;
  let nextMap = 0;
  for (const number of parsed.numbers) {
    const { line, slot, isAlone } = number;
    while ((labels[nextLabel]?.line ?? Number.POSITIVE_INFINITY) < line + Number(!isLabelBelow)) nextLabel++;
    while ((stepMaps[nextMap]?.start ?? Number.POSITIVE_INFINITY) <= line) nextMap++;
    const step = labels[nextLabel - Number(!isLabelBelow)];
    if (line > end || step === number || (labels.length > 0 && !step)) continue;
    // The same line may come twice in a step, for two figures.
    const block = `${slot}/${step ? step.line : isAlone || isEveryStep ? nextMap : line}`;
    const count = (seen.get(block) ?? 0) + 1;
    seen.set(block, count);
    const [above, below] = isEveryStep ? [stepMaps[nextMap - 1]?.state, stepMaps[nextMap]?.state] : [];
    occurrences.push({
      number,
      parsed,
      step,
      key: `${slot}/${count}`,
      states: [step ? stateAt.get(step) : above, above, below],
    });
  }
  return occurrences;
}

function knownAt(model: RegionModel, { grid, timeLimit }: Plan, { totals, people }: PrintedState): Known {
  const { workers, goods } = suppliesOf({ rules: model, totals });
  const oneEach = totals.residential - totals.industrial - totals.commercial;
  let otherValues: number[] | undefined;
  return {
    expected: { workers: [workers, oneEach], goods: [goods] },
    otherValues() {
      otherValues ??= [
        sumOfKnown(Object.values(totals)),
        totals.commercial,
        sumOfKnown(pollutionUnder(model, grid, people)),
        timeLimit,
        grid.length,
      ];
      return otherValues;
    },
  };
}

/** Finds which neighboring map a slot's numbers agree with most, and returns the samples for that map. */
function sideOf(
  occurrences: readonly Occurrence[],
  known: ReadonlyMap<PrintedState, Known>,
): Pick<StepSlot, "side" | "samples"> {
  const sides = [0, 1, 2].map((side) => {
    const samples: FigureSample<SupplyName>[] = [];
    for (const { number, states } of occurrences) {
      const there = known.get(states[side] as PrintedState);
      if (there)
        samples.push({ value: number.value, expected: there.expected, otherValues: there.otherValues });
    }
    const shares = SUPPLY_NAMES.map((supply) =>
      shareThat(samples, ({ value, expected }) => expected[supply].includes(value)),
    );
    return { side, samples, agreement: Math.max(...shares) };
  });
  const best = sides.reduce((one, other) => (other.agreement > one.agreement ? other : one));
  // A mostly wrong figure agrees with some map by chance, so it stays with its own step unless the match is
  // clear.
  const isClear = best.samples.length > 2 && best.agreement > 0.5;
  return isClear || !occurrences.some(({ step }) => step) ? best : (sides[0] as typeof best);
}

/** Each step's figure comes from the surest slot that has one. */
function figuresIn(slots: readonly StepSlot[]): Map<ParsedOutput, StepFigure[]> {
  const figures = new Map<ParsedOutput, StepFigure[]>();
  const filledBy = new Map<object | undefined, StepSlot>();
  for (const slot of slots)
    for (const { number, parsed, step, states } of slot.occurrences) {
      const { line, place, value } = number;
      const state = states[slot.side];
      if ((filledBy.get(step ?? state) ?? slot) !== slot) continue;
      filledBy.set(step ?? state, slot);
      figures.set(parsed, figures.get(parsed) ?? []);
      figures.get(parsed)?.push({ line, place, value, step, state });
    }
  for (const own of figures.values()) own.sort((a, b) => a.line - b.line);
  return figures;
}

export function readStepFigures(
  timelines: ReadonlyMap<ParsedOutput, StepTimeline>,
  model: RegionModel,
  subjectsOf: (label: string) => Subject[],
  request: Pick<PlacingRequest<SupplyName, StepSlot>, "isOneRun" | "answers">,
): StepFigures {
  const runs = [...timelines];
  const known = new Map(
    runs.flatMap(([{ plan }, { states }]) =>
      states.map((state) => [state, knownAt(model, plan, state)] as const),
    ),
  );
  const steps = sumOfKnown(
    runs.map(([{ plan }, { states }]) =>
      plan.refreshRate === 1 || request.isOneRun ? states.length - 1 : 0,
    ),
  );
  const all = runs.flatMap(([parsed, timeline]) => occurrencesOf(parsed, timeline));
  const slots = [...groupBy(all, ({ key }) => key)].map(([key, occurrences]): StepSlot => {
    const { number, parsed } =
      occurrences.find((each) => each.number.value > 1) ?? (occurrences[0] as Occurrence);
    const isRegular = occurrences.length >= steps / 2;
    return {
      ...sideOf(occurrences, known),
      ...describe(parsed, number, subjectsOf),
      key,
      occurrences,
      isRegular,
      canBe: isRegular ? SUPPLY_NAMES : [],
      liesFor: () => isRegular,
    };
  });
  const { placed, ...unplaced } = place({
    ...request,
    slots,
    subjects: new Map(SUPPLY_NAMES.map((supply) => [supply, supply])),
  });
  const [workers, goods] = SUPPLY_NAMES.map((supply) => figuresIn(placed.get(supply) ?? []));
  return {
    found: new Map(
      runs.map(([parsed]) => [
        parsed,
        { workers: workers?.get(parsed) ?? [], goods: goods?.get(parsed) ?? [] },
      ]),
    ),
    ...unplaced,
  };
}
