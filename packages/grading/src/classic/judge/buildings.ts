// Judges each building's own figure against the program's own city. A figure is right if either panel has it
// right.

import { counted } from "@simplecity/common/phrases";
import { growthRateOf, homeQuota, peopleBeside } from "@simplecity/engine/classic/figures";
import {
  type Building,
  buildingCode,
  CATEGORY,
  type Category,
  type ClassicSettings,
} from "@simplecity/engine/classic/settings";
import { buildingIn, type City, type ClassicRules } from "@simplecity/engine/classic/state";
import { neighborTable, type Surroundings, surroundings, surveyOf } from "@simplecity/engine/classic/survey";
import type { ClassicCauseId, ClassicRuleId } from "../ids.ts";
import { GROWTH_PAST_QUOTA, mistakesCalled } from "../mistakes.ts";
import type { Checkpoint } from "../read/checkpoints.ts";
import { type FigureName, LABELS } from "../read/figures.ts";
import { peopleIn } from "../read/play.ts";
import { noFigure } from "./missing.ts";
import { neighborsAssumed, OWN_FIGURE, ownFigure } from "./neighbors.ts";
import {
  buildingName,
  type ClassicObservation,
  markedCity,
  observation,
  ownCity,
  printedAt,
  type RuleCheck,
  ruleCheck,
} from "./observe.ts";

const DEPENDS_ON: readonly ClassicRuleId[] = ["neighbors", "load", "construct", "short-info", "long-info"];

interface Formula {
  figure: FigureName;
  /** The values that are accepted. The first is the one that follows from the program's own printed figures. */
  values(city: City): number[];
  /** What it was worked out from, in words. */
  basis(city: City): string;
  isTrivial?: boolean;
}

function check<Part extends string>(
  checkpoint: Checkpoint,
  cell: number,
  part: Part,
  formula: Formula,
): ClassicObservation<Part>[] {
  const { figure, values, basis, isTrivial } = formula;
  const printed = printedAt(checkpoint, cell, figure);
  if (printed.length === 0) return [];
  // If one panel is right, the other's misprint is ignored, so that it is not taken for a sign of a known
  // mistake.
  const right = printed.filter((value) => values(checkpoint.city).includes(value));
  const believed = right.length > 0 ? right : printed;
  const text = (model: ClassicRules): string => {
    const city = ownCity(checkpoint, model);
    return `The panel of ${buildingName(city, cell)} says "${LABELS[figure]}: ${printed[0]}". With ${basis(city)}, it should be ${values(city)[0]}.`;
  };
  return observation(checkpoint, part, {
    holds: (model) => values(ownCity(checkpoint, model)).some((value) => believed.includes(value)),
    text,
    shownBy: [checkpoint.panels.get(cell)?.find((panel) => panel[figure] !== undefined)?.step],
    picture: () => markedCity(checkpoint.city, cell),
    assumes: neighborsAssumed(checkpoint, cell),
    isTrivial,
  });
}

function* buildingsIn(
  checkpoints: readonly Checkpoint[],
  test: (building: Building) => boolean,
): Generator<[Checkpoint, number, Building]> {
  for (const checkpoint of checkpoints)
    for (const cell of checkpoint.panels.keys()) {
      const building = buildingIn(checkpoint.city, cell);
      if (building && test(building)) yield [checkpoint, cell, building];
    }
}

function around(city: City, cell: number): Surroundings {
  return surroundings(city, neighborTable(city)[cell] ?? []);
}

/** Judges health or capacity. Both are a base number that is changed by the neighbors of the same category. */
export function neighborFormula(
  { buildings }: ClassicSettings,
  category: Exclude<Category, "revenue">,
  kinds: Building[],
  ignoring: ClassicCauseId,
): RuleCheck {
  const partOf = (building: Building, isAlone: boolean): string =>
    `${buildings[building].name} ${isAlone ? "alone" : `with ${category} neighbors`}`;
  return {
    dependsOn: DEPENDS_ON,
    missing: noFigure(OWN_FIGURE[category], category === "health" ? "rate" : "capacity", (building) =>
      kinds.includes(building),
    ),
    parts: Object.fromEntries(
      kinds.flatMap((kind) => [
        [partOf(kind, true), [1]],
        [partOf(kind, false), [1, ...mistakesCalled(ignoring)]],
      ]),
    ),
    observe: ({ checkpoints }) =>
      [...buildingsIn(checkpoints, (building) => kinds.includes(building))].flatMap(
        ([checkpoint, cell, building]) =>
          check(checkpoint, cell, partOf(building, around(checkpoint.city, cell)[category] === 0), {
            figure: OWN_FIGURE[category],
            values: (city) => [ownFigure(city, cell)],
            basis: (city) => counted(around(city, cell)[category], `${category} neighbor`),
          }),
      ),
  };
}

export function revenue(mine: Building): RuleCheck {
  return ruleCheck({
    dependsOn: DEPENDS_ON,
    missing: noFigure("revenue", "revenue", (building) => building === mine),
    parts: { "the city's people": [1], "the people beside it": [1] },
    observe: ({ checkpoints }) =>
      [
        ...buildingsIn(
          checkpoints.filter(({ isKnown }) => isKnown),
          (building) => building === mine,
        ),
      ].flatMap(([checkpoint, cell]) => {
        const people = peopleIn(checkpoint.city);
        const own = checkpoint.status?.population ?? people;
        return check(
          checkpoint,
          cell,
          peopleBeside(checkpoint.city, cell) === 0 ? "the city's people" : "the people beside it",
          {
            figure: "revenue",
            values: (city) =>
              [own - people, 0].map(
                (off) => ownFigure(city, cell) + off * (surveyOf(city).strength[cell] as number),
              ),
            basis: (city) => `${own} people in the city and ${peopleBeside(city, cell)} beside it`,
            isTrivial: people === 0,
          },
        );
      }),
  });
}

const GROWTH_PARTS = {
  "gaining people beside health buildings": [
    2,
    ...mistakesCalled("divide-before-multiply", "growth-rounded-to-nearest"),
  ],
  "losing people": [2, ...mistakesCalled("floor-division", "homes-never-shrink")],
  "a hospital counts as one neighbor": [1],
  "gold mines count against it": [2, ...mistakesCalled("gold-mines-ignored", "gold-mines-attract")],
  "the quota": [2, GROWTH_PAST_QUOTA],
} as const;

function growthAt(checkpoint: Checkpoint, cell: number): ClassicObservation<keyof typeof GROWTH_PARTS>[] {
  const rates = (city: City): number[] => [checkpoint.status?.rate ?? growthRateOf(city), growthRateOf(city)];
  const quotas = (city: City): number[] => [
    ...printedAt(checkpoint, cell, "capacity").map((capacity) => capacity - (city.people[cell] as number)),
    homeQuota(city, cell),
  ];
  const pressures = (city: City): number[] =>
    rates(city).map((rate) => city.rules.pressure(rate, surveyOf(city).appeal[cell] as number, city.rules));
  const { city: own } = checkpoint;
  const [pressure = 0] = pressures(own);
  const { goldMines } = around(own, cell);
  const hasHospital = neighborTable(own)[cell]?.some(
    (other) => own.codes[other] === buildingCode("hospital"),
  );
  const situations = [
    ["the quota", pressure > (quotas(own)[0] as number)],
    ["a hospital counts as one neighbor", hasHospital],
    ["gold mines count against it", goldMines > 0],
    ["losing people", pressure < 0],
  ] as const;
  const [part] =
    situations.find(([, applies]) => applies) ?? (["gaining people beside health buildings"] as const);
  return [
    ...check(checkpoint, cell, part, {
      figure: "growth",
      values: (city) =>
        pressures(city).flatMap((each) => quotas(city).map((quota) => city.rules.withinQuota(each, quota))),
      basis: (city) =>
        `a growth rate of ${rates(city)[0]}, ${around(city, cell).health} health and ${around(city, cell).goldMines} gold mine neighbors, and room for ${quotas(city)[0]}`,
      isTrivial: Math.min(pressure, quotas(own)[0] as number) === 0,
    }),
    ...check(checkpoint, cell, "the quota", {
      figure: "quota",
      values: quotas,
      basis: (city) =>
        `${city.people[cell]} people and a capacity of ${(quotas(city)[0] as number) + (city.people[cell] as number)}`,
      isTrivial: true,
    }),
  ];
}

export const GROWTH = ruleCheck({
  dependsOn: [...DEPENDS_ON, "health", "capacity", "status"],
  parts: GROWTH_PARTS,
  missing: noFigure("growth", "change", (building) => CATEGORY[building] === "residential"),
  observe: ({ checkpoints }) =>
    [
      ...buildingsIn(
        checkpoints.filter(({ isKnown }) => isKnown),
        (building) => CATEGORY[building] === "residential",
      ),
    ].flatMap(([checkpoint, cell]) => growthAt(checkpoint, cell)),
});
