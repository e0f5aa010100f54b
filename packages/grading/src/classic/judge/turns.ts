// A turn, judged from the figures that the program itself gave just before it.

import { growthRateOf, homeGrowth, statusOf } from "@simplecity/engine/classic/figures";
import type { City, ClassicRules } from "@simplecity/engine/classic/state";
import { mistakesCalled, TURN_PAST_CAPACITY } from "../mistakes.ts";
import type { Checkpoint } from "../read/checkpoints.ts";
import { peopleIn } from "../read/play.ts";
import type { ClassicReading } from "../read/read.ts";
import type { Step } from "../read/steps.ts";
import {
  type Assumption,
  buildingName,
  type ClassicObservation,
  expectedCity,
  markedCity,
  observation,
  panelStep,
  printedAt,
  ruleCheck,
} from "./observe.ts";

type Turn = Checkpoint & { previous: Checkpoint };

function isOneTurn(checkpoint: Checkpoint): checkpoint is Turn {
  return (
    checkpoint.previous !== undefined &&
    checkpoint.changes.length === 1 &&
    checkpoint.changes[0]?.kind === "turn"
  );
}

/**
 * Returns the turns that lack a full report before and after. Probes always have both, so this is only for a
 * single pasted output, which may have just the totals after several turns.
 */
function turnsWithoutReports(
  { checkpoints, traces }: ClassicReading,
  hasReports: (checkpoint: Checkpoint) => boolean,
): Checkpoint[] {
  const hasTurn = ({ changes }: Checkpoint): boolean => changes.some(({ kind }) => kind === "turn");
  return traces.length > 1
    ? []
    : checkpoints.filter(
        (checkpoint) =>
          hasTurn(checkpoint) && (checkpoint.previous?.isPlausible ?? true) && !hasReports(checkpoint),
      );
}

function hasOwnRevenue(checkpoint: Checkpoint): checkpoint is Turn {
  return isOneTurn(checkpoint) && checkpoint.previous.status?.revenue !== undefined;
}

const PAID = "the revenue is added to the budget";
const PAID_FIRST = "it is the revenue from before the homes grow";

function payment(checkpoint: Turn): ClassicObservation<typeof PAID | typeof PAID_FIRST>[] {
  const { previous, city, status } = checkpoint;
  const gain = city.budget - previous.city.budget;
  const before = previous.status?.revenue ?? 0;
  const after = status?.revenue;
  const text = (): string =>
    `With a budget of $${previous.city.budget} and a revenue of ${before}, the turn leaves $${city.budget}. It should leave $${previous.city.budget + before}.`;
  const shownBy = [status?.step];
  const isOwn = gain === before || gain === after;
  return [
    ...observation(checkpoint, PAID, {
      // A right budget passes even if the status misprinted the revenue, since that is another rule's fault.
      holds: (model) => isOwn || city.budget === expectedCity(checkpoint, model).budget,
      text,
      shownBy,
      isTrivial: gain === 0,
    }),
    ...observation(checkpoint, PAID_FIRST, {
      holds: (model) =>
        !isOwn ||
        gain === (model.phases[0] === "earn" ? before : after) ||
        (gain === after && city.budget === checkpoint.expected.budget),
      text,
      shownBy,
      isTrivial: !isOwn || before === after,
    }),
  ];
}

export const TURN_REVENUE = ruleCheck({
  dependsOn: ["silver-revenue", "gold-revenue", "status", "load", "turn-growth"],
  parts: {
    [PAID]: [2],
    [PAID_FIRST]: [1, ...mistakesCalled("growth-before-revenue")],
    "the turn number goes up by 1": [1],
  },
  observe(reading) {
    const paid = ({ status }: Checkpoint): boolean => status?.budget !== undefined;
    const turns = reading.checkpoints
      .filter(isOneTurn)
      .filter(({ status, previous }) => status?.turn !== undefined && previous.status);
    const totals = turnsWithoutReports(reading, hasOwnRevenue).filter(
      (checkpoint) => paid(checkpoint) && checkpoint.status?.population === peopleIn(checkpoint.expected),
    );
    return [
      ...reading.checkpoints.filter(hasOwnRevenue).filter(paid).flatMap(payment),
      ...totals.flatMap((checkpoint) =>
        observation(checkpoint, PAID, {
          holds: (model) => checkpoint.city.budget === expectedCity(checkpoint, model).budget,
          text: (model) =>
            `On turn ${checkpoint.city.turn} the budget is $${checkpoint.city.budget}, and should be $${expectedCity(checkpoint, model).budget}.`,
          shownBy: [checkpoint.status?.step],
          assumes: [
            ["new-game"],
            ["load"],
            ["construct"],
            ["demolish"],
            ["neighbors"],
            ["silver-revenue"],
            ["gold-revenue"],
          ],
        }),
      ),
      ...turns.flatMap((checkpoint) =>
        observation(checkpoint, "the turn number goes up by 1", {
          holds: () => checkpoint.city.turn === checkpoint.expected.turn,
          text: () => `After turn ${checkpoint.previous.city.turn} comes turn ${checkpoint.city.turn}.`,
          shownBy: [checkpoint.status?.step],
        }),
      ),
    ];
  },
});

const GROWS = "each home gains the growth that it had before the turn";
const GROWTH_PARTS = {
  [GROWS]: [2, ...mistakesCalled("growth-not-batched")],
  "no home goes below 0": [1, ...mistakesCalled("no-population-floor")],
  "no home goes over its capacity": [1, TURN_PAST_CAPACITY],
} as const;

/** Whether the program's growths can be trusted: its status agrees either with its panels or with the handout. */
function isGrowthKnown(checkpoint: Checkpoint): boolean {
  const change = checkpoint.status?.change;
  const sums = [0, -1].map((panel) =>
    [...checkpoint.panels.keys()].reduce(
      (sum, cell) => sum + (printedAt(checkpoint, cell, "growth").at(panel) ?? 0),
      0,
    ),
  );
  return change === undefined || sums.includes(change) || change === statusOf(checkpoint.city).change;
}

function homeAfterTurn(
  checkpoint: Turn,
  cell: number,
  assumes: Assumption[],
): ClassicObservation<keyof typeof GROWTH_PARTS>[] {
  const { previous, city } = checkpoint;
  const before = previous.city.people[cell] as number;
  const after = city.people[cell] as number;
  const panels = (previous.panels.get(cell) ?? []).flatMap(({ growth, capacity }) =>
    growth === undefined || capacity === undefined ? [] : { growth, capacity },
  );
  const [first] = panels;
  if (!first) return [];
  const kept = ({ growth, capacity }: typeof first, model = city.rules): number =>
    model.atLeastEmpty(Math.min(before + growth, capacity));
  // A growth above the quota is blamed on the `growth` rule, whether or not the turn then limits it.
  const followsPanel = panels.some(
    (panel) => after === kept(panel) || (after === before + panel.growth && after > panel.capacity),
  );
  const follows = (model: ClassicRules): boolean => after === expectedCity(checkpoint, model).people[cell];
  const isExcused = followsPanel && !follows(city.rules);
  const isRight = followsPanel || follows(city.rules);
  // A growth that is right and is not 0 can be trusted, whatever the other panels print.
  const isBelieved =
    first.growth !== 0 && first.growth === homeGrowth(previous.city, cell, growthRateOf(previous.city));
  const isFloor = isRight ? before + first.growth < 0 : after < 0 || before < 0;
  const isCap = isRight ? before + first.growth >= first.capacity : after > first.capacity;
  return observation(
    checkpoint,
    isFloor ? "no home goes below 0" : isCap ? "no home goes over its capacity" : GROWS,
    {
      holds: (model) => isExcused || follows(model) || (!isRight && after === kept(first, model)),
      text: () =>
        `${buildingName(city, cell)} had ${before} people and a growth of ${first.growth}. After the turn it has ${after}, and should have ${kept(first)}.`,
      shownBy: [panelStep(checkpoint, cell)],
      picture: () => markedCity(city, cell),
      assumes: isRight || isBelieved ? [] : assumes,
      isTrivial: after === before,
    },
  );
}

function hasOwnGrowth(checkpoint: Checkpoint): checkpoint is Turn {
  return (
    isOneTurn(checkpoint) &&
    checkpoint.previous.isKnown &&
    [...checkpoint.seenHomes].some((cell) => checkpoint.previous.panels.has(cell))
  );
}

const GROWTH_RULES: Assumption[] = [["neighbors"], ["health"], ["capacity"], ["growth"]];

/**
 * Judges a turn by the total population. It is skipped if the status before the turn already had the wrong
 * change.
 */
function totalGrowth(checkpoint: Checkpoint): ClassicObservation<typeof GROWS>[] {
  const { status, previous, city, expected, seenHomes } = checkpoint;
  const change = previous?.status?.change;
  if (previous && change !== undefined && change !== statusOf(previous.city).change) return [];
  const compare = (
    what: string,
    printed: number,
    count: (city: City) => number,
    step?: Step,
  ): ClassicObservation<typeof GROWS>[] =>
    observation(checkpoint, GROWS, {
      holds: (model) => printed === count(expectedCity(checkpoint, model)),
      text: (model) =>
        `On turn ${city.turn} ${what} has ${printed} people, and should have ${count(expectedCity(checkpoint, model))}.`,
      shownBy: [step],
      assumes: [["load"], ["construct"], ...GROWTH_RULES],
      isTrivial: peopleIn(expected) === (previous ? peopleIn(previous.city) : 0),
    });
  return [
    ...(status?.population === undefined
      ? []
      : compare("the city", status.population, peopleIn, status.step)),
    ...[...seenHomes].flatMap((cell) =>
      compare(
        buildingName(city, cell),
        city.people[cell] as number,
        ({ people }) => people[cell] as number,
        panelStep(checkpoint, cell),
      ),
    ),
  ];
}

export const TURN_GROWTH = ruleCheck({
  dependsOn: ["growth", "capacity", "health", "neighbors", "load", "short-info", "long-info"],
  parts: GROWTH_PARTS,
  observe: (reading) => [
    ...reading.checkpoints.filter(hasOwnGrowth).flatMap((checkpoint) => {
      const assumes = isGrowthKnown(checkpoint.previous) ? [] : GROWTH_RULES;
      return [...checkpoint.seenHomes].flatMap((cell) => homeAfterTurn(checkpoint, cell, assumes));
    }),
    ...turnsWithoutReports(reading, hasOwnGrowth).flatMap(totalGrowth),
  ],
});
