// Judges that growth takes workers and goods, and that the printed figures say what is left. Growth is compared
// with the supplies after its step, so that using new ones too soon is not blamed here.
import { counted } from "@simplecity/common/phrases";
import type { Employer } from "@simplecity/engine/region/land";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { Totals } from "@simplecity/engine/region/state";
import type { RegionCauseId } from "../ids.ts";
import { ERROR_CREDIT, MINIMAL_CREDIT, mistake, PLAYABLE, type RegionMistake } from "../mistakes.ts";
import type { RegionModel } from "../model.ts";
import type { RegionReading, Trace } from "../read/read.ts";
import type { SupplyName } from "../read/step-figures.ts";
import type { PrintedState } from "../read/steps.ts";
import { atCell, NOUNS, transitionEvidence } from "./evidence.ts";
import { growthOf, isPlainlyReady } from "./growth.ts";
import {
  fixedObservation,
  plainTraces,
  quotedLine,
  type RegionObservation,
  type RegionRule,
  showsPeople,
  WITH_POPULATIONS,
  WITH_STEP_MAPS,
} from "./rule.ts";
import { hasEnough, isAtRest, SOURCE_OF, suppliesIn, type Transition, transitionsOf } from "./transitions.ts";

export const NEEDS = { workers: "growth needs workers", goods: "growth needs goods" } as const;
const KEEPS = { workers: "it takes its workers, and keeps them", goods: "it uses its goods up" } as const;
const WHILE_THEY_LAST = "it grows while supplies last";

function taking(
  id: RegionCauseId,
  credit: number,
  zone: Employer,
  workers: number,
  sentence: string,
): RegionMistake {
  return mistake(id, credit, sentence, ({ takes }) => ({
    takes: { ...takes, [zone]: { ...takes[zone], workers } },
  }));
}

/** Industry is judged as if there were no commerce, whose own faults are not yet known. */
function totalsFor(zone: Employer, { after }: Transition): { totals: Totals } {
  return { totals: zone === "industrial" ? { ...after.totals, commercial: 0 } : after.totals };
}

function overdraws(reading: RegionReading, zone: Employer, supply: SupplyName): RegionObservation[] {
  const { handout } = reading;
  const source = SOURCE_OF[supply];
  const { all } = NOUNS[zone];
  const { transitions } = growthOf(reading);
  // If the figure is wrong before commerce has taken anything, that is the figure's fault, and growth may
  // follow it.
  const isMiscounted = transitions.some(({ before, printed }) => {
    const isUntouched = zone === "commercial" && before.totals.commercial === 0;
    return (
      isUntouched &&
      (printed[supply] ?? Number.NEGATIVE_INFINITY) > Math.max(0, suppliesIn(handout, before)[supply]) &&
      printed[supply] !== before.totals[source]
    );
  });
  return transitions.flatMap((transition): RegionObservation[] => {
    if (transition.grown[zone] <= 0) return [];
    const { totals } = transition.after;
    const takes = handout.takes[zone][supply];
    const hasNone = totals[source] < takes;
    const has =
      supply === "workers"
        ? `${counted(totals.residential, "resident")}`
        : `${totals.industrial} industry, so ${counted(totals.industrial, "good")}`;
    const others =
      zone === "commercial" && supply === "workers" && totals.industrial > 0
        ? `, and industry takes ${totals.industrial * handout.takes.industrial.workers}`
        : "";
    const text = `${all} grew to ${totals[zone]} in all, which takes ${counted(totals[zone] * takes, supply.slice(0, -1))}. The map has ${has}${others}.`;
    const marked = transition.cells.flatMap(({ site, grewBy }) =>
      site.zone === zone && grewBy > 0 ? site : [],
    );
    const seen = (part: string): RegionObservation => ({
      part,
      run: transition.trace.run,
      holds: (model) =>
        model.takes[zone][supply] === 0 || suppliesIn(model, totalsFor(zone, transition))[supply] >= 0,
      assumes: zone === "commercial" && supply === "workers" && !hasNone ? [["industrial-supplies"]] : [],
      isConclusive: false,
      evidence: (model) => transitionEvidence(model, transition, marked, text),
    });
    return hasNone ? [seen(NEEDS[supply]), seen(KEEPS[supply])] : isMiscounted ? [] : [seen(KEEPS[supply])];
  });
}

/**
 * Observes cells that are clearly ready but stay empty. Each shows that the program ran out of supplies, rightly
 * or not.
 */
function waits(reading: RegionReading, zone: Employer): RegionObservation[] {
  const { handout } = reading;
  const growth = growthOf(reading);
  const shown = new Set<Transition>();
  return growth.cells[zone].flatMap((cell): RegionObservation[] => {
    const { transition } = cell;
    const isWaiting =
      isAtRest(transition) &&
      isPlainlyReady(cell) &&
      growth.isProven(cell) &&
      (growth.blame.get(cell) ?? "supplies") === "supplies";
    if (shown.has(transition) || (!isWaiting && cell.grewBy <= 0)) return [];
    shown.add(transition);
    if (!isWaiting)
      return [
        atCell(
          WHILE_THEY_LAST,
          cell,
          () => true,
          () => "",
        ),
      ];
    const supplies = suppliesIn(handout, transition.before);
    const goods = zone === "commercial" ? ` and ${counted(supplies.goods, "good")}` : "";
    const short = (["workers", "goods"] as const).filter(
      (supply) => supplies[supply] < handout.takes[zone][supply],
    );
    const parts =
      short.length === 0
        ? [WHILE_THEY_LAST]
        : short.length > 1
          ? []
          : short.flatMap((supply) => [
              NEEDS[supply],
              ...(transition.before.totals[zone] > 0 ? [KEEPS[supply]] : []),
            ]);
    const holds: RegionObservation["holds"] = (model) =>
      !hasEnough(model, zone, suppliesIn(model, transition.before));
    const text = (): string =>
      `is still empty. It has power, and by the map there are ${counted(supplies.workers, "worker")}${goods} to spare.`;
    const assumes = zone === "commercial" && short[0] !== "goods" ? ([["industrial-supplies"]] as const) : [];
    // Whether commerce takes its workers is not known yet, so the wait may prove nothing under another model.
    const isOpen = zone === "industrial" && transition.before.totals.commercial > 0 && short.length > 0;
    return parts.map((part) =>
      atCell(part, cell, isOpen ? (model) => holds(model) || undefined : holds, text, { assumes }),
    );
  });
}

export function suppliesRule({ zones }: RegionSettings, zone: Employer): RegionRule {
  const { letter, workers } = zones[zone];
  const goods = zone === "commercial" ? zones.commercial.goods : 0;
  const needed = (["workers", "goods"] as const).filter((supply) => ({ workers, goods })[supply] > 0);
  const free = `${zone === "industrial" ? "Industry" : "Commerce"} grows whether or not there are workers for it. Each growth needs workers, and keeps them.`;
  const other = (count: number): RegionMistake =>
    taking(
      "industry-takes-other-workers",
      ERROR_CREDIT,
      zone,
      count,
      `Each unit of industry takes ${counted(count, "worker")}, and should take ${workers}.`,
    );
  return {
    id: `${zone}-supplies`,
    component: zone,
    weight: 4,
    handout:
      zone === "industrial"
        ? `A ready ${letter} cell grows while workers last, and takes ${counted(workers, "worker")}.`
        : `A ready ${letter} cell grows while workers and goods last, and takes ${counted(workers, "worker")} and ${counted(goods, "good")}.`,
    dependsOn: [
      WITH_POPULATIONS,
      `${zone}-power`,
      "residential-power",
      "industrial-supplies",
      "industrial-power",
      "workers",
      "goods",
      "all-at-once",
      "stopping",
      WITH_STEP_MAPS,
    ],
    parts: {
      ...Object.fromEntries(
        needed.flatMap((supply) => [
          [NEEDS[supply], 4 / needed.length],
          [KEEPS[supply], 4 / needed.length],
        ]),
      ),
      [WHILE_THEY_LAST]: 2,
    },
    mistakes:
      zone === "industrial"
        ? [
            PLAYABLE.oneWorkerIndustry,
            taking("industry-needs-no-workers", MINIMAL_CREDIT, zone, 0, free),
            ...[2, 3, 4].filter((count) => count !== workers).map(other),
          ]
        : [PLAYABLE.commerceNeedsNoGoods, taking("commerce-needs-no-workers", ERROR_CREDIT, zone, 0, free)],
    observe: (reading) => [
      ...needed.flatMap((supply) => overdraws(reading, zone, supply)),
      ...waits(reading, zone),
    ],
  };
}

const COME_FROM = { workers: "homes bring workers", goods: "industry brings goods" } as const;
const FIGURE_PARTS = {
  workers: ["one for each resident", "less those that industry took", "less those that commerce took"],
  goods: ["one for each unit of industry", "less those that commerce took"],
} as const;

function figureUnder(model: RegionModel, supply: SupplyName, totals: Totals): number {
  const gross = totals[SOURCE_OF[supply]];
  return model.printedGross.includes(supply) ? gross : suppliesIn(model, { totals })[supply];
}

/**
 * Whether a cell has lost people by this state. The figures then disagree with the map, through no fault of
 * their own.
 */
function hasLostPeople(trace: Trace, { step = Number.POSITIVE_INFINITY }: PrintedState): boolean {
  return transitionsOf(trace).some(
    ({ after, cells }) => (after.step ?? 0) <= step && cells.some(({ grewBy }) => grewBy < 0),
  );
}

function observeFigures(reading: RegionReading, supply: SupplyName): RegionObservation[] {
  const [gross, ...less] = FIGURE_PARTS[supply];
  const traces = showsPeople(reading) ? plainTraces(reading) : [];
  // The first part holds if the figure is ever above 0 when the map has the zone that supplies it.
  const source = SOURCE_OF[supply];
  const following = traces.find((trace) =>
    trace.supplies[supply].some(({ state, value }) => value > 0 && state?.totals[source]),
  );
  const figures = traces.flatMap((trace) =>
    trace.supplies[supply].flatMap(({ state, value, line }): RegionObservation[] => {
      if (!state || hasLostPeople(trace, state)) return [];
      const { totals } = state;
      const right = figureUnder(reading.handout, supply, totals);
      const part =
        totals.commercial > 0 ? less.at(-1) : totals.industrial > 0 && supply === "workers" ? less[0] : gross;
      const map = `${counted(totals.residential, "resident")}, ${totals.industrial} industry and ${totals.commercial} commerce`;
      const text = `It printed ${quotedLine(trace, line)}. Its map ${state.step === undefined ? "there" : `after ${counted(state.step, "step")}`} has ${map}, which leaves ${counted(right, supply.slice(0, -1))}.`;
      // Where more was taken than there is, the fault is in the growth, and there is no right figure.
      const holds: RegionObservation["holds"] = (model) => {
        const figure = figureUnder(model, supply, totals);
        return figure === value || (figure < 0 ? value === 0 || undefined : false);
      };
      const isConclusive = totals[SOURCE_OF[supply]] > 0;
      return [
        {
          part: part as string,
          run: trace.run,
          holds,
          isConclusive,
          evidence: () => ({ text, line, step: state.step }),
        },
      ];
    }),
  );
  return following ? [fixedObservation(COME_FROM[supply], following), ...figures] : figures;
}

export function figureRule(supply: SupplyName): RegionRule {
  const isWorkers = supply === "workers";
  const sentence = isWorkers
    ? "The figure for workers is all the residents. Those whom industry and commerce have taken should be left out."
    : "The figure for goods is all that industry has made. Those that commerce has taken should be left out.";
  return {
    id: supply,
    component: "steps",
    weight: 3,
    handout: isWorkers
      ? "The available workers are the residents, less those whom industry and commerce have taken."
      : "The available goods are one for each unit of industry, less those that commerce has taken.",
    dependsOn: [
      WITH_POPULATIONS,
      "residential-power",
      "industrial-power",
      "commercial-power",
      WITH_STEP_MAPS,
      "industrial-supplies",
      "commercial-supplies",
      isWorkers ? "goods" : "workers",
    ],
    parts: {
      [COME_FROM[supply]]: 1,
      ...Object.fromEntries(FIGURE_PARTS[supply].map((part, _, all) => [part, 2 / all.length])),
    },
    mistakes: [
      mistake(`${supply}-never-used-up`, ERROR_CREDIT, sentence, ({ printedGross }) => ({
        printedGross: [...printedGross, supply],
      })),
    ],
    observe: (reading) => observeFigures(reading, supply),
    missing: ({ absent }) => (absent.has(supply) ? `It never prints the available ${supply}.` : undefined),
  };
}
