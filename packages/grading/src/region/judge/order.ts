// Judges who grows first when supplies are short. Each cell that grew is compared with each ready one that did
// not.

import type { RegionRules } from "@simplecity/engine/region/land";
import {
  ERROR_CREDIT,
  MINIMAL_CREDIT,
  mistake,
  PLAYABLE,
  type RegionMistake,
  SLIP_CREDIT,
} from "../mistakes.ts";
import { EMPLOYERS, type RegionModel } from "../model.ts";
import type { RegionReading } from "../read/read.ts";
import { sumOfKnown } from "../read/slots.ts";
import { assumedOf } from "./all-at-once.ts";
import { cellPhrase, transitionEvidence } from "./evidence.ts";
import { type Growth, growthOf, isPlainlyReady } from "./growth.ts";
import { type RegionObservation, type RegionRule, WITH_POPULATIONS, WITH_STEP_MAPS } from "./rule.ts";
import { NEEDS } from "./supplies.ts";
import {
  type CellTransition,
  countedNeighbors,
  hasEnough,
  isReady,
  leftOver,
  suppliesFor,
  suppliesIn,
  type Transition,
} from "./transitions.ts";

const PARTS = [
  "the larger population first",
  "then the larger population around",
  "then the smaller y",
  "then the smaller x",
] as const;
const COMMERCE_FIRST = "commerce gets workers first";
/** This is more than a cell's neighbors ever hold in all, even in a faulty program. */
const MAX_AROUND = 10_000;

function tieOrder(placeOf: RegionRules["tieOrder"]["placeOf"]): Pick<RegionModel, "tieOrder"> {
  // Each of these orders is its own inverse.
  return { tieOrder: { placeOf, indexAt: placeOf } };
}

const MISTAKES: readonly RegionMistake[] = [
  mistake(
    "served-in-reading-order",
    MINIMAL_CREDIT,
    "Cells that compete are served row by row, whatever their populations. Position should decide only the last tie.",
    () => ({ rank: () => 0 }),
  ),
  PLAYABLE.tiesIgnoreNeighbors,
  PLAYABLE.smallerPopulationFirst,
  PLAYABLE.columnsBeforeRows,
  mistake(
    "population-ignored",
    ERROR_CREDIT,
    "A cell's own population plays no part in who grows first. The larger population should come first.",
    ({ rank }) => ({ rank: (_, around, mostAround) => rank(0, around, mostAround) }),
  ),
  mistake(
    "ties-count-neighbors",
    SLIP_CREDIT,
    "Ties go to the cell with more populated neighbors. They should go to the larger total population of neighbors.",
    () => ({ weighs: (people) => Math.min(people, 1) }),
  ),
  mistake(
    "ties-prefer-larger-x",
    SLIP_CREDIT,
    "Within a row, the last tie goes to the larger x. It should go to the smaller.",
    () => tieOrder((index, columns) => index + columns - 1 - 2 * (index % columns)),
  ),
  mistake(
    "ties-prefer-larger-y",
    SLIP_CREDIT,
    "The last tie goes to the larger y. It should go to the smaller.",
    () =>
      tieOrder(
        (index, columns, rows) => (rows - 1 - Math.floor(index / columns)) * columns + (index % columns),
      ),
  ),
];

function comesFirst(
  model: RegionModel,
  one: CellTransition,
  other: CellTransition,
  map: "around" | "aroundAfter",
): boolean {
  const { grid } = one.transition.trace.probe.plan;
  const rankOf = (cell: CellTransition): number =>
    model.rank(
      cell.people,
      sumOfKnown(countedNeighbors(model, cell.site, cell[map]).map(model.weighs)),
      MAX_AROUND,
    );
  const placeOf = ({ site }: CellTransition): number =>
    model.tieOrder.placeOf(site.index, grid[0]?.length ?? 0, grid.length);
  return (rankOf(one) - rankOf(other) || placeOf(other) - placeOf(one)) > 0;
}

/** Returns the ready businesses that did not grow in a step, though the program is known to grow such cells. */
function passedOver({ handout }: RegionReading, growth: Growth, transition: Transition): CellTransition[] {
  return transition.cells.filter(
    (cell) =>
      cell.site.zone !== "residential" &&
      cell.grewBy === 0 &&
      isReady(handout, cell.site, cell.people, cell.around) &&
      growth.isProven(cell),
  );
}

/** The steps in which no cell grew twice. */
function plainSteps(growth: Growth): Transition[] {
  return growth.transitions.filter(
    ({ kind, cells }) => kind === "step" && cells.every(({ grewBy }) => grewBy === 0 || grewBy === 1),
  );
}

function observeOrder(reading: RegionReading): RegionObservation[] {
  const { handout } = reading;
  const growth = growthOf(reading);
  const claimsOf = (cell: CellTransition): number[] => [
    cell.people,
    sumOfKnown(cell.around),
    -cell.site.y,
    -cell.site.x,
    cell.around.filter(Boolean).length,
  ];
  return plainSteps(growth).flatMap((transition) => {
    const shown = new Set<string>();
    const winners = transition.cells.filter(
      ({ site, people, around, grewBy }) =>
        grewBy > 0 && site.zone !== "residential" && isReady(handout, site, people, around),
    );
    return passedOver(reading, growth, transition).flatMap((loser) =>
      winners.flatMap((winner): RegionObservation[] => {
        if (winner.site.zone !== loser.site.zone) return [];
        const theirs = claimsOf(loser);
        const signs = claimsOf(winner).map((claim, i) => Math.sign(claim - (theirs[i] as number)));
        const decisive = signs.findIndex(Boolean);
        // One pair of each kind is enough for a step.
        const kind = [winner.site.zone, loser.site.margin > 1, ...signs].join();
        if (shown.has(kind)) return [];
        shown.add(kind);
        const { zone } = winner.site;
        const why = [
          `a population of ${loser.people} to its ${winner.people}`,
          `as many people, and ${sumOfKnown(loser.around)} around it to its ${sumOfKnown(winner.around)}`,
          "as many people in it and around it, and a smaller y",
          "as many people in it and around it, the same y, and a smaller x",
        ][decisive];
        const holds: RegionObservation["holds"] = (model) => {
          if (![winner, loser].every(({ site, people, around }) => isReady(model, site, people, around)))
            return undefined;
          // If supplies were left over, the cells did not compete, unless the program grows only one cell in a
          // step.
          if (
            transition.grown[zone] > 1 &&
            hasEnough(model, zone, leftOver(model, transition, suppliesFor(model, transition))) &&
            hasEnough(model, zone, leftOver(model, transition, transition.printed))
          )
            return undefined;
          const isFirst = comesFirst(model, winner, loser, "around");
          return model.zones[zone].growsInPlace &&
            decisive > 0 &&
            isFirst !== comesFirst(model, winner, loser, "aroundAfter")
            ? undefined
            : isFirst;
        };
        return [
          {
            part: PARTS[decisive] as string,
            run: transition.trace.run,
            holds,
            assumes: [
              ...assumedOf(loser),
              zone === "industrial"
                ? ["industrial-supplies", NEEDS.workers]
                : ["commercial-supplies", NEEDS.goods],
            ],
            // The pair proves this part only if the next tie-breaker would have chosen the other cell.
            isConclusive:
              decisive === PARTS.length - 1 || signs.slice(decisive + 1, PARTS.length).find(Boolean) === -1,
            evidence: (model) =>
              transitionEvidence(
                model,
                transition,
                [winner.site, loser.site],
                `${cellPhrase(winner.site)} grew, and ${cellPhrase(loser.site)} did not, which was ready and had ${why}.`,
              ),
          },
        ];
      }),
    );
  });
}

function observeZones(reading: RegionReading): RegionObservation[] {
  const { handout } = reading;
  const growth = growthOf(reading);
  // If shops also wait when there are workers and goods to spare, their waiting does not show that industry
  // goes first.
  const shopsLag = plainSteps(growth).some(
    (transition) =>
      transition.grown.commercial === 0 &&
      [suppliesIn(handout, transition.before), transition.printed].every((supplies) =>
        hasEnough(handout, "commercial", leftOver(handout, transition, supplies)),
      ) &&
      passedOver(reading, growth, transition).some(
        (cell) => cell.site.zone === "commercial" && isPlainlyReady(cell),
      ),
  );
  return plainSteps(growth).flatMap((transition): RegionObservation[] => {
    const passed = passedOver(reading, growth, transition);
    const waiting = (zone: string): CellTransition | undefined =>
      passed
        .filter((cell) => cell.site.zone === zone && isPlainlyReady(cell))
        .sort((a, b) => b.site.margin - a.site.margin)[0];
    const grew = (zone: string): CellTransition | undefined =>
      transition.cells.find(({ site, grewBy }) => site.zone === zone && grewBy > 0);
    return EMPLOYERS.flatMap((first): RegionObservation[] => {
      const second = first === "industrial" ? "commercial" : "industrial";
      const winner = grew(first);
      const loser = waiting(second);
      if (!winner || !loser || (shopsLag && first === "industrial")) return [];
      const holds: RegionObservation["holds"] = (model) => {
        // Check whether there would have been enough for this cell if the other zone had not grown.
        const without = { ...transition, grown: { ...transition.grown, [first]: 0 } };
        // Shops are served first, so they cannot use the goods that industry made in this step.
        const supplies = {
          ...suppliesFor(model, transition),
          goods: suppliesIn(model, transition.before).goods,
        };
        const couldHave =
          hasEnough(model, second, leftOver(model, without, supplies)) &&
          hasEnough(model, second, { goods: leftOver(model, without, transition.printed).goods });
        const isShort = !hasEnough(model, second, leftOver(model, transition, supplies));
        const isOneAStep = model.zones[second].growsOneCellAStep && transition.grown[second] > 0;
        return couldHave && isShort && !isOneAStep && isReady(model, loser.site, loser.people, loser.around)
          ? model.servedOrder[0] === first
          : undefined;
      };

      const text = `${cellPhrase(winner.site)} grew, and left no worker for ${cellPhrase(loser.site)}, which was ready. There were goods for it.`;
      return [
        {
          part: COMMERCE_FIRST,
          run: transition.trace.run,
          holds,
          assumes: assumedOf(loser),
          evidence: (model) => transitionEvidence(model, transition, [winner.site, loser.site], text),
        },
      ];
    });
  });
}

const DEPENDS_ON = [
  WITH_POPULATIONS,
  WITH_STEP_MAPS,
  "industrial-supplies",
  "commercial-supplies",
  "residential-power",
  "industrial-power",
  "commercial-power",
  "all-at-once",
  "industrial-neighbors",
  "commercial-neighbors",
  "workers",
  "goods",
] as const;

export const ORDER_RULES: readonly RegionRule[] = [
  {
    id: "commerce-first",
    component: "steps",
    weight: 3,
    handout: "Commercial cells get workers before industrial ones.",
    dependsOn: DEPENDS_ON,
    parts: { [COMMERCE_FIRST]: 1 },
    mistakes: [PLAYABLE.industryFirst],
    observe: observeZones,
  },
  {
    id: "growth-order",
    component: "steps",
    weight: 5,
    handout:
      "Among businesses of the same kind, the larger population goes first; then the larger total population of neighbors; then the smaller y; then the smaller x.",
    dependsOn: DEPENDS_ON,
    parts: { [PARTS[0]]: 4.5, [PARTS[1]]: 3.5, [PARTS[2]]: 1, [PARTS[3]]: 1 },
    mistakes: MISTAKES,
    observe: observeOrder,
  },
];
