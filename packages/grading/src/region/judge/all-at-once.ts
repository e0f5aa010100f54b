// Judges that a step is decided from the state at its start, and grows every ready cell by one.
import { counted } from "@simplecity/common/phrases";
import { ZONES, type Zone } from "@simplecity/engine/region/settings";
import { ERROR_CREDIT, MINIMAL_CREDIT, mistake, type RegionMistake } from "../mistakes.ts";
import { EMPLOYERS, type RegionModel } from "../model.ts";
import { isLine } from "../plan.ts";
import type { RegionReading } from "../read/read.ts";
import { shareThat } from "../read/slots.ts";
import { SUPPLY_NAMES, type SupplyName } from "../read/step-figures.ts";
import { atCell, NOUNS, neighborsWith, transitionEvidence } from "./evidence.ts";
import { type Growth, growthOf, isPlainlyReady } from "./growth.ts";
import { levelPart } from "./neighbor-mistakes.ts";
import { ANYWHERE } from "./neighbors.ts";
import { ANY_SIDE, LINE, NO_POWER } from "./power.ts";
import { type RegionObservation, type RegionRule, WITH_POPULATIONS, WITH_STEP_MAPS } from "./rule.ts";
import {
  type CellTransition,
  hasEnough,
  isReady,
  leftOver,
  qualifiedOf,
  SOURCE_OF,
  suppliesIn,
  type Transition,
} from "./transitions.ts";
import { inZones } from "./zone-mistakes.ts";

const BY_ONE = "a cell grows by 1 in a step";
const EVERY_CELL = "every ready cell grows";
const OLD_NEIGHBORS = "neighbors count as they were when the step began";
const OLD_SUPPLIES = "new people and goods count from the next step";

function oneAStep(zones: readonly Zone[], which: string): RegionMistake {
  const sentence = `Only one ${which} grows in a step. Every ready cell should grow, while supplies last.`;
  return mistake(
    "one-cell-a-step",
    MINIMAL_CREDIT + 0.2,
    sentence,
    inZones(zones, () => ({ growsOneCellAStep: true })),
  );
}

const MOSTLY = 0.9;
const FIRST = "Decide for every cell first, then change them.";
const MISTAKES: readonly RegionMistake[] = [
  mistake(
    "homes-grow-in-place",
    ERROR_CREDIT + 0.1,
    `Homes are changed one by one, so a later one sees neighbors that grew in the same step. ${FIRST}`,
    inZones(["residential"], () => ({ growsInPlace: true })),
  ),
  mistake(
    "businesses-grow-in-place",
    0.8,
    `Industry or commerce is changed cell by cell, so a later cell sees neighbors that grew in the same step. ${FIRST}`,
    inZones(EMPLOYERS, () => ({ growsInPlace: true })),
  ),
  oneAStep(ZONES, "cell of a zone"),
  oneAStep(["residential"], "home"),
  oneAStep(EMPLOYERS, "factory, and one shop,"),
  mistake(
    "new-workers-used-at-once",
    0.8,
    "People who move in during a step are given jobs in that step. They should work only from the next.",
    ({ usedAtOnce }) => ({ usedAtOnce: [...usedAtOnce, "workers"] }),
  ),
  mistake(
    "new-goods-used-at-once",
    0.8,
    "Goods that are made during a step are sold in that step. They should be used only from the next.",
    ({ usedAtOnce }) => ({ usedAtOnce: [...usedAtOnce, "goods"] }),
  ),
];

/**
 * Returns the rule parts that must hold before the program can be assumed to see this cell as ready. A cell
 * near the map's edge needs more of them.
 */
export function assumedOf({
  site: { zone, margin, codes },
  people,
}: CellTransition): NonNullable<RegionObservation["assumes"]> {
  if (people > 0 || !codes.some(isLine)) return margin > 1 ? [] : [[`${zone}-neighbors`, ANYWHERE]];
  return [LINE, NO_POWER, ...(margin > 1 ? [] : [ANY_SIDE])].map((part) => [`${zone}-power`, part]);
}

/** Returns the neighbors' populations as a cell sees them under a model. Homes that grow in place go row by row. */
function seenBy(model: RegionModel, { site, around, aroundAfter }: CellTransition): readonly number[] {
  if (!model.zones[site.zone].growsInPlace) return around;
  return site.zone === "residential"
    ? site.neighbors.map((index, i) => (index < site.index ? aroundAfter : around)[i] as number)
    : aroundAfter;
}

function observeCells(
  { handout }: RegionReading,
  growth: Growth,
  transition: Transition,
): RegionObservation[] {
  const odd = transition.cells.find(({ grewBy }) => grewBy > 1 || grewBy < 0);
  const plain = odd ?? transition.cells.find(({ grewBy }) => grewBy === 1);
  if (!plain) return [];
  const seen = [
    atCell(
      BY_ONE,
      plain,
      () => !odd,
      () => `went from ${plain.people} to ${plain.people + plain.grewBy}.`,
    ),
  ];
  if (odd) return seen;
  const last = transition.trace.states.at(-1)?.people ?? [];
  const shown = new Set<string>();
  /** One cell of each kind is enough for a step. */
  const add = (kind: string, cell: CellTransition, make: () => RegionObservation): void => {
    const key = `${kind} ${cell.site.zone} ${cell.people}`;
    if (!shown.has(key)) seen.push(make());
    shown.add(key);
  };
  for (const cell of transition.cells) {
    const { site, people, grewBy, around, aroundAfter } = cell;
    const { zone } = site;
    const { needs } = handout.zones[zone];
    const wasReady = isReady(handout, site, people, around);
    const grownInZone = transition.grown[zone];
    if (!wasReady && isReady(handout, site, people, aroundAfter)) {
      const assumes = [
        ...assumedOf(cell),
        [`${zone}-neighbors`, levelPart(people, needs)],
        ...(people === 0 ? [[`${zone}-power`] as const] : []),
      ] as const;
      const text = (): string =>
        `grew to ${people + 1}. When the step began it had ${neighborsWith(qualifiedOf(handout, site, people, around), people)}, and needs ${needs[people]}.`;
      if (grewBy > 0)
        seen.push(
          atCell(OLD_NEIGHBORS, cell, (model) => isReady(model, site, people, seenBy(model, cell)), text, {
            assumes,
          }),
        );
      else if (grownInZone > 1) add("waited", cell, () => atCell(OLD_NEIGHBORS, cell, () => true, text));
    }
    if (wasReady && grewBy > 0 && grownInZone > 1)
      add("grew", cell, () =>
        atCell(
          EVERY_CELL,
          cell,
          (model) => !model.zones[zone].growsOneCellAStep,
          () => "",
        ),
      );
    // A cell was wrongly kept waiting only if it grew later, and was ready however a program compares
    // populations.
    const equals = around.filter((each) => each === Math.max(1, people)).length;
    if (
      !wasReady ||
      !(isPlainlyReady(cell) || equals >= (needs[people] as number)) ||
      grewBy > 0 ||
      site.margin < 2 ||
      (last[site.index] as number) <= people ||
      !growth.isProven(cell)
    )
      continue;
    const holds: RegionObservation["holds"] = (model) => {
      const isSupplied = [
        suppliesIn(model, transition.before),
        suppliesIn(handout, transition.before),
        transition.printed,
      ].every((supplies) => hasEnough(handout, zone, leftOver(handout, transition, supplies)));
      if (
        !isSupplied ||
        !isReady(model, site, people, around) ||
        !isReady(model, site, people, seenBy(model, cell))
      )
        return undefined;
      return model.zones[zone].growsOneCellAStep && grownInZone === 1;
    };
    const assumes = [
      ...assumedOf(cell),

      ...(zone === "residential" ? [] : [[`${zone}-supplies`] as const, ["workers"] as const]),
      ...(zone === "commercial" ? [["goods"] as const] : []),
    ];
    const supplied = zone === "residential" ? "" : ", with supplies to spare";
    add("stayed", cell, () =>
      atCell(EVERY_CELL, cell, holds, () => `was ready${supplied}, and did not grow until later.`, {
        assumes,
      }),
    );
  }
  return seen;
}

/** Returns the supplies whose printed figure counts what is left, and not all that was ever made. */
function countedDown({ transitions }: Growth): SupplyName[] {
  return SUPPLY_NAMES.filter((supply) => {
    const made = ({ before }: Transition): number => before.totals[SOURCE_OF[supply]];
    const printing = transitions.filter((transition) => transition.printed[supply] !== undefined);
    return shareThat(printing, (transition) => transition.printed[supply] === made(transition)) < MOSTLY;
  });
}

function observeSupplies(
  { handout }: RegionReading,
  growth: Growth,
  transition: Transition,
  counts: readonly SupplyName[],
): RegionObservation[] {
  const made = { workers: transition.grown.residential, goods: transition.grown.industrial };
  return SUPPLY_NAMES.flatMap((supply): RegionObservation[] => {
    const users = EMPLOYERS.filter((zone) => handout.takes[zone][supply] > 0);
    const leftUnder = (model: RegionModel): number =>
      leftOver(model, transition, suppliesIn(model, transition.before))[supply] as number;
    const grew = transition.cells.filter(
      ({ site, grewBy }) => grewBy > 0 && users.some((zone) => zone === site.zone),
    );
    const isHeldBack = transition.cells.some(
      (cell) =>
        cell.grewBy === 0 &&
        users.some((zone) => zone === cell.site.zone) &&
        isReady(handout, cell.site, cell.people, cell.around) &&
        growth.isProven(cell),
    );
    if (made[supply] <= 0 || (grew.length === 0 && !isHeldBack)) return [];
    const had = suppliesIn(handout, transition.before)[supply];
    const who = users
      .filter((zone) => transition.grown[zone] > 0)
      .map((zone) => NOUNS[zone].all)
      .join(" and ");
    const text = `the growth of ${who} took ${counted(had - leftUnder(handout), supply.slice(0, -1))}, and ${had} were available when the step began.`;
    return [
      {
        part: OLD_SUPPLIES,
        run: transition.trace.run,
        holds(model) {
          if (
            grew.length === 0 ||
            users.every((zone) => model.takes[zone][supply] * transition.grown[zone] === 0) ||
            leftUnder(model) >= 0
          )
            return true;
          // If the program's own printed figure covers this growth, the fault is in that figure.
          if (counts.includes(supply) && (leftOver(model, transition, transition.printed)[supply] ?? -1) >= 0)
            return undefined;
          // If growth took more than even the new supplies, the fault is in the supplies rule.
          return leftUnder(model) + made[supply] < 0 ? undefined : model.usedAtOnce.includes(supply);
        },
        assumes: users.flatMap((zone) =>
          transition.grown[zone] > 0 || transition.before.totals[zone] > 0
            ? [[`${zone}-supplies`] as const]
            : [],
        ),
        isConclusive:
          isHeldBack && leftUnder(handout) < Math.max(...users.map((zone) => handout.takes[zone][supply])),
        evidence: (model) =>
          transitionEvidence(
            model,
            transition,
            grew.map(({ site }) => site),
            text,
          ),
      },
    ];
  });
}

export const ALL_AT_ONCE: RegionRule = {
  id: "all-at-once",
  component: "steps",
  weight: 5,
  handout:
    "In a step every ready cell grows by 1, judged from the state when the step began. New people and goods count from the next step.",
  dependsOn: [
    WITH_POPULATIONS,
    WITH_STEP_MAPS,
    "residential-power",
    "residential-neighbors",
    "industrial-supplies",
    "commercial-supplies",
    "industrial-power",
  ],
  parts: { [BY_ONE]: 2, [EVERY_CELL]: 3, [OLD_NEIGHBORS]: 3, [OLD_SUPPLIES]: 2 },
  mistakes: MISTAKES,
  observe(reading) {
    const growth = growthOf(reading);
    const counts = countedDown(growth);
    return growth.transitions
      .filter(({ kind }) => kind === "step")
      .flatMap((transition) => [
        ...observeCells(reading, growth, transition),
        ...observeSupplies(reading, growth, transition, counts),
      ]);
  },
};
