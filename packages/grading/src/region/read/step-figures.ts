// Finds the workers and goods that a program prints at each step.
import type { Supplies } from "@simplecity/engine/region/land";
import { suppliesOf } from "@simplecity/engine/region/state";
import { pollutionUnder, type RegionModel } from "../model.ts";
import type { PrintedNumber } from "./numbers.ts";
import type { Page } from "./page.ts";
import { type PlacingRequest, place, type Sample, type Slot } from "./placing.ts";
import { type Candidate, groupBy, shareThat, sum } from "./slots.ts";
import type { State, Timeline } from "./steps.ts";
import type { Subject } from "./words.ts";

export type Supply = keyof Supplies;
export const SUPPLIES: readonly Supply[] = ["workers", "goods"];

export interface StepFigure extends PrintedNumber {
  /** The step number that it was printed with. */
  step?: PrintedNumber;
  /** Undefined for a step whose map was not printed. */
  state?: State;
}

export interface StepFigures {
  found: Map<Page, Record<Supply, StepFigure[]>>;
  couldBe: Map<Supply, Candidate[]>;
}

/** A number, with the maps that it could be about: its own step's, the one above it and the one below. */
interface Occurrence extends PrintedNumber {
  page: Page;
  key: string;
  step?: PrintedNumber;
  states: readonly (State | undefined)[];
}

interface StepSlot extends Slot<Supply> {
  occurrences: Occurrence[];
  /** Which of an occurrence's maps this slot is about. */
  side: number;
}

/** A slot is about another map than its own step's only if it nearly always agrees with that one. */
const OTHER_SIDE = 0.9;

function occurrencesOf(page: Page, { labels, isLabelBelow, maps }: Timeline): Occurrence[] {
  const seen = new Map<string, number>();
  const isLabel = new Set(labels);
  const end = maps.find(({ isFinal }) => isFinal)?.start ?? Number.POSITIVE_INFINITY;
  const stepMaps = maps.filter(({ isFinal, label }) => !isFinal || label);
  const stateAt = new Map(maps.map(({ label, state }) => [label, state]));
  return page.numbers.flatMap((number) => {
    const { line, slot, isAlone } = number;
    const step = isLabelBelow
      ? labels.find((label) => label.line >= line)
      : labels.findLast((label) => label.line <= line);
    const above = maps.findLast((map) => map.end <= line);
    if (
      isLabel.has(number) ||
      (line > end &&
        stepMaps.at(-1)?.start !== end &&
        (above || step === undefined) &&
        line > (labels.at(-1)?.line ?? 0))
    )
      return [];
    if (labels.length > 0 && !step) return [];
    // The same line may come twice in a step, for two figures.
    const block = `${slot}/${step ? step.line : isAlone || page.plan.refreshRate === 1 ? above?.start : line}`;
    seen.set(block, (seen.get(block) ?? 0) + 1);
    const below = stepMaps.find((map) => map.start > line)?.state;
    const sides = page.plan.refreshRate === 1 ? [above?.state, below] : [];
    const nearest = stepMaps.find(
      (map) =>
        map.start > line &&
        !page.numbers.some((other) => other.slot === slot && other.line > line && other.line < map.start),
    );
    const own = step ? stateAt.get(step) : page.plan.refreshRate === 1 ? above?.state : undefined;
    return {
      ...number,
      page,
      step,
      key: `${slot}/${seen.get(block)}`,
      states: [own, ...(step || sides.length > 0 ? sides : [undefined, nearest?.state])],
    };
  });
}

export function readStepFigures(
  timelines: ReadonlyMap<Page, Timeline>,
  model: RegionModel,
  subjectsOf: (label: string) => Subject[],
  request: Pick<PlacingRequest<Supply, StepSlot>, "isOneRun" | "answers">,
): StepFigures {
  const known = new Map<State, Omit<Sample<Supply>, "value">>();
  const expectedAt = (page: Page, state: State): Omit<Sample<Supply>, "value"> => {
    if (!known.has(state)) {
      const { totals, people } = state;
      const { workers, goods } = suppliesOf({ rules: model, totals });
      const pollution = sum(pollutionUnder(model, page.plan.grid, people));
      const decoys = [
        sum(Object.values(totals)),
        totals.commercial,
        pollution,
        page.plan.timeLimit,
        page.plan.grid.length,
      ];
      known.set(state, {
        expected: {
          workers: [workers, totals.residential - totals.industrial - totals.commercial],
          goods: [goods],
        },
        decoys,
      });
    }
    return known.get(state) as Omit<Sample<Supply>, "value">;
  };
  const all = [...timelines].flatMap(([page, timeline]) => occurrencesOf(page, timeline));
  const steps = sum(
    [...timelines].map(([{ plan }, { states }]) =>
      plan.refreshRate === 1 || request.isOneRun ? states.length - 1 : 0,
    ),
  );
  const slots = [...groupBy(all, ({ key }) => key)].map(([key, occurrences]): StepSlot => {
    const sides = [0, 1, 2].map((side) =>
      occurrences.flatMap(({ page, value, states, step }) => {
        const state = states[side];
        return state && (step || request.isOneRun || page.plan.refreshRate === 1)
          ? { value, ...expectedAt(page, state) }
          : [];
      }),
    );
    const agreement = sides.map((samples) =>
      Math.max(
        ...SUPPLIES.map((supply) =>
          shareThat(samples, ({ value, expected }) => expected[supply].includes(value)),
        ),
      ),
    );
    const best = agreement.indexOf(Math.max(...agreement));
    const hasOwn = occurrences.some(({ step }) => step);
    const side =
      !hasOwn || ((agreement[best] as number) >= OTHER_SIDE && (sides[best]?.length ?? 0) > 2) ? best : 0;
    const shown = occurrences.find(({ value }) => value > 1) ?? (occurrences[0] as Occurrence);
    const isRegular = occurrences.length >= steps / 2;
    return {
      key,
      occurrences,
      side,
      samples: sides[side] ?? [],
      label: shown.label,
      subjects: subjectsOf(shown.label),
      sample: `${shown.value} in "${shown.page.lines[shown.line]?.trim()}"`,
      isRegular,
      liesFor: () => isRegular,
    };
  });
  const { placed, couldBe } = place({
    ...request,
    slots,
    subjects: new Map(SUPPLIES.map((supply) => [supply, supply])),
  });
  const figuresOf = (page: Page, supply: Supply): StepFigure[] => {
    const found = (placed.get(supply) ?? []).flatMap(({ occurrences, side }) =>
      occurrences.flatMap(({ page: own, states, key, ...number }) =>
        own === page ? { ...number, state: states[side] } : [],
      ),
    );
    return found
      .filter(
        (figure, i) =>
          !found
            .slice(0, i)
            .some(
              ({ step, state, slot }) =>
                slot !== figure.slot && (step ? step === figure.step : state === figure.state),
            ),
      )
      .sort((a, b) => a.line - b.line);
  };
  return {
    found: new Map(
      [...timelines.keys()].map((page) => [
        page,
        { workers: figuresOf(page, "workers"), goods: figuresOf(page, "goods") },
      ]),
    ),
    couldBe,
  };
}
