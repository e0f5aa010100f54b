// A turn, judged from the figures that the program itself gave just before it.

import { growthRateOf, homeGrowth, statusOf } from "@simplecity/engine/classic/figures";
import type { City, ClassicRules } from "@simplecity/engine/classic/state";
import { mistakesCalled, TURN_PAST_CAPACITY } from "../mistakes.ts";
import { peopleIn } from "../read/play.ts";
import type { ClassicReading } from "../read/read.ts";
import type { Scene } from "../read/scenes.ts";
import type { Step } from "../read/steps.ts";
import {
  type Assumption,
  buildingName,
  cityPicture,
  expectedCity,
  judging,
  observation,
  panelStep,
  printedAt,
  type Seen,
} from "./observe.ts";

type Turn = Scene & { previous: Scene };

function isOneTurn(scene: Scene): scene is Turn {
  return scene.previous !== undefined && scene.changes.length === 1 && scene.changes[0]?.kind === "turn";
}

/** Probes have a report on each side of a turn. One pasted output may have only the totals after several. */
function unsurveyed({ scenes, traces }: ClassicReading, isSurveyed: (scene: Scene) => boolean): Scene[] {
  const hasTurn = ({ changes }: Scene): boolean => changes.some(({ kind }) => kind === "turn");
  return traces.length > 1
    ? []
    : scenes.filter((scene) => hasTurn(scene) && (scene.previous?.isPlausible ?? true) && !isSurveyed(scene));
}

function hasOwnRevenue(scene: Scene): scene is Turn {
  return isOneTurn(scene) && scene.previous.status?.revenue !== undefined;
}

const PAID = "the revenue is added to the budget";
const PAID_FIRST = "it is the revenue from before the homes grow";

function payment(scene: Turn): Seen<typeof PAID | typeof PAID_FIRST>[] {
  const { previous, city, status } = scene;
  const gain = city.budget - previous.city.budget;
  const before = previous.status?.revenue ?? 0;
  const after = status?.revenue;
  const text = (): string =>
    `With a budget of $${previous.city.budget} and a revenue of ${before}, the turn leaves $${city.budget}. It should leave $${previous.city.budget + before}.`;
  const shownBy = [status?.step];
  const isOwn = gain === before || gain === after;
  return [
    ...observation(scene, PAID, {
      // A status that misprints the revenue is not the turn's fault.
      holds: (model) => isOwn || city.budget === expectedCity(scene, model).budget,
      text,
      shownBy,
      isTrivial: gain === 0,
    }),
    ...observation(scene, PAID_FIRST, {
      holds: (model) =>
        !isOwn ||
        gain === (model.phases[0] === "earn" ? before : after) ||
        (gain === after && city.budget === scene.expected.budget),
      text,
      shownBy,
      isTrivial: !isOwn || before === after,
    }),
  ];
}

export const TURN_REVENUE = judging({
  dependsOn: ["silver-revenue", "gold-revenue", "status", "load", "turn-growth"],
  parts: {
    [PAID]: [2],
    [PAID_FIRST]: [1, ...mistakesCalled("growth-before-revenue")],
    "the turn number goes up by 1": [1],
  },
  observe(reading) {
    const paid = ({ status }: Scene): boolean => status?.budget !== undefined;
    const turns = reading.scenes
      .filter(isOneTurn)
      .filter(({ status, previous }) => status?.turn !== undefined && previous.status);
    const totals = unsurveyed(reading, hasOwnRevenue).filter(
      (scene) => paid(scene) && scene.status?.population === peopleIn(scene.expected),
    );
    return [
      ...reading.scenes.filter(hasOwnRevenue).filter(paid).flatMap(payment),
      ...totals.flatMap((scene) =>
        observation(scene, PAID, {
          holds: (model) => scene.city.budget === expectedCity(scene, model).budget,
          text: (model) =>
            `On turn ${scene.city.turn} the budget is $${scene.city.budget}, and should be $${expectedCity(scene, model).budget}.`,
          shownBy: [scene.status?.step],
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
      ...turns.flatMap((scene) =>
        observation(scene, "the turn number goes up by 1", {
          holds: () => scene.city.turn === scene.expected.turn,
          text: () => `After turn ${scene.previous.city.turn} comes turn ${scene.city.turn}.`,
          shownBy: [scene.status?.step],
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

/** Whether its panels give the growths that its status adds up, or its status adds up the right ones. */
function isGrowthKnown(scene: Scene): boolean {
  const change = scene.status?.change;
  const sums = [0, -1].map((panel) =>
    [...scene.panels.keys()].reduce(
      (sum, cell) => sum + (printedAt(scene, cell, "growth").at(panel) ?? 0),
      0,
    ),
  );
  return change === undefined || sums.includes(change) || change === statusOf(scene.city).change;
}

function homeAfterTurn(scene: Turn, cell: number, assumes: Assumption[]): Seen<keyof typeof GROWTH_PARTS>[] {
  const { previous, city } = scene;
  const before = previous.city.people[cell] as number;
  const after = city.people[cell] as number;
  const panels = (previous.panels.get(cell) ?? []).flatMap(({ growth, capacity }) =>
    growth === undefined || capacity === undefined ? [] : { growth, capacity },
  );
  const [first] = panels;
  if (!first) return [];
  const kept = ({ growth, capacity }: typeof first, model = city.rules): number =>
    model.atLeastEmpty(Math.min(before + growth, capacity));
  // A growth that passes the quota is the panel's fault, whether or not the turn then cuts it.
  const followsPanel = panels.some(
    (panel) => after === kept(panel) || (after === before + panel.growth && after > panel.capacity),
  );
  const follows = (model: ClassicRules): boolean => after === expectedCity(scene, model).people[cell];
  const isExcused = followsPanel && !follows(city.rules);
  const isRight = followsPanel || follows(city.rules);
  // A growth that is the handout's, and not just 0, can be believed whatever other panels print.
  const isBelieved =
    first.growth !== 0 && first.growth === homeGrowth(previous.city, cell, growthRateOf(previous.city));
  const isFloor = isRight ? before + first.growth < 0 : after < 0 || before < 0;
  const isCap = isRight ? before + first.growth >= first.capacity : after > first.capacity;
  return observation(
    scene,
    isFloor ? "no home goes below 0" : isCap ? "no home goes over its capacity" : GROWS,
    {
      holds: (model) => isExcused || follows(model) || (!isRight && after === kept(first, model)),
      text: () =>
        `${buildingName(city, cell)} had ${before} people and a growth of ${first.growth}. After the turn it has ${after}, and should have ${kept(first)}.`,
      shownBy: [panelStep(scene, cell)],
      picture: () => cityPicture(city, cell),
      assumes: isRight || isBelieved ? [] : assumes,
      isTrivial: after === before,
    },
  );
}

function hasOwnGrowth(scene: Scene): scene is Turn {
  return (
    isOneTurn(scene) &&
    scene.previous.isKnown &&
    [...scene.seenHomes].some((cell) => scene.previous.panels.has(cell))
  );
}

const GROWTH_RULES: Assumption[] = [["neighbors"], ["health"], ["capacity"], ["growth"]];

/** Where the status before it already has the wrong change, a wrong total says nothing of the turn. */
function totalGrowth(scene: Scene): Seen<typeof GROWS>[] {
  const { status, previous, city, expected, seenHomes } = scene;
  const change = previous?.status?.change;
  if (previous && change !== undefined && change !== statusOf(previous.city).change) return [];
  const compare = (
    what: string,
    printed: number,
    count: (city: City) => number,
    step?: Step,
  ): Seen<typeof GROWS>[] =>
    observation(scene, GROWS, {
      holds: (model) => printed === count(expectedCity(scene, model)),
      text: (model) =>
        `On turn ${city.turn} ${what} has ${printed} people, and should have ${count(expectedCity(scene, model))}.`,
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
        panelStep(scene, cell),
      ),
    ),
  ];
}

export const TURN_GROWTH = judging({
  dependsOn: ["growth", "capacity", "health", "neighbors", "load", "short-info", "long-info"],
  parts: GROWTH_PARTS,
  observe: (reading) => [
    ...reading.scenes.filter(hasOwnGrowth).flatMap((scene) => {
      const assumes = isGrowthKnown(scene.previous) ? [] : GROWTH_RULES;
      return [...scene.seenHomes].flatMap((cell) => homeAfterTurn(scene, cell, assumes));
    }),
    ...unsurveyed(reading, hasOwnGrowth).flatMap(totalGrowth),
  ],
});
